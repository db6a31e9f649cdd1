#pragma once

#include "core/net/link/FaultyLine.h"
#include "core/net/transport/ClientTransport.h"
#include "core/net/transport/ServerTransport.h"

#include <functional>

namespace ps::test {

/// A client's and a server's transport, joined by two lines on simulated time.
class SimulatedLink {
public:
    static constexpr net::Endpoint clientEnd{0x0A000002, 50000};
    static constexpr net::Endpoint serverEnd{0x0A000001, 7100};
    static constexpr net::ConnectRequest handshake{1000, 0x1122334455667788, 7, 0xCD8F4FB9, 0x45E0DF26};

    struct Heard {
        bool connected = false;
        std::vector<net::Message> messages;
        std::optional<net::Closure> closure;
    };

    explicit SimulatedLink(const net::LinkFaults& faults = {});

    void run(net::Time duration);

    /// False if it is not so within five minutes.
    bool runUntil(const std::function<bool()>& done);
    bool connect() {
        return runUntil([this] { return atClient.connected; });
    }

    /// The packets that one side has sent.
    std::vector<net::Packet> sent(net::Direction direction) const;

    net::Time now{};
    net::ClientTransport client;
    std::optional<net::ServerTransport> server;
    Heard atClient;
    Heard atServer;
    std::vector<net::Datagram> log; ///< As seen at the client.
    int sockets = 1;                ///< How many the client has used.

    bool serverHeld = false; ///< As at a breakpoint: what is sent to it waits in its socket.
    bool onePort = false;    ///< The server sends everything from its first port.

    /// Loses the packets for which it is true.
    std::function<bool(net::Direction, const net::Packet&)> loses;

private:
    void step();
    void post(net::Direction direction, net::TransportOutput output);

    net::FaultyLine m_toServer;
    net::FaultyLine m_toClient;
    std::array<std::vector<net::Packet>, 2> m_sent;
};

} // namespace ps::test
