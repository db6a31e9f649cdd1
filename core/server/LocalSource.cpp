#include "core/server/LocalSource.h"

#include "core/base/Error.h"
#include "core/server/Server.h"
#include "core/session/LiveSource.h"

#include <QEventLoop>

#include <future>
#include <thread>

namespace ps::server {
namespace {

net::Credentials localPlayer() {
    return {"wanderer", "local"};
}

class SimulatedSource : public session::Source {
public:
    explicit SimulatedSource(const HostedWorld& hosted) : m_game(hosted, deliverer(), deliverer()) {}

    Traits traits() const override { return {.clock = Clock::Simulated}; }
    std::string name() const override { return "Local server, on simulated time"; }
    void start() override { m_game.connect(m_session, localPlayer()); }
    void send(const net::Message& message) override { m_game.receive(m_session, message); }
    void tick() override { m_game.tick(); }

private:
    ServerState::Deliver deliverer() {
        return [this](net::SessionId, const net::Message& message) { emit received(message); };
    }

    net::SessionId m_session{1};
    GameServer m_game;
};

/// A Server on a thread of its own and a free loopback port.
class ServerThread {
public:
    explicit ServerThread(const HostedWorld& hosted) {
        // Only the binding of two sockets is waited for, as the port is needed to connect.
        std::promise<std::pair<std::uint16_t, QEventLoop*>> listening;
        std::future listened = listening.get_future();
        m_thread = std::jthread([hosted, listening = std::move(listening)]() mutable {
            QEventLoop loop;
            Server server(hosted);
            try {
                server.listener().listen(0);
            } catch (const Error&) {
                listening.set_exception(std::current_exception());
                return;
            }
            listening.set_value({server.listener().port(), &loop});
            loop.exec();
        });
        std::tie(m_port, m_loop) = listened.get();
    }
    ServerThread(const ServerThread&) = delete;
    ServerThread& operator=(const ServerThread&) = delete;
    ~ServerThread() { QMetaObject::invokeMethod(m_loop, "quit", Qt::QueuedConnection); }

    net::ServerAddress address() const { return {"127.0.0.1", m_port}; }

private:
    std::uint16_t m_port = 0;
    QEventLoop* m_loop = nullptr; ///< On the thread's stack.
    std::jthread m_thread;
};

class LoopbackSource : public session::LiveSource {
public:
    explicit LoopbackSource(std::unique_ptr<ServerThread> server)
        : LiveSource(server->address(), localPlayer()), m_server(std::move(server)) {}

    Traits traits() const override { return {.clock = Clock::Real, .wire = Wire::OwnServer}; }
    std::string name() const override { return "Local server"; }

private:
    std::unique_ptr<ServerThread> m_server;
};

} // namespace

std::unique_ptr<session::Source> loopbackSource(const HostedWorld& hosted) {
    return std::make_unique<LoopbackSource>(std::make_unique<ServerThread>(hosted));
}

std::unique_ptr<session::Source> simulatedSource(const HostedWorld& hosted) {
    return std::make_unique<SimulatedSource>(hosted);
}

} // namespace ps::server
