#pragma once

#include "core/net/link/LinkTypes.h"

#include <QObject>

namespace ps::net {

struct ServerAddress {
    std::string host;
    std::uint16_t port = defaultPort;

    bool operator==(const ServerAddress&) const = default;
};

/// Reads HOST or HOST:PORT. Throws Error otherwise.
ServerAddress parseServerAddress(std::string_view text);
std::string toString(const ServerAddress& address);

/// The client's connection to a server.
///
/// The socket lives on a network thread of its own, which goes on acknowledging whatever the owner's thread does.
/// Call this object, and receive its signals, on the owner's thread: payloads have already crossed over.
class ServerLink : public QObject {
    Q_OBJECT

public:
    explicit ServerLink(QObject* parent = nullptr);

    /// Sends what is queued and disconnects cleanly.
    ~ServerLink() override;

    /// Logs in. An earlier connection is dropped, and nothing more is heard of it.
    void connectTo(const ServerAddress& server, const Credentials& credentials);

    /// Sends what is queued and disconnects; closed() follows if there was a connection.
    void close();

    /// Reliable and in order. Actions are given their counter here.
    void send(const Message& message);

    /// Likewise, but byte for byte: for another client's messages.
    void forward(const Message& message);

    /// Holds for this connection and later ones.
    void setFaults(const LinkFaults& faults);

signals:
    /// The handshake is done. Comes before any message but a refusal.
    void connected();

    /// Each message once, in the server's order.
    void received(const ps::net::Message& message);

    /// The last signal of a connection, or of an attempt at one.
    void closed(const ps::net::Closure& closure);

    /// About once a second, and when the server tells its clock.
    void figuresChanged(const ps::net::LinkFigures& figures);

    /// Datagrams in both directions, for a traffic log.
    void datagramsPassed(const std::vector<ps::net::Datagram>& datagrams);

private:
    struct Network;
    std::unique_ptr<Network> m_network;
};

} // namespace ps::net
