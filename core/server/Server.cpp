#include "core/server/Server.h"

#include "core/base/Error.h"
#include "core/physics/Body.h"
#include "core/world/Assets.h"
#include "core/world/Calendar.h"

#include <chrono>

namespace ps::server {

Server::Server(const HostedWorld& hosted)
    : m_game(
          hosted, [this](net::SessionId session, const net::Message& message) { m_listener.send(session, message); },
          [this](net::SessionId session, const net::Message& message) { m_listener.refuse(session, message); }) {
    const auto receive = [this](net::SessionId session, const net::Message& message) {
        try {
            m_game.receive(session, message);
        } catch (const Error& error) { // such as a text too long to pass on
            m_listener.boot(session, fmt::format(" because {}", error.what()));
        }
    };
    QObject::connect(&m_listener, &net::Listener::received, &m_ticker, receive);
    const auto admit = [this, morning = world::fineMorning(hosted.assets->region()),
                        began = std::chrono::steady_clock::now()](net::SessionId session, const net::Credentials& who) {
        const std::chrono::duration<double> uptime = std::chrono::steady_clock::now() - began;
        m_listener.setClock(session, morning + uptime.count());
        m_game.connect(session, who);
    };
    QObject::connect(&m_listener, &net::Listener::loggedIn, &m_ticker, admit);
    QObject::connect(&m_listener, &net::Listener::closed, &m_ticker,
                     [this](net::SessionId session) { m_game.disconnect(session); });
    QObject::connect(&m_ticker, &QTimer::timeout, &m_ticker, [this] { m_game.tick(); });
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.start(1000 / physics::ticksPerSecond);
}

} // namespace ps::server
