#include "core/sandbox/server/Server.h"

#include "core/base/Error.h"

namespace ps::sandbox {

Server::Server(const std::shared_ptr<const world::Assets>& assets, const Position& start)
    : m_realm(
          assets, start,
          [this](net::SessionId session, const net::Message& message) { m_listener.send(session, message); },
          [this](net::SessionId session, const net::Message& message) { m_listener.refuse(session, message); }) {
    const auto receive = [this](net::SessionId session, const net::Message& message) {
        try {
            m_realm.receive(session, message);
        } catch (const Error& error) { // such as a text too long to pass on
            m_listener.boot(session, fmt::format(" because {}", error.what()));
        }
    };
    QObject::connect(&m_listener, &net::Listener::received, &m_ticker, receive);
    QObject::connect(&m_listener, &net::Listener::loggedIn, &m_ticker,
                     [this](net::SessionId session, const net::Credentials& who) { m_realm.connect(session, who); });
    QObject::connect(&m_listener, &net::Listener::closed, &m_ticker,
                     [this](net::SessionId session) { m_realm.disconnect(session); });
    QObject::connect(&m_ticker, &QTimer::timeout, &m_ticker, [this] { m_realm.tick(); });
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.start(1000 / physics::ticksPerSecond);
}

} // namespace ps::sandbox
