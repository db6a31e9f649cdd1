#include "core/net/link/LinkWorker.h"

#include "core/base/Error.h"
#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/net/Passwords.h"
#include "core/net/link/AwakeClock.h"
#include "core/net/link/FaultyLine.h"
#include "core/net/link/GameSocket.h"
#include "core/net/transport/ClientTransport.h"

#include <QHostInfo>
#include <QThread>
#include <QTimer>

#include <algorithm>

namespace ps::net {

struct LinkWorker::Connection {
    explicit Connection(const LinkOrder::Connect& order)
        : attempt(order.attempt),
          named(order.server),
          transport(toString(order.server), order.credentials,
                    static_cast<std::uint32_t>(wallClockNow().count() / 1000), clock.read()) {}

    Endpoint endpointOf(Port port) const {
        return {address, static_cast<std::uint16_t>(named.port + (port == Port::Second ? 1 : 0))};
    }

    int attempt;
    ServerAddress named;
    AwakeClock clock;
    ClientTransport transport;
    std::uint32_t address = 0; ///< Until the name is resolved.
    GameSocket socket;
    QTimer timer;
    FaultyLine inward;
    FaultyLine outward;
    Time nextFigures{};
    std::optional<double> reportedClock;
};

LinkWorker::LinkWorker() {
    connect(this, &LinkWorker::ordered, this, &LinkWorker::obey, Qt::QueuedConnection);
}

LinkWorker::~LinkWorker() = default;

void LinkWorker::obey(const Envelope<LinkOrder>& order) {
    const auto send = [this](const Message& message) {
        if (m_connection) {
            m_connection->transport.send(message);
            m_connection->timer.start(0); // After the orders that are already queued, so that they share packets.
        }
    };
    const auto forward = [this](const LinkOrder::Forward& other) {
        if (m_connection) {
            m_connection->transport.forward(other.message);
            m_connection->timer.start(0);
        }
    };
    const auto stop = [this](LinkOrder::Stop) {
        close();
        thread()->quit();
    };
    std::visit(Overloaded{[this](const LinkOrder::Connect& connection) { begin(connection); },
                          [this](LinkOrder::Close) { close(); }, stop, send, forward,
                          [this](const LinkFaults& faults) { setFaults(faults); }},
               order.open()->what);
}

void LinkWorker::begin(const LinkOrder::Connect& order) {
    close();
    try {
        m_connection = std::make_unique<Connection>(order);
    } catch (const Error& error) {
        emit reported(
            Envelope(LinkReport{.attempt = order.attempt, .closure = Closure{Closure::Cause::Refused, error.what()}}));
        return;
    }
    setFaults(m_faults);
    m_connection->timer.setSingleShot(true);
    connect(&m_connection->timer, &QTimer::timeout, this, &LinkWorker::pump, Qt::QueuedConnection);
    // Only through the timer: pump() may destroy the socket, which must not be in the middle of a signal.
    connect(&m_connection->socket, &QUdpSocket::readyRead, &m_connection->timer,
            [this] { m_connection->timer.start(0); });

    const QString host = qstr(order.server.host);
    if (const QHostAddress literal(host); !literal.isNull()) {
        open({literal});
        return;
    }
    QHostInfo::lookupHost(host, this, [this, attempt = order.attempt](const QHostInfo& info) {
        if (m_connection && m_connection->attempt == attempt) {
            open(info.addresses());
        }
    });
}

void LinkWorker::open(const QList<QHostAddress>& addresses) {
    const std::string& host = m_connection->named.host;
    const auto found = std::ranges::find(addresses, QAbstractSocket::IPv4Protocol, &QHostAddress::protocol);
    if (addresses.isEmpty()) {
        fail(fmt::format("No computer called \"{}\" could be found. Check its spelling, and your network.", host));
    } else if (found == addresses.end() || found->toIPv4Address() == 0) {
        fail(fmt::format("\"{}\" has no IPv4 address, which the game needs.", host));
    } else {
        m_connection->address = found->toIPv4Address();
        if (bindSocket()) {
            pump();
        }
    }
}

/// To a port that the system chooses. A failure ends the connection.
bool LinkWorker::bindSocket() {
    const bool loopback = m_connection->endpointOf(Port::First).isLoopback();
    m_connection->socket.close();
    if (m_connection->socket.bindTo({loopback ? QHostAddress(QHostAddress::LocalHost).toIPv4Address() : 0})) {
        return true;
    }
    fail(fmt::format("A UDP socket could not be opened: {}.", m_connection->socket.errorString()));
    return false;
}

void LinkWorker::setFaults(const LinkFaults& faults) {
    m_faults = faults;
    if (m_connection) {
        LinkFaults other = faults;
        other.seed = ~faults.seed;
        m_connection->inward.setFaults(faults);
        m_connection->outward.setFaults(other);
    }
}

void LinkWorker::close() {
    if (m_connection) {
        m_connection->transport.disconnect(m_connection->clock.read());
        pump();
    }
}

void LinkWorker::fail(std::string reason) {
    emit reported(Envelope(LinkReport{.attempt = m_connection->attempt,
                                      .closure = Closure{Closure::Cause::Unreachable, std::move(reason)}}));
    m_connection.reset();
}

void LinkWorker::receive(LinkReport& report, Time now) {
    Connection& connection = *m_connection;
    const Endpoint second = connection.endpointOf(Port::Second);
    for (const Datagram& datagram : connection.socket.takeDatagrams()) {
        if (datagram.from == connection.endpointOf(Port::First) || datagram.from == second) {
            connection.inward.put(datagram, now);
        }
    }
    for (Datagram& datagram : connection.inward.take(now)) {
        connection.transport.receive(datagram.from == second ? Port::Second : Port::First, datagram.bytes, now);
        datagram.time = wallClockNow();
        report.datagrams.push_back(std::move(datagram));
    }
}

void LinkWorker::transmit(std::vector<OutgoingDatagram> datagrams, LinkReport& report, Time now) {
    Connection& connection = *m_connection;
    for (OutgoingDatagram& outgoing : datagrams) {
        Datagram datagram{wallClockNow(), connection.socket.local(), connection.endpointOf(outgoing.port),
                          std::move(outgoing.bytes)};
        connection.outward.put(datagram, now);
        datagram.bytes = withoutPassword(std::move(datagram.bytes));
        report.datagrams.push_back(std::move(datagram));
    }
    for (const Datagram& datagram : connection.outward.take(connection.transport.closed() ? Time::max() : now)) {
        connection.socket.sendTo(datagram.to, datagram.bytes);
    }
}

/// Blocks for a few ticks, since the thread may be about to end. Only a real network loses datagrams in bursts.
void LinkWorker::finishSending(LinkReport& report, Time now) {
    ClientTransport& transport = m_connection->transport;
    while (transport.hasMoreToSend()) {
        if (!m_connection->endpointOf(Port::First).isLoopback()) {
            QThread::msleep(transportTick.count());
        }
        now += transportTick;
        transport.advance(now);
        transmit(transport.takeOutput().datagrams, report, now);
    }
}

void LinkWorker::pump() {
    if (!m_connection || (m_connection->address == 0 && !m_connection->transport.closed())) {
        return;
    }
    Connection& connection = *m_connection;
    const Time now = connection.clock.read();
    LinkReport report{.attempt = connection.attempt};
    receive(report, now);
    connection.transport.advance(now);

    TransportOutput output = connection.transport.takeOutput();
    if (output.closure) {
        connection.outward.setFaults({}); // The line will not be there to deliver what it holds back.
    }
    transmit(std::move(output.datagrams), report, now);
    finishSending(report, now);
    if (output.needsNewSocket && !output.closure) {
        connection.inward.take(Time::max()); // those were for the old one
        if (!bindSocket()) {
            return;
        }
    }

    report.connected = output.connected;
    report.messages = std::move(output.messages);
    report.closure = std::move(output.closure);
    if (const LinkFigures figures = connection.transport.figures();
        now >= connection.nextFigures || report.closure || figures.serverTime != connection.reportedClock) {
        report.figures = figures;
        connection.reportedClock = figures.serverTime;
        connection.nextFigures = std::chrono::floor<std::chrono::seconds>(now) + std::chrono::seconds(1);
    }
    if (report.closure) {
        m_connection.reset();
    } else {
        connection.timer.start(transportTick);
    }
    if (report.figures || !report.datagrams.empty()) {
        emit reported(Envelope(std::move(report)));
    }
}

} // namespace ps::net
