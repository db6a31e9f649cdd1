#include "core/net/transport/ClientTransport.h"

#include "core/base/Error.h"
#include "core/net/messages/Login.h"

#include <algorithm>

namespace ps::net {
namespace {

/// Far more patient than ACE, which sends a town's objects in one burst and never waits.
constexpr ChannelRole clientRole{.incoming = Direction::ToClient,
                                 .keyReach = 4096,
                                 .mostAhead = 65536,
                                 .aheadBeforeAsking = 0,
                                 .askInterval = std::chrono::milliseconds(300)};

/// Long, because ACE destroys a session whose login is repeated after it has answered.
constexpr Time loginInterval = std::chrono::seconds(2);
constexpr Time responseInterval = std::chrono::milliseconds(250);
constexpr Time heartbeatInterval = std::chrono::seconds(1);
constexpr std::chrono::seconds handshakePatience{15};
constexpr std::chrono::seconds silencePatience{30};

/// A packet that an acknowledgement leaves out so long after it was sent is lost, not late.
constexpr Time surelyLost = std::chrono::milliseconds(1500);

constexpr std::size_t longestAccountName = 50;

std::optional<std::string> refusalIn(const Message& message) {
    if (const auto* const boot = message.as<AccountBoot>()) {
        return explain(*boot);
    }
    if (const auto* const ban = message.as<AccountBanned>()) {
        return explain(*ban);
    }
    if (const auto* const error = message.as<CharacterError>()) {
        return explain(*error);
    }
    return std::nullopt;
}

/// After most character errors the player is back at the list of characters. ACE ends the others without notice.
bool endsSession(const Message& refusal) {
    using enum CharacterErrorCode;
    constexpr std::array fatal{AccountInUse, AccountLoginFailed, ServerCrashed,
                               ServerDown,   AccountInvalid,     NoSuchAccount};
    const auto* const error = refusal.as<CharacterError>();
    return error == nullptr || std::ranges::find(fatal, error->code) != fatal.end();
}

Bytes loginDatagram(const Credentials& credentials, std::uint32_t timestamp) {
    if (credentials.account.empty() || credentials.account.size() > longestAccountName) {
        throw Error("An account name must have from 1 to {} characters.", longestAccountName);
    }
    return encodePacket(
        {.iteration = 0,
         .login =
             LoginRequest{.timestamp = timestamp, .account = credentials.account, .password = credentials.password}});
}

} // namespace

ClientTransport::ClientTransport(std::string server, const Credentials& credentials, std::uint32_t timestamp, Time now)
    : m_server(std::move(server)),
      m_handshakeDatagram(loginDatagram(credentials, timestamp)),
      m_stageBegan(now),
      m_lastHeard(now),
      m_nextBeat(now) {}

void ClientTransport::receive(Port from, ByteView datagram, Time now) {
    if (closed()) {
        return;
    }
    ++m_traffic.packetsReceived;
    m_traffic.bytesReceived += datagram.size();
    const std::optional<ReceivedPacket> received = decodePacket(datagram);
    if (!received) {
        ++m_traffic.damaged;
    } else if (m_stage == Stage::Connected || (m_stage == Stage::Responding && from == Port::Second)) {
        receiveInSession(*received, now);
    } else {
        receiveHandshake(*received, now);
    }
}

void ClientTransport::receiveHandshake(const ReceivedPacket& received, Time now) {
    const std::optional<ConnectRequest>& request = received.packet.connectRequest;
    // A second, different request means that a repeated login made the server start again.
    if (request && received.key() == 0 && (!m_channel || request->cookie != m_cookie)) {
        const auto id = static_cast<std::uint16_t>(request->clientId);
        m_cookie = request->cookie;
        m_channel.emplace(clientRole, *request, id);
        m_traffic.serverTime = request->serverTime;
        m_handshakeDatagram = encodePacket({.senderId = id, .connectResponse = m_cookie});
        enter(Stage::Responding, now);
        return;
    }
    // A refusal is keyed even when the seeds were never sent, so its checksum has to be taken on trust.
    for (const Fragment& fragment : received.packet.fragments) {
        const Message message = Message::decode(Direction::ToClient, fragment.data, fragment.queue);
        if (const std::optional<std::string> refusal = refusalIn(message)) {
            m_output.messages.push_back(message);
            close({Closure::Cause::Refused, *refusal}, now);
            return;
        }
    }
}

void ClientTransport::receiveInSession(const ReceivedPacket& received, Time now) {
    if (!m_channel->receive(received, now)) {
        return;
    }
    if (m_stage == Stage::Responding) {
        enter(Stage::Connected, now);
        m_output.connected = true;
    }
    m_lastHeard = now;
    const Packet& packet = received.packet;
    noteClocks(packet, now);

    // ACE asks for a lost packet only once two more have come, which may be a while.
    if (packet.ack && !packet.resent) {
        if (const std::optional<std::uint32_t> lost = m_channel->outbox().unacknowledgedSince(now - surelyLost)) {
            m_channel->resend(std::array{*lost}, now);
        }
    }
    for (const Message& message : m_channel->takeMessages()) {
        handOver(message, now);
    }
    if (packet.disconnect || packet.retail.errorDisconnect) {
        close(m_lastRefusal ? Closure{Closure::Cause::Refused, *m_lastRefusal}
                            : Closure{Closure::Cause::Disconnected, fmt::format("{} closed the connection.", m_server)},
              now);
    }
}

void ClientTransport::noteClocks(const Packet& packet, Time now) {
    if (packet.resent) {
        return;
    }
    if (packet.timeSync) {
        m_traffic.serverTime = packet.timeSync;
    }
    if (packet.echoResponse) {
        const std::chrono::duration<float> trip(echoClock(now) - packet.echoResponse->clientTime);
        if (trip.count() >= 0 && trip < silencePatience) {
            const auto sample = std::chrono::round<Time>(trip);
            m_traffic.roundTrip = (m_traffic.roundTrip.value_or(sample) * 3 + sample) / 4;
        }
    }
}

void ClientTransport::handOver(const Message& message, Time now) {
    if (closed()) {
        return;
    }
    m_output.messages.push_back(message);
    m_lastRefusal = refusalIn(message);
    if (m_lastRefusal && endsSession(message)) {
        close({Closure::Cause::Refused, *m_lastRefusal}, now);
    }
}

void ClientTransport::send(const Message& message) {
    if (!closed()) {
        m_unsent.push_back(message.isAction() ? message.withActionCounter(++m_actions) : message);
    }
}

void ClientTransport::advance(Time now) {
    if (m_stage == Stage::Connected) {
        advanceSession(now);
    } else if (!closed()) {
        advanceHandshake(now);
    }
}

void ClientTransport::advanceHandshake(Time now) {
    const bool loggingIn = m_stage == Stage::LoggingIn;
    if (now - m_stageBegan >= handshakePatience) {
        close({Closure::Cause::Unreachable,
               loggingIn ? fmt::format("{} did not answer in {} seconds. Check the address and port, that the server "
                                       "is running, and that no firewall blocks UDP.",
                                       m_server, handshakePatience.count())
                         : fmt::format("{} answered the login, but nothing came from its second port. The port after "
                                       "that one must be open to UDP as well.",
                                       m_server)},
              now);
    } else if (now >= m_nextBeat) {
        post(loggingIn ? Port::First : Port::Second, m_handshakeDatagram);
        m_nextBeat = now + (loggingIn ? loginInterval : responseInterval);
    }
}

void ClientTransport::advanceSession(Time now) {
    for (const Message& message : std::exchange(m_unsent, {})) {
        m_channel->outbox().queue(message);
    }
    m_channel->advance(now);
    if (now >= m_nextBeat || m_channel->ackIsUrgent()) {
        // Never a bare acknowledgement: one that overtakes the packet whose number it repeats makes ACE drop that
        // packet after spending its key, and then refuse every copy of it.
        m_channel->outbox().sendNumbered({.keyed = true, .ack = m_channel->takeAck(), .echoRequest = echoClock(now)},
                                         now);
        m_nextBeat = now + heartbeatInterval;
    }
    if (now - m_lastHeard >= silencePatience) {
        close({Closure::Cause::TimedOut,
               m_lastRefusal.value_or(
                   fmt::format("Nothing has come from {} for {} seconds. The server or the network is down.", m_server,
                               silencePatience.count()))},
              now);
    } else if (!m_channel->fault().empty()) {
        close({Closure::Cause::Broken, fmt::format("{} {}.", m_server, m_channel->fault())}, now);
    }
}

void ClientTransport::disconnect(Time now) {
    if (m_stage == Stage::Connected) {
        advanceSession(now);
    }
    close({Closure::Cause::Requested, fmt::format("Disconnected from {}.", m_server)}, now);
}

void ClientTransport::enter(Stage stage, Time now) {
    m_stage = stage;
    m_stageBegan = now;
    m_nextBeat = now;
}

void ClientTransport::close(Closure closure, Time now) {
    if (closed()) {
        return;
    }
    if (m_channel && closure.cause != Closure::Cause::Disconnected) {
        m_channel->outbox().sendUnnumbered({.disconnect = true}, now);
    }
    m_stage = Stage::Closed;
    m_output.closure = std::move(closure);
}

void ClientTransport::post(Port port, Bytes datagram) {
    ++m_traffic.packetsSent;
    m_traffic.bytesSent += datagram.size();
    m_output.datagrams.push_back({port, std::move(datagram)});
}

TransportOutput ClientTransport::takeOutput() {
    if (m_channel) {
        for (Bytes& datagram : m_channel->outbox().takeDatagrams()) {
            post(Port::First, std::move(datagram));
        }
    }
    return std::exchange(m_output, {});
}

LinkFigures ClientTransport::figures() const {
    LinkFigures figures = m_traffic;
    if (m_channel) {
        const LinkFigures& channel = m_channel->figures();
        figures.packetsResent = channel.packetsResent;
        figures.packetsMissed = channel.packetsMissed;
        figures.packetsAbandoned = channel.packetsAbandoned;
        figures.duplicates = channel.duplicates;
        figures.damaged += channel.damaged;
    }
    return figures;
}

/// ACE logs a player off if this does not keep step with real seconds.
float ClientTransport::echoClock(Time now) const {
    return std::chrono::duration<float>(now - m_stageBegan).count();
}

} // namespace ps::net
