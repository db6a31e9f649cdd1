#pragma once

#include "core/net/capture/Datagrams.h"

#include <array>
#include <map>

namespace ps::net {

/// Where a datagram of the game belongs.
struct Route {
    Direction direction = Direction::ToClient;
    Endpoint client;
    Endpoint server; ///< Its first port, whichever of its two the datagram used.
};

/// Works out which UDP flows of a capture are the game's, which end is the server, and which two of its ports are a
/// pair, from what they say. The numbers are no guide: a server may use any, and the next may be another server's.
class Roles {
public:
    /// Call it for every datagram, then settle(), before asking about any.
    void observe(const FileDatagram& datagram);
    void settle();

    /// Nothing for other traffic.
    std::optional<Route> routeOf(const FileDatagram& datagram) const;

private:
    /// What one end of a flow has sent.
    struct Sent {
        int packets = 0;
        bool opening = false;  ///< A login, or the answer to one. These pass through the server's first port.
        bool cookie = false;   ///< This goes to its second.
        bool ordinary = false; ///< Neither those nor a keep-alive.
    };

    struct Flow {
        int votes = 0;            ///< That the lower endpoint is the server, less those against.
        std::array<Sent, 2> sent; ///< By the lower endpoint, and by the higher.
        Endpoint client;
        Endpoint server;
        bool isFirstPort = false;
    };

    std::map<std::pair<Endpoint, Endpoint>, Flow> m_flows; ///< The lower endpoint first.
};

} // namespace ps::net
