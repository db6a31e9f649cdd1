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
    if (packet.connectRequest || packet.echoResponse || packet.retail.referral) {
        return 1;
    }
    if (packet.login || packet.retail.worldLogin || packet.connectResponse || packet.echoRequest) {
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
    const std::pair<Endpoint, Endpoint> ends = std::minmax(datagram.from, datagram.to);
    const std::size_t side = datagram.from == ends.first ? 0 : 1;
    const auto found = m_flows.find(ends);
    if (found != m_flows.end() && std::abs(found->second.votes) >= decisiveVotes &&
        found->second.sent[side].packets >= decisiveVotes) {
        return;
    }
    const std::optional<ReceivedPacket> received = decodePacket(datagram.bytes);
    if (!received || (!received->packet.keyed && received->key() != 0)) {
        return;
    }
    const Packet& packet = received->packet;
    Flow& flow = m_flows[ends];
    flow.votes += serverVote(packet) * (side == 0 ? 1 : -1);
    Sent& sent = flow.sent[side];
    ++sent.packets;
    if (packet.login || packet.retail.worldLogin || packet.connectRequest) {
        sent.opening = true;
    } else if (packet.connectResponse) {
        sent.cookie = true;
    } else if (packet.sequence != 0) {
        sent.ordinary = true;
    }
}

void Roles::settle() {
    for (auto& [ends, flow] : m_flows) {
        // With nothing else to go by, a client's port is the higher one.
        const bool lowerIsServer = flow.votes != 0 ? flow.votes > 0 : ends.first.port < ends.second.port;
        flow.server = lowerIsServer ? ends.first : ends.second;
        flow.client = lowerIsServer ? ends.second : ends.first;
        const Sent& byClient = flow.sent[lowerIsServer ? 1 : 0];
        flow.isFirstPort = flow.sent[0].opening || flow.sent[1].opening || (byClient.ordinary && !byClient.cookie);
    }
    // A client sends to the first port. ACE and the retail servers answer from the next, and GDLE from the same.
    for (auto& [ends, flow] : m_flows) {
        const Endpoint before{flow.server.address, static_cast<std::uint16_t>(flow.server.port - 1)};
        const auto found = m_flows.find(std::minmax(flow.client, before));
        if (!flow.isFirstPort && found != m_flows.end() && found->second.isFirstPort) {
            flow.server = before;
        }
    }
}

std::optional<Route> Roles::routeOf(const FileDatagram& datagram) const {
    const auto found = m_flows.find(std::minmax(datagram.from, datagram.to));
    if (found == m_flows.end()) {
        return std::nullopt;
    }
    const Flow& flow = found->second;
    return Route{datagram.to == flow.client ? Direction::ToClient : Direction::ToServer, flow.client, flow.server};
}

} // namespace ps::net
