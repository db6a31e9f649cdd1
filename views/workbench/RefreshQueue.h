#pragma once

#include <QPointer>
#include <QTimer>

#include <deque>
#include <functional>
#include <optional>

namespace ps::workbench {

/// Says when stale widgets are brought up to date. While the viewport draws they take turns at the start of its
/// frames: then no frame pays for them all, and none makes Qt compose the window a second time. Otherwise they go as
/// soon as control returns to the event loop.
class RefreshQueue {
public:
    RefreshQueue();

    /// An `owner` that already waits keeps its place. One that is destroyed loses it.
    void add(QObject& owner, std::function<void()> refresh);

    bool empty() const { return m_waiting.empty(); }

    /// For a refresh that is about to change so much of `widget` that painting it is work enough for a frame. If quick
    /// frames are being drawn, it keeps its old look until the next turn, which is then its own. An update that it has
    /// asked for already is not put off.
    void paintInNextTurn(QWidget& widget);

    // For the viewport.

    /// A longer `interval` since the frame before gives more turns, unless that one was quick. A quick frame that is
    /// `burdened`, as by a tick, leaves its turn to one of the next.
    void frameBegins(std::chrono::microseconds interval, bool burdened = false);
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
    std::optional<std::chrono::microseconds> m_lastInterval;
    int m_passedOver = 0;   ///< Frames in a row that gave no turn.
    bool m_inFrame = false; ///< While a frame's only turn is served.
};

} // namespace ps::workbench
