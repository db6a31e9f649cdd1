#pragma once

#include "core/net/capture/Capture.h"

namespace ps::net {

/// Takes the leaps out of one session's time stamps: a clock that was set while it ran, or a damaged stamp.
class SteadyClock {
public:
    /// No connection outlasts such a silence.
    static constexpr Time longestPause = std::chrono::hours(1);

    /// Frames from several interfaces or processors are written a little out of order.
    static constexpr Time longestStepBack = std::chrono::seconds(2);

    /// The time of the next frame. Adds to `jumps` if it leaps.
    Time timeOf(std::uint32_t frame, Time stamp, std::vector<ClockJump>& jumps);

private:
    std::optional<Time> m_last;
    Time m_offset{};
    Time m_formerOffset{};
};

} // namespace ps::net
