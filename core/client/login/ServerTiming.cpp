#include "core/client/login/ServerTiming.h"

#include "core/base/Format.h"

#include <cmath>

namespace ps::client {

std::optional<double> ServerTiming::clockAt(Time time) const {
    return clock ? std::optional(*clock + std::chrono::duration<double>(time - toldAt).count()) : std::nullopt;
}

bool ServerTiming::correct(double seconds, Time time) {
    constexpr double tolerance = 1; // s; more than a packet's delay varies
    const std::optional<double> expected = clockAt(time);
    if (!std::isfinite(seconds) || (expected && std::abs(seconds - *expected) <= tolerance)) {
        return false;
    }
    clock = seconds;
    toldAt = time;
    return true;
}

std::string describe(const ServerTiming& timing) {
    return fmt::format("server clock {} at {}, silent {}", timing.clock.value_or(-1), timing.toldAt.count(),
                       timing.silent);
}

} // namespace ps::client
