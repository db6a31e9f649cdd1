#pragma once

#include "core/net/transport/Channel.h"

namespace ps::net {

/// A server's end of one connection, as a state machine, with ACE's habits and limits.
class ServerTransport {
public:
    /// Answers a login with `handshake`, whose cookie and seeds should be random, or refuses its version.
    ServerTransport(LoginRequest login, const ConnectRequest& handshake, Time now);

    void receive(Port at, const ReceivedPacket& received, Time now);

    /// Held until advance() is called.
    void send(const Message& message);

    /// Closes once the message has had its chance to arrive. Nothing more is sent or handed over.
    void refuse(const Message& lastMessage, Time now);

    /// Likewise, with no last message.
    void finish(Time now);

    /// Sets the game's clock, and tells the client.
    void setClock(double seconds, Time now);

    /// Call it after send(), and every 50 ms or so.
    void advance(Time now);

    /// Sends what is queued, then tells the client.
    void disconnect(Time now);

    TransportOutput takeOutput();
    const LoginRequest& login() const { return m_login; }
    std::uint64_t cookie() const { return m_handshake.cookie; }

private:
    enum class Stage { AwaitingResponse, Connected, Refusing, Closed };

    void receiveInSession(const ReceivedPacket& received, Time now);
    void answerEchoes(Time now);
    void advanceSession(Time now);
    void refuseVersion();
    void close(Closure::Cause cause, std::string reason);
    double clock(Time now) const;

    LoginRequest m_login;
    ConnectRequest m_handshake;
    Channel m_channel;
    Stage m_stage = Stage::AwaitingResponse;
    std::string m_refusal = "The server ended the session.";
    Time m_began;    ///< When the handshake's clock was read.
    Time m_deadline; ///< When the present stage runs out of patience.
    Time m_nextAck{};
    Time m_nextTimeSync{};
    std::map<std::uint32_t, float> m_echoRequests; ///< By packet. Each waits for the packets before it.
    TransportOutput m_output;
};

} // namespace ps::net
