#include "views/panels/hud/HudStack.h"

#include "views/panels/hud/HudLook.h"

#include <QBoxLayout>
#include <QEvent>

#include <algorithm>

namespace ps::panels::hud {

HudStacks::HudStacks(std::vector<HudWidget> widgets, QWidget& viewport, std::function<void()> resized)
    : m_resized(std::move(resized)) {
    using enum HudPlace;
    std::ranges::sort(widgets, {}, &HudWidget::order);
    for (const HudPlace place : {UnderVitals, Bottom, BottomRight, Middle}) { // a question lies on top
        auto* const holder = new QWidget(&viewport);
        auto* const rows = new QVBoxLayout(holder);
        rows->setContentsMargins({});
        rows->setSpacing(gap / 2);
        rows->setSizeConstraint(QLayout::SetFixedSize);
        const Qt::Alignment side = place == UnderVitals   ? Qt::AlignLeft
                                   : place == BottomRight ? Qt::AlignRight
                                                          : Qt::AlignHCenter;
        for (const HudWidget& each : widgets) {
            if (each.place == place) {
                rows->addWidget(each.widget, 0, side);
            }
        }
        holder->hide();
        holder->installEventFilter(this);
        m_columns.at(static_cast<std::size_t>(place)) = holder;
    }
}

void HudStacks::setVisible(bool visible) {
    for (QWidget* const holder : m_columns) {
        holder->setVisible(visible);
    }
}

/// The bars leave the middle to make room for the buttons, and go above them if that is not enough.
void HudStacks::arrange(const QRect& bounds, const QRect& vitals) {
    using enum HudPlace;
    column(UnderVitals).move(bounds.left(), vitals.bottom() + gap);
    const QSize spare = bounds.size() - column(Middle).size();
    column(Middle).move(bounds.topLeft() + QPoint(spare.width() / 2, spare.height() / 3));

    QRect buttons = column(BottomRight).rect();
    buttons.moveBottomRight(bounds.bottomRight());
    column(BottomRight).move(buttons.topLeft());

    QRect bars = column(Bottom).rect();
    bars.moveCenter(bounds.center());
    bars.moveBottom(bounds.bottom());
    if (bars.width() + gap + buttons.width() <= bounds.width()) {
        bars.moveRight(std::min(bars.right(), buttons.left() - gap - 1));
    } else {
        bars.moveBottom(buttons.top() - gap / 2 - 1);
    }
    column(Bottom).move(bars.topLeft());
}

QRect HudStacks::areaOf(HudPlace place) const {
    const QWidget& holder = column(place);
    return holder.isHidden() || holder.layout()->isEmpty() ? QRect() : holder.geometry();
}

QRect HudStacks::aboveBottom(QRect area) const {
    for (const HudPlace place : {HudPlace::BottomRight, HudPlace::Bottom}) {
        if (const QRect taken = areaOf(place); taken.intersects(area)) {
            area.setBottom(taken.top() - gap / 2 - 1);
        }
    }
    return area;
}

bool HudStacks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        m_resized();
    }
    return false;
}

} // namespace ps::panels::hud
