#include "core/net/link/Listener.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/Passwords.h"
#include "core/net/link/AwakeClock.h"
#include "core/net/link/FaultyLine.h"
#include "core/net/link/GameSocket.h"
#include "core/net/messages/Login.h"
#include "core/net/transport/ServerTransport.h"

#include <QMetaMethod>
#include <QRandomGenerator>
#include <QTimer>

#include <algorithm>

namespace ps::net {
namespace {

constexpr std::size_t mostSessions = 256;

/// ACE counts game time from about this long after 1970.
constexpr std::chrono::seconds gameEpoch{1'485'882'000};

struct ListenerSession {
    ServerTransport transport;
    Endpoint client;  ///< The socket that logged in.
    Endpoint replyTo; ///< Where the ConnectResponse came from.
    bool announced = false;
    bool replaced = false; ///< Its socket has logged in again.
};

ConnectRequest newHandshake(SessionId session) {
    QRandomGenerator& random = *QRandomGenerator::system();
    return {.serverTime = std::chrono::duration<double>(wallClockNow() - gameEpoch).count(),
            .cookie = random.generate64(),
            .clientId = static_cast<std::uint16_t>(session.value),
            .serverSeed = random.generate(),
            .clientSeed = random.generate()};
}

} // namespace

struct Listener::Sockets {
    /// Qt's objects are children of the listener, so that they follow it to another thread.
    explicit Sockets(Listener& owner) : listener(owner), timer(&owner) {
        timer.setSingleShot(true);
        connect(&timer, &QTimer::timeout, &owner, [this] { pump(); });
        for (GameSocket* const socket : {&first, &second}) {
            socket->setParent(&owner);
            connect(socket, &QUdpSocket::readyRead, &owner, [this] { timer.start(0); });
        }
    }

    /// The reason if it fails.
    std::optional<QString> bindPair(const Endpoint& wanted) {
        first.close();
        second.close();
        if (!first.bindTo(wanted)) {
            return first.errorString();
        }
        const auto next = static_cast<std::uint16_t>(first.localPort() + 1);
        if (next == 0 || !second.bindTo({wanted.address, next})) {
            first.close();
            return next == 0 ? "there is no port after it" : second.errorString();
        }
        return std::nullopt;
    }

    ServerTransport* transportFor(SessionId id) {
        const auto found = sessions.find(id);
        if (found == sessions.end()) {
            return nullptr;
        }
        timer.start(0);
        return &found->second.transport;
    }

    void receiveAtFirst(const Endpoint& from, const ReceivedPacket& received, Time now) {
        const auto found = std::ranges::find_if(
            sessions, [&](const auto& entry) { return entry.second.client == from && !entry.second.replaced; });
        const std::optional<LoginRequest>& login = received.packet.login;
        if (found != sessions.end() && (!login || *login == found->second.transport.login())) {
            found->second.transport.receive(Port::First, received, now);
            return;
        }
        if (!login || received.key() != 0 || sessions.size() >= mostSessions) {
            return;
        }
        if (found != sessions.end()) {
            found->second.replaced = true;
        }
        const SessionId id(++sessionsMade);
        sessions.emplace(id, ListenerSession{ServerTransport(*login, newHandshake(id), now), from, from});
    }

    void receiveAtSecond(const Endpoint& from, const ReceivedPacket& received, Time now) {
        for (auto& [id, session] : sessions) {
            if (!session.announced && received.packet.connectResponse == session.transport.cookie()) {
                session.replyTo = from;
                session.transport.receive(Port::Second, received, now);
            }
        }
    }

    void note(const Datagram& datagram) {
        if (listener.isSignalConnected(QMetaMethod::fromSignal(&Listener::datagramsPassed))) {
            passed.push_back({wallClockNow(), datagram.from, datagram.to, withoutPassword(datagram.bytes)});
        }
    }

    void receiveAll(Time now) {
        for (GameSocket* const socket : {&second, &first}) {
            for (const Datagram& datagram : socket->takeDatagrams()) {
                inward.put(datagram, now);
            }
        }
        for (const Datagram& datagram : inward.take(now)) {
            const std::optional<ReceivedPacket> received = decodePacket(datagram.bytes);
            if (!received) {
                continue; // and stays out of the log, since a password in it could not be blanked
            }
            note(datagram);
            if (datagram.to == second.local()) {
                receiveAtSecond(datagram.from, *received, now);
            } else {
                receiveAtFirst(datagram.from, *received, now);
            }
        }
    }

    void sendDue(Time now) {
        for (const Datagram& datagram : outward.take(now)) {
            (datagram.from == first.local() ? first : second).sendTo(datagram.to, datagram.bytes);
        }
    }

