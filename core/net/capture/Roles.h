#pragma once

#include "core/net/capture/PcapFile.h"

#include <map>

namespace ps::net {

/// Works out which UDP flows of a capture are the game's, and which end is the server, from what they say.
/// Ports are no guide: a server may use any.
class Roles {
public:
    /// Call it for every datagram before asking about any.
    void observe(const FileDatagram& datagram);

    /// Nothing for other traffic.
    std::optional<Direction> directionOf(const FileDatagram& datagram) const;

private:
    /// By flow, the lower endpoint first: votes that the lower one is the server, less votes against.
    std::map<std::pair<Endpoint, Endpoint>, int> m_flows;
};

} // namespace ps::net
