#include "core/net/capture/Roles.h"

#include "core/net/layouts/Registry.h"
#include "core/net/transport/Packet.h"

#include <algorithm>

namespace ps::net {
namespace {

/// Enough that a damaged packet or two cannot turn it.
constexpr int decisiveVotes = 8;

/// 1 if only a server would send this, -1 if only a client would, else 0.
int serverVote(const Packet& packet) {
    if (packet.connectRequest || packet.echoResponse) {
        return 1;
    }
    if (packet.login || packet.connectResponse || packet.echoRequest) {
        return -1;
    }
    for (const Fragment& fragment : packet.fragments) {
        const Opcode opcode = fragment.index == 0 ? Opcode::of(fragment.data) : Opcode{};
        const bool fromServer = opcode.outer == Opcode::gameEvent || findKind(Direction::ToClient, opcode) != nullptr;
        const bool fromClient = opcode.outer == Opcode::gameAction || findKind(Direction::ToServer, opcode) != nullptr;
        if (fromServer != fromClient) {
            return fromServer ? 1 : -1;
        }
    }
    return 0;
}

} // namespace

void Roles::observe(const FileDatagram& datagram) {
    const std::pair<Endpoint, Endpoint> flow = std::minmax(datagram.from, datagram.to);
    if (const auto found = m_flows.find(flow); found != m_flows.end() && std::abs(found->second) >= decisiveVotes) {
        return;
    }
    const std::optional<ReceivedPacket> received = decodePacket(datagram.bytes);
    if (received && (received->packet.keyed || received->key() == 0)) {
        m_flows[flow] += serverVote(received->packet) * (datagram.from == flow.first ? 1 : -1);
    }
}

std::optional<Direction> Roles::directionOf(const FileDatagram& datagram) const {
    const std::pair<Endpoint, Endpoint> flow = std::minmax(datagram.from, datagram.to);
    const auto found = m_flows.find(flow);
    if (found == m_flows.end()) {
        return std::nullopt;
    }
    // With nothing else to go by, a client's port is the higher one.
    const int votes = found->second;
    const bool lowerIsServer = votes != 0 ? votes > 0 : flow.first.port < flow.second.port;
    return lowerIsServer == (datagram.from == flow.first) ? Direction::ToClient : Direction::ToServer;
}

} // namespace ps::net
