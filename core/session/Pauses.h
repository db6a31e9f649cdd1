#pragma once

#include "core/client/Time.h"

#include <vector>

namespace ps::session {

/// A stretch of a session's clock for which the debugger stood still.
struct Pause {
    client::Time from{};
    client::Time until = client::Time::max(); ///< While it lasts.

    bool operator==(const Pause&) const = default;
};

/// The pauses of a session on the wall clock, which runs on through them. On simulated time they take none.
class Pauses {
public:
    /// Call it whenever that may have changed. Times must not go back.
    void setPaused(bool paused, client::Time now);

    /// In order, and apart.
    const std::vector<Pause>& all() const { return m_all; }

    client::Time pausedBetween(client::Time from, client::Time until) const;
    client::Time runningBetween(client::Time from, client::Time until) const;

private:
    client::Time pausedBefore(client::Time time) const;

    std::vector<Pause> m_all;
    std::vector<client::Time> m_earlier; ///< For each, how long those before it took.
};

} // namespace ps::session
