#include "views/panels/hud/HudStack.h"

#include "views/panels/hud/HudLook.h"

#include <QBoxLayout>
#include <QEvent>

#include <algorithm>

namespace ps::panels::hud {

HudStack::HudStack(HudPlace place, std::vector<HudWidget> widgets, QWidget& viewport)
    : QWidget(&viewport), m_place(place) {
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap / 2);
    column->setSizeConstraint(QLayout::SetFixedSize);
    const Qt::Alignment side = place == HudPlace::UnderVitals   ? Qt::AlignLeft
                               : place == HudPlace::BottomRight ? Qt::AlignRight
                                                                : Qt::AlignHCenter;
    std::ranges::sort(widgets, {}, &HudWidget::order);
    for (const HudWidget& each : widgets) {
        if (each.place == place) {
            column->addWidget(each.widget, 0, side);
        }
    }
    viewport.installEventFilter(this);
    hide();
}

void HudStack::setVitalsBottom(int bottom) {
    m_vitalsBottom = bottom;
    keepPlace();
}

bool HudStack::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        keepPlace();
    }
    return false;
}

void HudStack::resizeEvent(QResizeEvent* /*event*/) {
    keepPlace();
}

void HudStack::keepPlace() {
    const QSize spare = parentWidget()->size() - size();
    switch (m_place) {
    case HudPlace::UnderVitals: move(gap, m_vitalsBottom + gap); break;
    case HudPlace::Middle: move(spare.width() / 2, spare.height() / 3); break;
    case HudPlace::Bottom: move(spare.width() / 2, spare.height() - gap); break;
    case HudPlace::BottomRight: move(spare.width() - gap, spare.height() - gap); break;
    }
}

} // namespace ps::panels::hud
