#include "views/workbench/look/Theme.h"

#include "views/workbench/look/Icons.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

#include <qdrawutil.h>

#include <array>

namespace ps::workbench {
namespace {

struct Shades {
    QRgb window, base, raised, line, text, muted, accent, selection;
};
constexpr Shades darkShades{0x23262C, 0x1A1C21, 0x30343C, 0x3A3F49, 0xDDE1E7, 0x8F97A3, 0x56B4E9, 0x264A66};
constexpr Shades lightShades{0xEFF1F4, 0xFFFFFF, 0xE1E5EA, 0xC8CDD5, 0x1E232A, 0x626B78, 0x0068A8, 0xC9E2F5};

// In the order of Tone.
constexpr std::array<QRgb, 9> darkTones{darkShades.text, darkShades.muted, 0x2FC79B, 0x6FA8F5,         0xE8DA55,
                                        0xF0A830,        0xFF7547,         0xDE94BF, darkShades.accent};
constexpr std::array<QRgb, 9> lightTones{lightShades.text, lightShades.muted, 0x00795A, 0x2F5FC4,          0x857400,
                                         0xA86400,         0xC23B00,          0xA3467B, lightShades.accent};

/// Fusion, with roomier rows, and our icons where its own are fixed in colour.
class ThemedStyle : public QProxyStyle {
public:
    ThemedStyle() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        switch (which) {
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
        case SP_LineEditClearButton: return iconOf({"M 5 5 L 19 19 M 19 5 L 5 19"});
        case SP_TitleBarNormalButton: return iconOf({"R 4 9 11 11 M 9 4 L 20 4 20 15"});
        case SP_ToolBarHorizontalExtensionButton: return iconOf({"M 6 7 L 11 12 6 17 M 13 7 L 18 12 13 17"});
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelMenu) { // Fusion's edge is darker than the window, and is lost in the dark theme
            const QBrush fill = option->palette.window();
            qDrawPlainRect(painter, option->rect, blend(colourOf(Tone::Muted), fill.color(), 0.5F), 1, &fill);
        } else if (element != PE_IndicatorBranch) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        } else if (option->state.testFlag(State_Children)) {
            const bool open = option->state.testFlag(State_Open);
            iconOf({open ? "M 6 9 L 12 15 18 9" : "M 9 6 L 15 12 9 18"}).paint(painter, option->rect);
        }
    }

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override {
        // Above the title, where it covers neither end of it.
        return element == SE_HeaderArrow
                   ? alignedRect(option->direction, Qt::AlignTop | Qt::AlignHCenter, {14, 8}, option->rect)
                   : QProxyStyle::subElementRect(element, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(0, type == CT_ItemViewItem ? 4 : 0);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_ToolBarExtensionExtent ? 22 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        const bool off = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_DockWidget_ButtonsHaveFrame ||
                         hint == SH_EtchDisabledText;
        return off ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QPalette paletteOf(const Shades& shades) {
    QPalette palette(QColor(shades.raised), QColor(shades.window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, blend(shades.muted, shades.window, 0.35F));
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, blend(shades.base, shades.window, 0.5F));
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::PlaceholderText, shades.muted);
    palette.setColor(QPalette::Highlight, shades.selection);
    palette.setColor(QPalette::Link, shades.accent);
    palette.setColor(QPalette::Mid, shades.line);
    return palette;
}

QString styleSheetOf(const Shades& shades) {
    QString sheet = R"(
        QMainWindow::separator { background: @line; width: 1px; height: 1px; }
        QMainWindow::separator:hover { background: @accent; }
        QDockWidget { border: 1px solid @accent; }
        QDockWidget::title { background: @raised; padding: 5px 8px; }
        QToolBar { border: none; border-bottom: 1px solid @line; background: @window; padding: 3px 4px; spacing: 2px; }
        QToolBar::separator { background: @line; width: 1px; margin: 5px 6px; }
        QToolButton { border: none; border-radius: 4px; padding: 4px; }
        QToolButton#qt_toolbar_ext_button { padding: 0; }
        QToolButton:hover { background: @raised; }
        QToolButton:checked, QToolButton:pressed { background: @selection; }
        QStatusBar { border-top: 1px solid @line; }
        QStatusBar::item { border: none; }
        QTabBar { qproperty-drawBase: 0; }
        QTabBar::tab { padding: 5px 9px; color: @muted; background: @window; border-bottom: 2px solid transparent; }
        QTabBar::tab:hover { color: @text; }
        QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
        QHeaderView::section { background: @window; color: @muted; border: none; border-bottom: 1px solid @line;
                               padding: 3px 6px; }
        QLineEdit { background: @base; border: 1px solid @line; border-radius: 4px; padding: 3px 4px; }
        QLineEdit:focus { border-color: @accent; }
        QCheckBox::indicator:unchecked, QTreeWidget::indicator:unchecked {
            background: @base; border: 1px solid @muted; border-radius: 2px; }
        QSplitter::handle { background: @line; }
        QProgressBar { background: @raised; border: none; border-radius: 3px; }
        QProgressBar[textVisible="false"] { max-height: 6px; }
        QProgressBar::chunk { background: @accent; border-radius: 3px; }
        QSlider::groove:horizontal { background: @line; height: 4px; border-radius: 2px; }
        QSlider::handle:horizontal { background: @accent; width: 12px; margin: -4px 0; border-radius: 6px; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: @line; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
        QScrollBar::handle:vertical { min-height: 24px; }
        QScrollBar::handle:horizontal { min-width: 24px; }
        QScrollBar::handle:hover { background: @muted; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QLabel[role="muted"] { color: @muted; }
        QLabel[role="heading"] { color: @muted; font-weight: bold; }
        QFrame[role="banner"] { background: @selection; }
        QFrame[role="popup"] { background: @window; border: 1px solid @accent; }
    )";
    const std::initializer_list<std::pair<const char*, QRgb>> names{
        {"@window", shades.window}, {"@base", shades.base},          {"@raised", shades.raised},
        {"@line", shades.line},     {"@text", shades.text},          {"@muted", shades.muted},
        {"@accent", shades.accent}, {"@selection", shades.selection}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, QColor(colour).name());
    }
    return sheet;
}

} // namespace

void applyTheme(Theme theme) {
    applyPalette(theme);
    qApp->setStyleSheet(styleSheetOf(theme == Theme::Dark ? darkShades : lightShades));
}

void applyPalette(Theme theme) {
    // A style sheet wraps the style in one of Qt's own.
    if (qApp->styleSheet().isEmpty() && dynamic_cast<ThemedStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new ThemedStyle);
    }
    const QPalette palette = paletteOf(theme == Theme::Dark ? darkShades : lightShades);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor colourOf(Tone tone) {
    const bool dark = QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
    return (dark ? darkTones : lightTones)[static_cast<std::size_t>(tone)];
}

QColor overlayColourOf(Tone tone) {
    return darkTones[static_cast<std::size_t>(tone)];
}

QColor blend(const QColor& first, const QColor& second, float amount) {
    const auto mix = [amount](float from, float to) { return from + (to - from) * amount; };
    return QColor::fromRgbF(mix(first.redF(), second.redF()), mix(first.greenF(), second.greenF()),
                            mix(first.blueF(), second.blueF()));
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
#ifdef Q_OS_WIN
    font.setFamilies({"Consolas", font.family()}); // the system names Courier New, which is faint at this size
    font.setStyleHint(QFont::Monospace);
#endif
    font.setPointSizeF(QGuiApplication::font().pointSizeF());
    return font;
}

} // namespace ps::workbench
