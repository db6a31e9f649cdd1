#include "core/net/transport/ClientTransport.h"

#include "core/base/Format.h"
#include "core/net/messages/Login.h"

#include <algorithm>
#include <tuple>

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

/// ACE says nothing of a session that a repeated login has destroyed, and takes 2 s to forget one that it has refused.
constexpr Time spoiledLoginPatience = std::chrono::seconds(6);
constexpr Time pauseBeforeStartingOver = std::chrono::seconds(3);

/// As long as the original client waits. Developers hold their servers at breakpoints.
constexpr std::chrono::seconds silencePatience{140};

/// Slow enough that the heartbeats of a whole silence, with all that is in flight, are within what ACE can reorder.
constexpr Time heartbeatIntervalInSilence = std::chrono::seconds(3);

/// Half the original client's, so that one may be lost.
constexpr Time keepAliveInterval = std::chrono::seconds(55);

constexpr int farewellRounds = 4;
constexpr Time farewellInterval = std::chrono::milliseconds(40);

/// A packet that an acknowledgement leaves out so long after it was sent is lost, not late.
constexpr Time surelyLost = std::chrono::milliseconds(1500);

/// After most character errors the player is back at the list of characters. ACE ends the others without notice.
bool endsSession(const Message& refusal) {
    using enum CharacterErrorCode;
    constexpr std::array fatal{AccountInUse, AccountLoginFailed, ServerCrashed,
                               ServerDown,   AccountInvalid,     NoSuchAccount};
    const auto* const error = refusal.as<CharacterError>();
    return error == nullptr || std::ranges::find(fatal, error->code) != fatal.end();
}

/// Keeps the path from the second port open in routers. ACE logs an error for anything else there.
Bytes keepAliveDatagram() {
    return encodePacket({.iteration = 0, .retail = {.command = 1}});
}

} // namespace

ClientTransport::ClientTransport(std::string server, const Credentials& credentials, std::uint32_t timestamp, Time now)
    : m_server(std::move(server)),
      m_login(credentials, timestamp),
      m_stageBegan(now),
      m_lastHeard(now),
      m_nextBeat(now) {}

