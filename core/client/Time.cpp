#include "core/client/Time.h"

#include "core/base/Format.h"

namespace ps::client {

std::string durationText(Time duration) {
    using namespace std::chrono_literals;
    const double micros = static_cast<double>(duration.count());
    if (duration < 1ms) {
        return fmt::format("{} µs", duration.count());
    }
    if (duration < 1s) {
        return fmt::format("{:.1f} ms", micros / 1e3);
    }
    if (duration < 1min) {
        return fmt::format("{:.2f} s", micros / 1e6);
    }
    return fmt::format("{} min {} s", duration / 1min, duration % 1min / 1s);
}

} // namespace ps::client
