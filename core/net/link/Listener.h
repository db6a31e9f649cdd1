#pragma once

#include "core/net/link/LinkTypes.h"

#include <QObject>

namespace ps::net {

/// One client of a Listener. Never used twice.
using SessionId = Id<struct SessionIdTag>;

/// A server's two sockets and the transport of all its clients, with ACE's habits. It runs on its own object's thread.
class Listener : public QObject {
    Q_OBJECT

public:
    explicit Listener(QObject* parent = nullptr);

    /// Disconnects every client, without signals.
    ~Listener() override;

    /// Binds `port` and the next, or any free pair for 0. Throws an Error that names the cause.
    void listen(std::uint16_t port, const std::string& address = "127.0.0.1");

    /// The first of the two.
    std::uint16_t port() const;

    // These do nothing for a session that has ended, and never emit a signal before they return.

    /// Reliable and in order. Events go as they are: see Message::withEventHeader().
    void send(SessionId session, const Message& message);

    /// Ends a session with a last message, such as CharacterError or AccountBoot. closed() follows.
    void refuse(SessionId session, const Message& lastMessage);

    /// Refuses with AccountBoot. `reason` ends a sentence: " because the password is wrong".
    void boot(SessionId session, const std::string& reason);

    /// Ends a session once what was sent has had its chance to arrive. closed() follows.
    void finish(SessionId session);

    /// The game's clock for that session, in place of this computer's.
    void setClock(SessionId session, double seconds);

    /// For every client.
    void setFaults(const LinkFaults& faults);

signals:
    /// A client has finished the handshake. Answer with send() or refuse().
    void loggedIn(ps::net::SessionId session, const ps::net::Credentials& credentials);

    void received(ps::net::SessionId session, const ps::net::Message& message);

    /// Once for each session that logged in.
    void closed(ps::net::SessionId session, const ps::net::Closure& closure);

    /// For one that did not get that far.
    void handshakeFailed(const std::string& account, const ps::net::Closure& closure);

    /// The game's packets in both directions, with passwords blanked, for a traffic log.
    void datagramsPassed(const std::vector<ps::net::Datagram>& datagrams);

private:
    struct Sockets;
    std::unique_ptr<Sockets> m_sockets;
};

} // namespace ps::net
