#include "core/sandbox/server/LocalSource.h"

#include "core/base/Error.h"
#include "core/sandbox/server/Server.h"
#include "core/session/LiveSource.h"

#include <QEventLoop>

#include <future>
#include <thread>

namespace ps::sandbox {
namespace {

net::Credentials localPlayer() {
    return {"wanderer", "local"};
}

class SimulatedSource : public session::Source {
public:
    SimulatedSource(const std::shared_ptr<const world::Assets>& assets, const Position& start)
        : m_realm(assets, start, deliverer(), deliverer()) {}

    Kind kind() const override { return Kind::Simulation; }
    std::string name() const override { return "Local server, on simulated time"; }
    void start() override { m_realm.connect(m_session, localPlayer()); }
    void send(const net::Message& message) override { m_realm.receive(m_session, message); }
    void tick() override { m_realm.tick(); }

private:
    Commons::Deliver deliverer() {
        return [this](net::SessionId, const net::Message& message) { emit received(message); };
    }

    net::SessionId m_session{1};
    Realm m_realm;
};

/// A Server on a thread of its own and a free loopback port.
class ServerThread {
public:
    ServerThread(const std::shared_ptr<const world::Assets>& assets, const Position& start) {
        // Only the binding of two sockets is waited for, as the port is needed to connect.
        std::promise<std::pair<std::uint16_t, QEventLoop*>> listening;
        std::future listened = listening.get_future();
        m_thread = std::jthread([assets, start, listening = std::move(listening)]() mutable {
            QEventLoop loop;
            Server server(assets, start);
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

    Kind kind() const override { return Kind::LocalServer; }
    std::string name() const override { return "Local server"; }

private:
    std::unique_ptr<ServerThread> m_server;
};

} // namespace

std::unique_ptr<session::Source> loopbackSource(const std::shared_ptr<const world::Assets>& assets,
                                                const std::optional<Location>& start) {
    return std::make_unique<LoopbackSource>(std::make_unique<ServerThread>(assets, startingPosition(*assets, start)));
}

std::unique_ptr<session::Source> simulatedSource(const std::shared_ptr<const world::Assets>& assets,
                                                 const std::optional<Location>& start) {
    return std::make_unique<SimulatedSource>(assets, startingPosition(*assets, start));
}

} // namespace ps::sandbox
