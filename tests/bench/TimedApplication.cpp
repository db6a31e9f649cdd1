#include "tests/bench/TimedApplication.h"

#include "tests/bench/Meters.h"

#include <QOpenGLWidget>
#include <QScopedValueRollback>

namespace ps::bench {

bool TimedApplication::notify(QObject* receiver, QEvent* event) {
    // Only the GUI thread has widgets.
    if (receiver->isWidgetType() && event->type() == QEvent::UpdateRequest && !m_refreshBegan) {
        m_refreshBegan = threadClock();
        const bool handled = QApplication::notify(receiver, event);
        m_costs.refreshing += threadClock() - *std::exchange(m_refreshBegan, std::nullopt);
        return handled;
    }
    if (receiver->isWidgetType() && event->type() == QEvent::Paint && m_refreshBegan && !m_painting) {
        const QScopedValueRollback guard(m_painting, true);
        double& cost = qobject_cast<QOpenGLWidget*>(receiver) ? m_costs.viewport : m_costs.widgets;
        const double start = threadClock();
        const bool handled = QApplication::notify(receiver, event);
        cost += threadClock() - start;
        return handled;
    }
    return QApplication::notify(receiver, event);
}

EventCosts TimedApplication::takeCosts() {
    if (m_refreshBegan) {
        const double now = threadClock();
        m_costs.refreshing += now - *std::exchange(m_refreshBegan, now);
    }
    return std::exchange(m_costs, {});
}

} // namespace ps::bench
