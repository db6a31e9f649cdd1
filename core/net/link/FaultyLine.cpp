#include "core/net/link/FaultyLine.h"

namespace ps::net {

void FaultyLine::setFaults(const LinkFaults& faults) {
    m_faults = faults;
    m_random.seed(faults.seed);
}

void FaultyLine::put(const Datagram& datagram, Time now) {
    if (draw() < m_faults.loss) {
        return;
    }
    for (int copies = draw() < m_faults.duplication ? 2 : 1; copies > 0; --copies) {
        const double hold = draw() < m_faults.delayed ? draw() : 0;
        m_underWay.emplace(now + std::chrono::round<Time>(m_faults.delay * hold), datagram);
    }
}

std::vector<Datagram> FaultyLine::take(Time now) {
    std::vector<Datagram> arrived;
    while (!m_underWay.empty() && m_underWay.begin()->first <= now) {
        arrived.push_back(std::move(m_underWay.extract(m_underWay.begin()).mapped()));
    }
    return arrived;
}

/// From 0 up to 1. The standard's distributions differ between libraries.
double FaultyLine::draw() {
    return static_cast<double>(m_random()) / 0x1p32;
}

} // namespace ps::net
