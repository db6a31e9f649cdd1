#pragma once

#include "core/net/link/GameSocket.h"

namespace ps::net {

/// A transport's time. It leaves out the spells in which this program did not run, as while the computer slept or a
/// debugger held it, so that the local server and its client do not take them for each other's silence.
/// Whoever has a connection reads it at least once a transportTick.
class AwakeClock {
public:
    /// Longer than any stall of a busy machine, and shorter than any side's patience.
    static constexpr std::chrono::seconds longestStall{15};

    Time read(Time steady = steadyNow()) {
        if (m_lastSteady && steady - *m_lastSteady > longestStall) {
            m_asleep += steady - *m_lastSteady;
        }
        m_lastSteady = steady;
        return steady - m_asleep;
    }

private:
    std::optional<Time> m_lastSteady;
    Time m_asleep{};
};

} // namespace ps::net
