#pragma once

#include "core/net/link/LinkTypes.h"

#include <map>
#include <random>

namespace ps::net {

/// One direction of a network that loses, repeats and delays datagrams as it is told to. The same seed does the same.
class FaultyLine {
public:
    explicit FaultyLine(const LinkFaults& faults = {}) { setFaults(faults); }

    void setFaults(const LinkFaults& faults);
    void put(const Datagram& datagram, Time now);

    /// Those that have arrived by now.
    std::vector<Datagram> take(Time now);

    bool empty() const { return m_underWay.empty(); }

private:
    double draw();

    LinkFaults m_faults;
    std::mt19937 m_random;
    std::multimap<Time, Datagram> m_underWay;
};

} // namespace ps::net
