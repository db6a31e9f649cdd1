#include "tests/bench/TimedApplication.h"

#include "tests/bench/Meters.h"

#include <QOpenGLWidget>
#include <QScopedValueRollback>

namespace ps::bench {

bool TimedApplication::notify(QObject* receiver, QEvent* event) {
    // Only the GUI thread has widgets.
    const bool paints = receiver->isWidgetType() && event->type() == QEvent::Paint;
    const bool draws = paints && qobject_cast<QOpenGLWidget*>(receiver) != nullptr;
    if (!m_refreshBegan && (draws || (receiver->isWidgetType() && event->type() == QEvent::UpdateRequest))) {
        m_refreshBegan = threadClock();
        const bool handled = notify(receiver, event);
        m_costs.refreshing += threadClock() - *std::exchange(m_refreshBegan, std::nullopt);
        return handled;
    }
    if (paints && m_refreshBegan && !m_painting) {
        const QScopedValueRollback guard(m_painting, true);
        const double start = threadClock();
        const bool handled = QApplication::notify(receiver, event);
        (draws ? m_costs.viewport : m_costs.widgets) += threadClock() - start;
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
