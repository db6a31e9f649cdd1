#include "tests/support/SimulatedLink.h"

namespace ps::test {
namespace {

net::Port portOf(const net::Endpoint& server) {
    return server == SimulatedLink::serverEnd ? net::Port::First : net::Port::Second;
}

} // namespace

SimulatedLink::SimulatedLink(const net::LinkFaults& faults)
    : client("larkmere:7100", {"quillon", "made-up-word"}, 1, now), m_toServer(faults) {
    net::LinkFaults other = faults;
    other.seed += 1000;
    m_toClient.setFaults(other);
}

void SimulatedLink::run(net::Time duration) {
    for (const net::Time end = now + duration; now < end;) {
        step();
    }
}

bool SimulatedLink::runUntil(const std::function<bool()>& done) {
    for (const net::Time end = now + std::chrono::minutes(5); now < end && !done();) {
        step();
    }
    return done();
}

std::vector<net::Packet> SimulatedLink::sent(net::Direction direction) const {
    return m_sent[static_cast<std::size_t>(direction)];
}

void SimulatedLink::step() {
    now += std::chrono::milliseconds(25);
    for (net::Datagram& datagram : m_toClient.take(now)) {
        client.receive(portOf(datagram.from), datagram.bytes, now);
        datagram.time = now;
        log.push_back(datagram);
    }
    for (const net::Datagram& datagram : m_toServer.take(serverHeld ? net::Time::min() : now)) {
        const net::ReceivedPacket received = net::decodePacket(datagram.bytes).value();
        if (server) {
            server->receive(portOf(datagram.to), received, now);
        } else if (received.packet.login) {
            server.emplace(*received.packet.login, handshake, now);
        }
    }
    client.advance(now);
    net::TransportOutput output = client.takeOutput();
    if (output.needsNewSocket) {
        ++sockets;
        server.reset();
    }
    post(net::Direction::ToServer, std::move(output));
    if (server && !serverHeld) {
        server->advance(now);
        post(net::Direction::ToClient, server->takeOutput());
    }
}

void SimulatedLink::post(net::Direction direction, net::TransportOutput output) {
    const bool fromClient = direction == net::Direction::ToServer;
    Heard& heard = fromClient ? atClient : atServer;
    heard.connected = heard.connected || output.connected;
    heard.messages.insert(heard.messages.end(), output.messages.begin(), output.messages.end());
    heard.closure = output.closure ? output.closure : heard.closure;

    for (auto& [port, bytes] : output.datagrams) {
        const bool second = port == net::Port::Second && (fromClient || !onePort);
        const net::Endpoint far{serverEnd.address, static_cast<std::uint16_t>(serverEnd.port + (second ? 1 : 0))};
        const net::Packet packet = net::decodePacket(bytes).value().packet;
        const net::Datagram datagram{now, fromClient ? clientEnd : far, fromClient ? far : clientEnd, std::move(bytes)};
        m_sent[static_cast<std::size_t>(direction)].push_back(packet);
        if (fromClient) {
            log.push_back(datagram);
        }
        if (!loses || !loses(direction, packet)) {
            (fromClient ? m_toServer : m_toClient).put(datagram, now);
        }
    }
}

} // namespace ps::test
