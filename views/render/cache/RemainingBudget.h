#pragma once

#include <chrono>
#include <cstddef>

namespace ps::render {

/// What is left of a frame's upload budget.
class RemainingBudget {
public:
    using Clock = std::chrono::steady_clock;

    /// Has no end, and waits for decoding.
    RemainingBudget() = default;
    RemainingBudget(std::chrono::microseconds time, std::size_t bytes)
        : m_limited(true), m_deadline(Clock::now() + time), m_bytes(bytes) {}

    bool limited() const { return m_limited; }
    bool left() const { return !m_limited || m_spent == 0 || (m_spent < m_bytes && Clock::now() < m_deadline); }
    void spend(std::size_t bytes) { m_spent += bytes; }

private:
    bool m_limited = false;
    Clock::time_point m_deadline;
    std::size_t m_bytes = 0;
    std::size_t m_spent = 0;
};

} // namespace ps::render
