#pragma once

#include <cstdint>
#include <set>
#include <vector>

namespace ps::net {

/// Which of the other side's numbered packets have come. The first is 2.
class Arrivals {
public:
    bool has(std::uint32_t sequence) const { return sequence <= m_complete || m_early.contains(sequence); }

    /// Notes that a packet has come, or never will.
    void settle(std::uint32_t sequence);

    /// Notes that packets up to this one were sent.
    void expectUpTo(std::uint32_t sequence);

    /// All up to this one are settled, so it is what may be acknowledged.
    std::uint32_t complete() const { return m_complete; }
    std::uint32_t highest() const { return m_highest; }
    bool hasGap() const { return m_highest > m_complete; }

    /// The first that are missing.
    std::vector<std::uint32_t> missing(std::size_t most) const;

private:
    std::uint32_t m_complete = 1;
    std::uint32_t m_highest = 1;
    std::set<std::uint32_t> m_early;
};

} // namespace ps::net
