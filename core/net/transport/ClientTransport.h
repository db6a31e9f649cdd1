#pragma once

#include "core/net/transport/Channel.h"
#include "core/net/transport/FollowUps.h"
#include "core/net/transport/LoginAttempt.h"

namespace ps::net {

/// The client's end of a connection, as a state machine: datagrams and time go in, and TransportOutput comes out.
class ClientTransport {
public:
    /// `server` names the server in explanations. `timestamp` tells this login from another by the same socket.
    /// Throws Error if the credentials cannot be sent.
    ClientTransport(std::string server, const Credentials& credentials, std::uint32_t timestamp, Time now);

    void receive(Port from, ByteView datagram, Time now);

    /// Held until the handshake has ended and advance() is called. Actions are given their counter.
    void send(const Message& message);

    /// Likewise, but byte for byte: for another client's messages.
    void forward(const Message& message);

    /// Call it after send(), and every 50 ms or so.
    void advance(Time now);

    /// Sends what is queued, then tells the server.
    void disconnect(Time now);

    TransportOutput takeOutput();
    LinkFigures figures() const;
    bool closed() const { return m_stage == Stage::Closed; }

    /// Nothing answers a disconnection, so advance() repeats it for a moment after closing.
    bool hasMoreToSend() const { return m_farewellsLeft > 0; }

private:
    enum class Stage { LoggingIn, Responding, Connected, Closed };

    void receiveHandshake(const ReceivedPacket& received, Time now);
    void respondTo(const ConnectRequest& request, Time now);
    void takeLoginError(std::uint64_t error, Time now);
    void closeRefused(const Message& refusal, Time now);
    void startOver(Time now);
    void receiveInSession(const ReceivedPacket& received, Time now);
    void noteClocks(const Packet& packet, Time now);
    void handOver(const Message& message, Time now);
    void advanceHandshake(Time now);
    std::string explainNoHandshake() const;
    void advanceSession(Time now);
    void sendHeartbeat(Time now);
    void sayFarewell(Time now);
    void enter(Stage stage, Time now);
    void close(Closure closure, Time now);
    void post(Port port, Bytes datagram);
    void postChannelsDatagrams();
    float echoClock(Time now) const;

    std::string m_server;
    LoginAttempt m_login;
    ConnectRequest m_handshake;
    std::optional<Channel> m_channel;
    FollowUps m_followUps;
    std::vector<Message> m_unsent;
    std::uint32_t m_actions = 0;
    std::optional<std::string> m_lastRefusal; ///< Explains a disconnection that follows it.
    Stage m_stage = Stage::LoggingIn;
    Time m_stageBegan;
    Time m_lastHeard;
    Time m_silenceEnded{}; ///< Echoes from before it measure the silence, not the link.
    Time m_nextBeat;
    Time m_nextKeepAlive{};
    int m_farewellsLeft = 0;
    LinkFigures m_traffic; ///< What the channel does not see.
    TransportOutput m_output;
};

} // namespace ps::net
