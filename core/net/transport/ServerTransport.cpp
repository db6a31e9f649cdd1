#include "core/net/transport/ServerTransport.h"

#include "core/base/Format.h"
#include "core/net/messages/Login.h"
#include "core/net/transport/LoginAttempt.h"

namespace ps::net {
namespace {

constexpr ChannelRole serverRole{.incoming = Direction::ToServer,
                                 .keyReach = KeyWindow::aceReach,
                                 .mostAhead = 257,
                                 .aheadBeforeAsking = 2,
                                 .askInterval = std::chrono::seconds(1),
                                 .asksOnlyOnArrival = true};

constexpr std::uint16_t aceServerId = 11;
constexpr Time responsePatience = std::chrono::seconds(15);
constexpr Time clientPatience = std::chrono::seconds(60);
constexpr Time refusalPatience = std::chrono::seconds(5);
constexpr Time ackInterval = std::chrono::seconds(2);
constexpr Time timeSyncInterval = std::chrono::seconds(20);

OutgoingDatagram connectDatagram(const ConnectRequest& handshake) {
    return {Port::First, encodePacket({.senderId = aceServerId, .connectRequest = handshake})};
}

} // namespace

ServerTransport::ServerTransport(LoginRequest login, const ConnectRequest& handshake, Time now)
    : m_login(std::move(login)),
      m_handshake(handshake),
      m_channel(serverRole, handshake, aceServerId),
      m_began(now),
      m_deadline(now + responsePatience) {
    if (m_login.version == LoginRequest::retailVersion) {
        m_output.datagrams.push_back(connectDatagram(m_handshake));
    } else {
        refuseVersion();
    }
}

/// As ACE does it: packet 0, keyed from a seed that the client was never given.
void ServerTransport::refuseVersion() {
    const Message boot = Message::from(
        AccountBoot{fmt::format(" because it needs a client of version {}", LoginRequest::retailVersion)});
    const Packet packet{
        .senderId = aceServerId, .keyed = true, .fragments = {{.queue = boot.queue(), .data = boot.bytes()}}};
    m_output.datagrams.push_back({Port::First, encodePacket(packet, KeyStream(m_handshake.serverSeed).next())});
    close(Closure::Cause::Refused,
          fmt::format("The client is of version \"{}\", not {}.", m_login.version, LoginRequest::retailVersion));
}

void ServerTransport::receive(Port at, const ReceivedPacket& received, Time now) {
    const Packet& packet = received.packet;
    if (m_stage != Stage::AwaitingResponse) {
        if (m_stage != Stage::Closed && at == Port::First && !packet.login && packet.senderId == m_handshake.clientId) {
            receiveInSession(received, now);
        }
    } else if (received.key() != 0) {
        return;
    } else if (at == Port::Second && packet.connectResponse == m_handshake.cookie) {
        m_stage = Stage::Connected;
        m_deadline = now + clientPatience;
        m_nextAck = now + ackInterval;
        m_nextTimeSync = now;
        m_output.connected = true;
    } else if (packet.login) {
        m_output.datagrams.push_back(connectDatagram(m_handshake));
    } else if (packet.disconnect) {
        close(Closure::Cause::Disconnected, "The client gave up.");
    }
}

void ServerTransport::receiveInSession(const ReceivedPacket& received, Time now) {
    if (!m_channel.receive(received, now)) {
        return;
    }
    const Packet& packet = received.packet;
    const std::vector<Message> messages = m_channel.takeMessages();
    const bool leaves = packet.disconnect || packet.retail.errorDisconnect; // the original client uses either
    if (m_stage == Stage::Refusing) {
        m_deadline = leaves ? now : m_deadline;
        return;
    }
    m_output.messages.insert(m_output.messages.end(), messages.begin(), messages.end());
    if (!packet.resendRequest) {
        m_deadline = now + clientPatience;
    }
    if (packet.echoRequest) {
        m_echoRequests[packet.sequence] = *packet.echoRequest;
    }
    answerEchoes(now);
    if (leaves) {
        close(Closure::Cause::Disconnected, "The client disconnected.");
    }
}

/// Of several that come due together, only the latest is answered.
void ServerTransport::answerEchoes(Time now) {
    std::optional<float> latest;
    while (!m_echoRequests.empty() && m_channel.hasAllUpTo(m_echoRequests.begin()->first)) {
        latest = m_echoRequests.extract(m_echoRequests.begin()).mapped();
    }
    if (latest) {
        const EchoResponse echo{*latest, static_cast<float>(clock(now) - *latest)};
        m_channel.outbox().sendNumbered({.keyed = true, .echoResponse = echo}, now);
    }
}

void ServerTransport::send(const Message& message) {
    if (m_stage == Stage::Connected) {
        m_channel.outbox().queue(message);
    }
}

void ServerTransport::refuse(const Message& lastMessage, Time now) {
    if (m_stage == Stage::Connected) {
        send(lastMessage);
        m_refusal = refusalIn(lastMessage).value_or(m_refusal);
        finish(now);
    }
}

void ServerTransport::finish(Time now) {
    if (m_stage == Stage::Connected) {
        m_stage = Stage::Refusing;
        m_deadline = now + refusalPatience;
    }
}

void ServerTransport::setClock(double seconds, Time now) {
    m_handshake.serverTime = seconds;
    m_began = now;
    m_nextTimeSync = now;
}

void ServerTransport::advance(Time now) {
    if (m_stage == Stage::Connected || m_stage == Stage::Refusing) {
        advanceSession(now);
    }
    if (m_stage == Stage::Refusing && (now >= m_deadline || m_channel.outbox().settled())) {
        m_channel.outbox().sendUnnumbered({.disconnect = true}, now);
        close(Closure::Cause::Refused, m_refusal);
    } else if (m_stage == Stage::AwaitingResponse && now >= m_deadline) {
        close(Closure::Cause::TimedOut, "The client's response never came to the second port.");
    } else if (now >= m_deadline) {
        close(Closure::Cause::TimedOut, "The client went silent."); // ACE sends no notice either.
    } else if (!m_channel.fault().empty()) {
        close(Closure::Cause::Broken, fmt::format("The client {}.", m_channel.fault()));
    }
}

void ServerTransport::advanceSession(Time now) {
    if (now >= m_nextTimeSync) {
        m_channel.outbox().sendNumbered({.keyed = true, .timeSync = clock(now)}, now);
        m_nextTimeSync = now + timeSyncInterval;
    }
    m_channel.advance(now);
    if (now >= m_nextAck || m_channel.ackIsUrgent()) {
        m_channel.outbox().sendUnnumbered({.ack = m_channel.takeAck()}, now);
        m_nextAck = now + ackInterval;
    }
}

void ServerTransport::disconnect(Time now) {
    if (m_stage == Stage::Connected || m_stage == Stage::Refusing) {
        m_channel.outbox().flush(now);
        m_channel.outbox().sendUnnumbered({.disconnect = true}, now);
    }
    close(Closure::Cause::Requested, "The server is stopping.");
}

void ServerTransport::close(Closure::Cause cause, std::string reason) {
    if (m_stage != Stage::Closed) {
        m_stage = Stage::Closed;
        m_output.closure = {cause, std::move(reason)};
    }
}

TransportOutput ServerTransport::takeOutput() {
    for (Bytes& datagram : m_channel.outbox().takeDatagrams()) {
        m_output.datagrams.push_back({Port::Second, std::move(datagram)});
    }
    return std::exchange(m_output, {});
}

double ServerTransport::clock(Time now) const {
    return m_handshake.serverTime + std::chrono::duration<double>(now - m_began).count();
}

} // namespace ps::net
