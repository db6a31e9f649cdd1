#include "core/net/transport/Arrivals.h"

#include <algorithm>

namespace ps::net {

void Arrivals::settle(std::uint32_t sequence) {
    if (has(sequence)) {
        return;
    }
    expectUpTo(sequence);
    m_early.insert(sequence);
    while (m_early.erase(m_complete + 1) != 0) {
        ++m_complete;
    }
}

void Arrivals::expectUpTo(std::uint32_t sequence) {
    m_highest = std::max(m_highest, sequence);
}

std::vector<std::uint32_t> Arrivals::missing(std::size_t most) const {
    std::vector<std::uint32_t> sequences;
    for (std::uint32_t sequence = m_complete; sequence < m_highest && sequences.size() < most;) {
        if (!m_early.contains(++sequence)) {
            sequences.push_back(sequence);
        }
    }
    return sequences;
}

} // namespace ps::net
