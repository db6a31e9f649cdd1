#include "core/net/capture/SteadyClock.h"

#include <utility>

namespace ps::net {

Time SteadyClock::timeOf(std::uint32_t frame, Time stamp, std::vector<ClockJump>& jumps) {
    const auto follows = [&](Time offset) {
        const Time step = stamp + offset - *m_last;
        return step >= -longestStepBack && step <= longestPause;
    };
    if (m_last && !follows(m_offset)) {
        jumps.push_back({frame, stamp + m_offset - *m_last});
        // After a stray stamp the clock is as it was, and the time that passed meanwhile is known.
        m_formerOffset = std::exchange(m_offset, follows(m_formerOffset) ? m_formerOffset : *m_last - stamp);
    }
    m_last = stamp + m_offset;
    return *m_last;
}

} // namespace ps::net