    TransportOutput transmit(ListenerSession& session, Time now) {
        TransportOutput output = session.transport.takeOutput();
        if (session.replaced) {
            output.datagrams.clear(); // They would reach the new session.
        }
        for (const auto& [port, bytes] : output.datagrams) {
            const Datagram datagram = port == Port::First ? Datagram{{}, first.local(), session.client, bytes}
                                                          : Datagram{{}, second.local(), session.replyTo, bytes};
            note(datagram);
            outward.put(datagram, now);
        }
        sendDue(now);
        return output;
    }

    void serve(SessionId id, Time now) {
        ListenerSession& session = sessions.at(id);
        if (session.replaced) {
            session.transport.disconnect(now);
        }
        session.transport.advance(now);
        const TransportOutput output = transmit(session, now);
        session.announced = session.announced || output.connected;
        const bool announced = session.announced;
        const Credentials credentials =
            output.connected || output.closure
                ? Credentials{session.transport.login().account, session.transport.login().password}
                : Credentials{};
        if (output.closure) {
            sessions.erase(id);
        }
        if (output.connected) {
            emit listener.loggedIn(id, credentials);
        }
        for (const Message& message : output.messages) {
            emit listener.received(id, message);
        }
        if (output.closure && announced) {
            emit listener.closed(id, *output.closure);
        } else if (output.closure) {
            emit listener.handshakeFailed(credentials.account, *output.closure);
        }
    }

    void pump() {
        const Time now = clock.read();
        receiveAll(now);
        sendDue(now);
        if (!sessions.empty() || !inward.empty() || !outward.empty()) {
            timer.start(transportTick);
        }
        // Serving a session may erase it.
        for (auto next = sessions.begin(); next != sessions.end();) {
            const SessionId id = next->first;
            serve(id, now);
            next = sessions.upper_bound(id);
        }
        if (!passed.empty()) {
            emit listener.datagramsPassed(std::exchange(passed, {}));
        }
    }

    Listener& listener;
    AwakeClock clock;
    QTimer timer;
    GameSocket first;
    GameSocket second;
    FaultyLine inward;
    FaultyLine outward;
    std::vector<Datagram> passed; ///< Since they were last announced.
    std::map<SessionId, ListenerSession> sessions;
    std::uint32_t sessionsMade = 0;
};

Listener::Listener(QObject* parent) : QObject(parent), m_sockets(std::make_unique<Sockets>(*this)) {}

Listener::~Listener() {
    setFaults({});
    for (auto& [id, session] : m_sockets->sessions) {
        session.transport.disconnect(m_sockets->clock.read());
        m_sockets->transmit(session, Time::max());
    }
}

void Listener::listen(std::uint16_t port, const std::string& address) {
    const QHostAddress host(qstr(address));
    if (host.protocol() != QAbstractSocket::IPv4Protocol) {
        throw Error("cannot listen on \"{}\": it is not an IPv4 address", plainText(address));
    }
    constexpr int triesForFreePair = 100;
    std::optional<QString> problem;
    for (int tries = port == 0 ? triesForFreePair : 1; tries > 0; --tries) {
        problem = m_sockets->bindPair({host.toIPv4Address(), port});
        if (!problem) {
            return;
        }
    }
    throw Error("cannot listen on {}, UDP {}: {}", address,
                port == 0 ? "any two ports" : fmt::format("ports {} and {}", port, port + 1), *problem);
}

std::uint16_t Listener::port() const {
    return m_sockets->first.localPort();
}

void Listener::send(SessionId session, const Message& message) {
    if (ServerTransport* const transport = m_sockets->transportFor(session)) {
        transport->send(message);
    }
}

void Listener::refuse(SessionId session, const Message& lastMessage) {
    if (ServerTransport* const transport = m_sockets->transportFor(session)) {
        transport->refuse(lastMessage, m_sockets->clock.read());
    }
}

void Listener::finish(SessionId session) {
    if (ServerTransport* const transport = m_sockets->transportFor(session)) {
        transport->finish(m_sockets->clock.read());
    }
}

void Listener::setClock(SessionId session, double seconds) {
    if (ServerTransport* const transport = m_sockets->transportFor(session)) {
        transport->setClock(seconds, m_sockets->clock.read());
    }
}

void Listener::setFaults(const LinkFaults& faults) {
    LinkFaults other = faults;
    other.seed = ~faults.seed;
    m_sockets->inward.setFaults(faults);
    m_sockets->outward.setFaults(other);
}

void Listener::boot(SessionId session, const std::string& reason) {
    refuse(session, Message::from(AccountBoot{reason}));
}

} // namespace ps::net
