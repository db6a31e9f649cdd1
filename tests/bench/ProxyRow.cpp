#include "core/base/Error.h"
#include "core/net/link/ListenerThread.h"
#include "core/net/messages/Login.h"
#include "core/session/ProxySource.h"
#include "core/session/Session.h"
#include "tests/bench/LiveWindow.h"
#include "tests/bench/Rows.h"
#include "tests/bench/Sites.h"

#include <QEventLoop>
#include <QTimer>

namespace ps::bench {
namespace {

/// Runs Qt's event loop until `sender` emits that signal.
template <class Sender, class Signal>
void await(const Sender& sender, Signal signal) {
    QEventLoop loop;
    QObject::connect(&sender, signal, &loop, &QEventLoop::quit);
    QTimer::singleShot(std::chrono::seconds(10), &loop, [&loop] { loop.exit(1); });
    if (loop.exec() != 0) {
        throw Error("nothing came within 10 seconds");
    }
}

/// From when a client sends a message to `port` until `server` has it.
Samples travelTimes(const net::Listener& server, std::uint16_t port) {
    net::ServerLink client;
    client.connectTo({"127.0.0.1", port}, {"bench", "made-up-word"});
    await(server, &net::Listener::loggedIn);
    passTime(0.2);
    Samples times;
    while (times.size() < 1000) {
        times.add(timeOnce([&] {
            client.send(net::Message::from(net::PingRequest{}));
            await(server, &net::Listener::received);
        }));
        passTime(0.003);
    }
    return times;
}

} // namespace

void measureProxy(const Run& run) {
    net::Listener server;
    server.listen(0);
    const double direct = travelTimes(server, server.port()).median();

    auto source = std::make_unique<session::ProxySource>(session::ProxyOptions{.server = {"127.0.0.1", server.port()}});
    const std::uint16_t port = source->port();
    const session::Session watcher(openAssets(run.folder), std::move(source));
    const Samples proxied = travelTimes(server, port);
    run.table.print("A message's way through the proxy", proxied, Unit::Seconds);
    run.table.print("  its 99th percentile, less the median without it", proxied.percentile(99) - direct, Unit::Seconds,
                    Target{1e-3});
}

} // namespace ps::bench
