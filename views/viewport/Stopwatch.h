#pragma once

#include <chrono>
#include <utility>

namespace ps::viewport {

class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;

    std::chrono::microseconds elapsed() const { return since(m_start); }

    /// The time so far; it then starts again.
    std::chrono::microseconds lap() { return since(std::exchange(m_start, Clock::now())); }

private:
    static std::chrono::microseconds since(Clock::time_point start) {
        return std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start);
    }

    Clock::time_point m_start = Clock::now();
};

} // namespace ps::viewport
