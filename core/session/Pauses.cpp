#include "core/session/Pauses.h"

#include <algorithm>

namespace ps::session {

using client::Time;

void Pauses::setPaused(bool paused, Time now) {
    const bool wasPaused = !m_all.empty() && m_all.back().until == Time::max();
    if (paused && !wasPaused) {
        const Time from = m_all.empty() ? now : std::max(now, m_all.back().until);
        m_earlier.push_back(pausedBefore(from));
        m_all.push_back({from});
    } else if (!paused && wasPaused) {
        m_all.back().until = std::max(now, m_all.back().from);
    }
}

Time Pauses::pausedBetween(Time from, Time until) const {
    return pausedBefore(until) - pausedBefore(from);
}

Time Pauses::runningBetween(Time from, Time until) const {
    return until - from - pausedBetween(from, until);
}

Time Pauses::pausedBefore(Time time) const {
    const auto begun =
        static_cast<std::size_t>(std::ranges::upper_bound(m_all, time, {}, &Pause::from) - m_all.begin());
    if (begun == 0) {
        return {};
    }
    const Pause& latest = m_all[begun - 1];
    return m_earlier[begun - 1] + (std::min(time, latest.until) - latest.from);
}

} // namespace ps::session
