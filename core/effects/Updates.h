#pragma once

#include <cmath>
#include <cstdint>

namespace ps::effects {

/// Seconds between the game's updates of an object. An emitter's rate depends on it, for each makes one particle at
/// most.
constexpr double updateInterval = 1.0 / 30;

/// A count of updates, or the number of one. Update 0 falls at time zero.
using Updates = std::int64_t;

/// Later than any update, and still safe to add to.
constexpr Updates never = Updates{1} << 56;

/// The game's updates come a little late, so a time that falls exactly on one has passed.
constexpr double lateness = 1e-6;

constexpr bool hasCome(double time, double now) {
    return now + lateness > time;
}

constexpr double timeOfUpdate(Updates number) {
    return static_cast<double>(number) * updateInterval;
}

inline Updates nearestUpdate(double time) {
    return std::llround(time / updateInterval);
}

inline Updates lastUpdateBy(double time) {
    return static_cast<Updates>(std::floor((time + lateness) / updateInterval));
}

/// How many it takes for so long to pass: one at least.
inline Updates updatesIn(double seconds) {
    return seconds > updateInterval ? static_cast<Updates>(std::ceil((seconds - lateness) / updateInterval)) : 1;
}

} // namespace ps::effects
