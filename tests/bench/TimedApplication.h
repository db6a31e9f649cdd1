#pragma once

#include <QApplication>

namespace ps::bench {

/// The GUI thread's processor time in some kinds of event, in seconds.
struct EventCosts {
    double refreshing = 0; ///< All of a window's repaint: the two below, then composing and swapping.
    double viewport = 0;
    double widgets = 0; ///< Painting everything else.
};

/// Tells what the GUI thread spends in the OpenGL driver from what it spends on its own work.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

    /// Since the last call. A repaint that is under way is counted as far as it has come.
    EventCosts takeCosts();

private:
    EventCosts m_costs;
    std::optional<double> m_refreshBegan;
    bool m_painting = false;
};

} // namespace ps::bench
