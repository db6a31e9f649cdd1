#pragma once

#include "core/base/Envelope.h"
#include "core/net/link/ServerLink.h"

#include <variant>

class QHostAddress;

namespace ps::net {

struct OutgoingDatagram;

/// From a ServerLink to its worker.
struct LinkOrder {
    struct Connect {
        int attempt = 0;
        ServerAddress server;
        Credentials credentials;
    };
    struct Forward {
        Message message;
    };
    struct Close {};
    struct Stop {};

    std::variant<Connect, Close, Stop, Message, Forward, LinkFaults> what;
};

/// From the worker to its ServerLink.
struct LinkReport {
    int attempt = 0;
    std::vector<Datagram> datagrams;
    bool connected = false;
    std::vector<Message> messages;
    std::optional<LinkFigures> figures;
    std::optional<Closure> closure;
};

/// The half of a ServerLink that lives on the network thread, with the socket and the transport.
class LinkWorker : public QObject {
    Q_OBJECT

public:
    LinkWorker();
    ~LinkWorker() override;

signals:
    /// Emitted by the ServerLink, on its own thread.
    void ordered(const ps::Envelope<ps::net::LinkOrder>& order);

    void reported(const ps::Envelope<ps::net::LinkReport>& report);

private:
    struct Connection;

    void obey(const Envelope<LinkOrder>& order);
    void begin(const LinkOrder::Connect& order);
    void open(const QList<QHostAddress>& addresses);
    bool bindSocket();
    void setFaults(const LinkFaults& faults);
    void close();
    void fail(std::string reason);
    void receive(LinkReport& report, Time now);
    void transmit(std::vector<OutgoingDatagram> datagrams, LinkReport& report, Time now);
    void finishSending(LinkReport& report, Time now);
    void pump();

    LinkFaults m_faults;
    std::unique_ptr<Connection> m_connection;
};

} // namespace ps::net
