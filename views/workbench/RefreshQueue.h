#pragma once

#include <QPointer>
#include <QTimer>

#include <deque>
#include <functional>

namespace ps::workbench {

/// Says when stale widgets are brought up to date. While the viewport draws they take turns at the start of its
/// frames: then no frame pays for them all, and none makes Qt compose the window a second time. Otherwise they go as
/// soon as control returns to the event loop.
class RefreshQueue {
public:
    RefreshQueue();

    /// An `owner` that already waits keeps its place. One that is destroyed loses it.
    void add(QObject& owner, std::function<void()> refresh);

    // For the viewport.

    /// A longer `interval` since the frame before gives more turns. A quick frame that has had a tick to pay for leaves
    /// its turn to the next.
    void frameBegins(std::chrono::microseconds interval, bool ticked = false);
    void framesEnd();

    /// In place of a frame that is left out: nobody gets a turn.
    void postpone();

private:
    struct Waiting {
        QPointer<QObject> owner;
        std::function<void()> refresh;
    };

    void serve(std::size_t turns);

    std::deque<Waiting> m_waiting;
    QTimer m_serveAll;
    bool m_passedOver = false; ///< By the last frame.
};

} // namespace ps::workbench
