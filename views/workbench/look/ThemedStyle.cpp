#include "views/workbench/look/ThemedStyle.h"

#include "views/workbench/look/Icons.h"
#include "views/workbench/look/PartPainter.h"
#include "views/workbench/look/Theme.h"

#include <QStyleOption>

#include <algorithm>

namespace ps::workbench {
namespace {

constexpr QMargins fieldPadding(5, 4, 5, 4);
constexpr QMargins headerPadding(6, 3, 6, 4);
constexpr int shortestScrollHandle = 24;

/// The line edit within a spin box or a combo box has none.
bool hasFrame(const QStyleOption* option) {
    const auto* const frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

/// A bar without arrows.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool across = bar.orientation == Qt::Horizontal;
    const int whole = across ? bar.rect.width() : bar.rect.height();
    const qint64 content = std::max(qint64{1}, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const int length =
        std::min(whole, std::max(shortestScrollHandle, static_cast<int>(qint64{whole} * bar.pageStep / content)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, whole - length, bar.upsideDown);
    const auto between = [&](int from, int to) {
        const QRect area =
            across ? QRect(from, 0, to - from, bar.rect.height()) : QRect(0, from, bar.rect.width(), to - from);
        return QStyle::visualRect(bar.direction, bar.rect, area);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return between(0, whole);
    case QStyle::SC_ScrollBarSubPage: return between(0, start);
    case QStyle::SC_ScrollBarSlider: return between(start, start + length);
    case QStyle::SC_ScrollBarAddPage: return between(start + length, whole);
    default: return {};
    }
}

template <class Option>
Option withColour(const QStyleOption& option, QPalette::ColorRole role, const QColor& colour) {
    Option changed = *qstyleoption_cast<const Option*>(&option);
    changed.palette.setColor(role, colour);
    return changed;
}

} // namespace

void ThemedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    const PartPainter part(*painter, *option);
    switch (element) {
    case PE_FrameDockWidget: part.floatingDockEdge(); break;
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase: break;
    case PE_IndicatorBranch: part.branch(); break;
    case PE_IndicatorCheckBox: part.checkBox(); break;
    case PE_IndicatorDockWidgetResizeHandle: part.divider(); break;
    case PE_IndicatorToolBarSeparator: part.toolSeparator(); break;
    case PE_PanelButtonTool: part.toolButton(); break;
    case PE_PanelMenu: part.menu(); break;
    case PE_PanelStatusBar: part.bar(Qt::TopEdge); break;
    default:
        if (element == PE_PanelLineEdit && hasFrame(option)) {
            part.field();
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }
}

void ThemedStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const PartPainter part(*painter, *option);
    const auto* const progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    const bool stirred = option->state.testAnyFlags(State_Selected | State_MouseOver);
    if (element == CE_ToolBar || element == CE_HeaderEmptyArea) {
        part.bar(Qt::BottomEdge);
    } else if (element == CE_Header) {
        part.headerSection(*qstyleoption_cast<const QStyleOptionHeader*>(option), headerPadding);
    } else if (element == CE_Splitter) {
        part.divider();
    } else if (element == CE_DockWidgetTitle) {
        part.dockTitle(subElementRect(SE_DockWidgetTitleBarText, option, widget),
                       qstyleoption_cast<const QStyleOptionDockWidget*>(option)->title);
    } else if (element == CE_TabBarTabShape) {
        part.tab();
    } else if (element == CE_TabBarTabLabel && !stirred) {
        const auto tab = withColour<QStyleOptionTab>(*option, QPalette::WindowText, colourOf(Tone::Muted));
        QProxyStyle::drawControl(element, &tab, painter, widget);
    } else if (element == CE_ProgressBarGroove && progress != nullptr) {
        part.progressTrack(*progress);
    } else if (element == CE_ProgressBarContents && progress != nullptr && progress->maximum > progress->minimum) {
        part.progress(*progress);
    } else if (element == CE_ProgressBarContents && progress != nullptr) { // Fusion animates one that has no end
        auto endless = withColour<QStyleOptionProgressBar>(*option, QPalette::Highlight, colourOf(Tone::Link));
        endless.rect = PartPainter::trackOf(*progress);
        QProxyStyle::drawControl(element, &endless, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void ThemedStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                     const QWidget* widget) const {
    const PartPainter part(*painter, *option);
    if (control == CC_ScrollBar) {
        part.scrollHandle(subControlRect(control, option, SC_ScrollBarSlider, widget),
                          option->activeSubControls.testFlag(SC_ScrollBarSlider));
    } else if (control == CC_Slider && option->state.testFlag(State_Horizontal)) {
        part.slider(subControlRect(control, option, SC_SliderHandle, widget));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect ThemedStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    if (element == SE_LineEditContents && hasFrame(option)) {
        return option->rect - fieldPadding;
    }
    return QProxyStyle::subElementRect(element, option, widget);
}

QRect ThemedStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                  const QWidget* widget) const {
    const auto* const bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    return control == CC_ScrollBar && bar != nullptr ? scrollBarPart(*bar, part)
                                                     : QProxyStyle::subControlRect(control, option, part, widget);
}

QSize ThemedStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                    const QWidget* widget) const {
    if (type == CT_ToolButton) {
        return size + QSize(11, 11);
    }
    if (type == CT_LineEdit && hasFrame(option)) {
        return size.grownBy(fieldPadding);
    }
    if (const auto* const header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        type == CT_HeaderSection && header != nullptr) {
        return option->fontMetrics.size(0, header->text).grownBy(headerPadding) + QSize(2, 4);
    }
    return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(0, type == CT_ItemViewItem ? 4 : 0);
}

int ThemedStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
    case PM_ToolBarFrameWidth: return 0;
    case PM_DockWidgetFrameWidth:
    case PM_DockWidgetSeparatorExtent: return 1;
    case PM_ToolBarItemSpacing: return 2;
    case PM_ToolBarItemMargin: return 4;
    case PM_DockWidgetTitleMargin: return 5;
    case PM_ScrollBarExtent: return 10;
    case PM_SliderLength:
    case PM_SliderThickness:
    case PM_TabBarTabVSpace: return 12;
    case PM_ToolBarSeparatorExtent: return 13;
    case PM_TabBarTabHSpace: return 18;
    case PM_ToolBarExtensionExtent: return 22;
    case PM_ScrollBarSliderMin: return shortestScrollHandle;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int ThemedStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* result) const {
    const bool off = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_DockWidget_ButtonsHaveFrame ||
                     hint == SH_EtchDisabledText;
    return off ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
}

QIcon ThemedStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return iconOf({"M 5 5 L 19 19 M 19 5 L 5 19"});
    case SP_TitleBarNormalButton: return iconOf({"R 4 9 11 11 M 9 4 L 20 4 20 15"});
    case SP_ToolBarHorizontalExtensionButton: return iconOf({"M 6 7 L 11 12 6 17 M 13 7 L 18 12 13 17"});
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace ps::workbench