void ClientTransport::receive(Port from, ByteView datagram, Time now) {
    if (closed() || m_output.needsNewSocket) {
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
    const Packet& packet = received.packet;
    m_login.noteSignOfLife();
    // A refusal is keyed even when the seeds were never sent, so its checksum has to be taken on trust.
    for (const Fragment& fragment : packet.fragments) {
        const Message message = Message::decode(Direction::ToClient, fragment.data, fragment.queue);
        if (refusalIn(message)) {
            closeRefused(message, now);
            return;
        }
    }
    const std::optional<std::uint64_t> error =
        packet.retail.error ? packet.retail.error : packet.retail.errorDisconnect;
    if (received.key() == 0 && packet.connectRequest) {
        respondTo(*packet.connectRequest, now);
    } else if (received.key() == 0 && error) {
        takeLoginError(*error, now);
    } else if (m_channel && packet.sequence > 1 && packet.sequence <= clientRole.mostAhead) {
        // GDLE sends everything from its first port. ACE acknowledges from there too while it still waits for our
        // response, but has numbered no packet by then: it repeats 0 or 0xFFFFFFFF.
        m_channel->takeAnyFirstMessage();
        receiveInSession(received, now);
    }
}

void ClientTransport::respondTo(const ConnectRequest& request, Time now) {
    // A different request means that a repeated login made the server start again. GDLE's cookie never changes.
    const auto terms = [](const ConnectRequest& one) {
        return std::tie(one.cookie, one.clientId, one.serverSeed, one.clientSeed);
    };
    if (m_channel && terms(request) == terms(m_handshake)) {
        return;
    }
    m_handshake = request;
    m_channel.emplace(clientRole, request, static_cast<std::uint16_t>(request.clientId));
    m_traffic.serverTime = request.serverTime;
    enter(Stage::Responding, now);
}

void ClientTransport::takeLoginError(std::uint64_t error, Time now) {
    const bool answersOurRepeat = m_channel && m_login.wasRepeated() && meansAccountInUse(error);
    if (!answersOurRepeat) {
        close({Closure::Cause::Refused, fmt::format("{} refused the login. {}", m_server, explainHeaderError(error))},
              now);
    }
}

void ClientTransport::closeRefused(const Message& refusal, Time now) {
    if (m_login.mayRefuseOldRequest(refusal)) {
        close({Closure::Cause::Refused,
               fmt::format("{} was slow to answer, so it was also sent the login that older GDLE servers need, and it "
                           "refused. Try again.",
                           m_server)},
              now);
        return;
    }
    if (m_login.mayBeSpoiled(refusal)) {
        startOver(now);
        return;
    }
    m_output.messages.push_back(refusal);
    close({Closure::Cause::Refused, refusalIn(refusal).value()}, now);
}

void ClientTransport::startOver(Time now) {
    if (m_channel) {
        m_channel->outbox().sendUnnumbered({.disconnect = true}, now);
        postChannelsDatagrams();
        m_channel.reset();
    }
    m_login.startOver();
    m_output.needsNewSocket = true;
    enter(Stage::LoggingIn, now + pauseBeforeStartingOver);
}

void ClientTransport::receiveInSession(const ReceivedPacket& received, Time now) {
    if (!m_channel->receive(received, now)) {
        return;
    }
    if (m_stage == Stage::Responding) {
        enter(Stage::Connected, now);
        m_nextKeepAlive = now + keepAliveInterval;
        m_output.connected = true;
    }
    if (now - std::exchange(m_lastHeard, now) > Channel::longestPause) {
        m_silenceEnded = now;
        m_nextBeat = now;
    }
    const Packet& packet = received.packet;
    noteClocks(packet, now);
    if (packet.echoResponse) {
        m_channel->outbox().noteEchoAnswered(packet.echoResponse->clientTime);
    }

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
        const std::string why =
            packet.retail.errorDisconnect ? ' ' + explainHeaderError(*packet.retail.errorDisconnect) : "";
        close(m_lastRefusal
                  ? Closure{Closure::Cause::Refused, *m_lastRefusal}
                  : Closure{Closure::Cause::Disconnected, fmt::format("{} closed the connection.{}", m_server, why)},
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
        if (trip.count() >= 0 && trip < std::min<Time>(now - m_silenceEnded, silencePatience)) {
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
    forward(message.isAction() ? message.withActionCounter(++m_actions) : message);
}

void ClientTransport::forward(const Message& message) {
    if (!closed()) {
        m_unsent.push_back(message);
    }
}

void ClientTransport::advance(Time now) {
    if (m_stage == Stage::Connected) {
        advanceSession(now);
    } else if (!closed()) {
        advanceHandshake(now);
    } else if (hasMoreToSend() && now >= m_nextBeat) {
        sayFarewell(now);
    }
}

void ClientTransport::advanceHandshake(Time now) {
    if (m_stage == Stage::Responding && m_login.mayBeSpoiled() && now - m_stageBegan >= spoiledLoginPatience) {
        startOver(now);
    } else if (now - m_stageBegan >= handshakePatience) {
        close({Closure::Cause::Unreachable, explainNoHandshake()}, now);
    } else if (now >= m_nextBeat && m_stage == Stage::LoggingIn) {
        if (std::optional<Bytes> request = m_login.nextRequest()) {
            post(Port::First, std::move(*request));
        }
        m_nextBeat = now + loginInterval;
    } else if (now >= m_nextBeat) {
        post(Port::Second, encodePacket({.senderId = static_cast<std::uint16_t>(m_handshake.clientId),
                                         .connectResponse = m_handshake.cookie}));
        m_nextBeat = now + responseInterval;
    }
}

std::string ClientTransport::explainNoHandshake() const {
    if (m_stage == Stage::Responding) {
        return fmt::format("{} answered the login, but not our response to its second port. The port after that one "
                           "must be open to UDP as well.",
                           m_server);
    }
    if (m_traffic.packetsReceived > 0) {
        return fmt::format("{} sent something, but neither accepted nor refused the login in {} seconds. It may be "
                           "overloaded, or an old GDLE server that was given a wrong password.",
                           m_server, handshakePatience.count());
    }
    return fmt::format("{} did not answer in {} seconds. Check the address and port, that the server is running, and "
                       "that no firewall blocks UDP.",
                       m_server, handshakePatience.count());
}

void ClientTransport::sendHeartbeat(Time now) {
    // Never a bare acknowledgement: one that overtakes the packet whose number it repeats makes ACE drop that packet
    // after spending its key, and then refuse every copy of it.
    m_channel->outbox().sendNumbered({.keyed = true, .ack = m_channel->takeAck(), .echoRequest = echoClock(now)}, now);
    m_nextBeat = now + (m_traffic.timeLeft ? heartbeatIntervalInSilence : heartbeatInterval);
}

void ClientTransport::advanceSession(Time now) {
    m_traffic.silence = now - m_lastHeard;
    const bool silent = m_traffic.silence > Channel::longestPause;
    m_traffic.timeLeft = silent ? std::optional<Time>(silencePatience - m_traffic.silence) : std::nullopt;

    for (const Message& message : std::exchange(m_unsent, {})) {
        m_channel->outbox().queue(message);
    }
    m_channel->advance(now);
    // With no round trip measured, the server may be one that answers no echoes.
    const bool followUp =
        !silent && m_traffic.roundTrip && m_followUps.advance(m_channel->outbox(), *m_traffic.roundTrip, now);
    if (followUp || now >= m_nextBeat || m_channel->ackIsUrgent()) {
        sendHeartbeat(now);
    }
    if (now >= m_nextKeepAlive) {
        post(Port::Second, keepAliveDatagram());
        m_nextKeepAlive = now + keepAliveInterval;
    }
    if (m_traffic.silence >= silencePatience) {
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
        // ACE acts on a disconnection at once, so there will be no asking for what was lost before it.
        for (int copy = 0; copy < 3 && !closed() && m_channel->outbox().lastMessageInDoubt(); ++copy) {
            m_channel->outbox().repeatDoubtful();
        }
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
        m_farewellsLeft = farewellRounds;
        sayFarewell(now);
    }
    m_stage = Stage::Closed;
    m_traffic.timeLeft.reset();
    m_output.closure = std::move(closure);
}

void ClientTransport::sayFarewell(Time now) {
    for (int copy = 0; copy < 2; ++copy) {
        m_channel->outbox().sendUnnumbered({.disconnect = true}, now);
    }
    --m_farewellsLeft;
    m_nextBeat = now + farewellInterval;
}

void ClientTransport::post(Port port, Bytes datagram) {
    ++m_traffic.packetsSent;
    m_traffic.bytesSent += datagram.size();
    m_output.datagrams.push_back({port, std::move(datagram)});
}

void ClientTransport::postChannelsDatagrams() {
    for (Bytes& datagram : m_channel->outbox().takeDatagrams()) {
        post(Port::First, std::move(datagram));
    }
}

TransportOutput ClientTransport::takeOutput() {
    if (m_channel) {
        postChannelsDatagrams();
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
