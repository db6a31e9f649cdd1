#include "core/base/AwaitEvents.h"
#include "core/net/link/AwakeClock.h"
#include "core/net/link/Listener.h"
#include "core/net/link/ServerLink.h"
#include "core/net/messages/Chat.h"
#include "core/session/LiveSource.h"
#include "tests/support/TestSuite.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QTimer>
#include <QUdpSocket>

namespace ps::test {
namespace {

/// Handles events until it is so. False if it takes absurdly long.
bool handleEventsUntil(const std::function<bool()>& done) {
    QTimer limit;
    limit.setSingleShot(true);
    limit.start(std::chrono::seconds(60));
    while (!done() && limit.isActive()) {
        awaitEvents();
    }
    return done();
}

/// Says back whatever it is told, and boots the password "wrong".
struct EchoServer {
    EchoServer() {
        listener->listen(0);
        QObject::connect(listener.get(), &net::Listener::loggedIn,
                         [this](net::SessionId id, const net::Credentials& who) {
                             accounts[id] = who.account;
                             if (who.password == "wrong") {
                                 listener->boot(id, " because the password is wrong");
                             }
                         });
        QObject::connect(listener.get(), &net::Listener::received,
                         [this](net::SessionId id, const net::Message& message) {
                             heard.push_back(accounts[id] + ": " + message.as<net::Talk>()->text);
                             listener->send(id, net::Message::from(net::SystemChat{heard.back()}));
                         });
        QObject::connect(listener.get(), &net::Listener::closed, [this](net::SessionId id) { accounts.erase(id); });
    }

    std::map<net::SessionId, std::string> accounts;
    std::vector<std::string> heard;
    std::unique_ptr<net::Listener> listener = std::make_unique<net::Listener>();
};

struct LoopbackClient {
    LoopbackClient(std::uint16_t port, const net::Credentials& credentials) {
        QObject::connect(&link, &net::ServerLink::connected, [this] { connected = true; });
        QObject::connect(&link, &net::ServerLink::closed, [this](const net::Closure& why) { closure = why; });
        QObject::connect(&link, &net::ServerLink::figuresChanged,
                         [this](const net::LinkFigures& latest) { figures = latest; });
        QObject::connect(&link, &net::ServerLink::received, [this](const net::Message& message) {
            lines.emplace_back(message.is<net::SystemChat>() ? message.as<net::SystemChat>()->text : message.name());
        });
        QObject::connect(&link, &net::ServerLink::datagramsPassed, [this](const std::vector<net::Datagram>& passed) {
            for (const net::Datagram& datagram : passed) {
                traffic.append(datagram.bytes.begin(), datagram.bytes.end());
            }
        });
        link.connectTo({"127.0.0.1", port}, credentials);
    }

    void say(std::string text) { link.send(net::Message::from(net::Talk{std::move(text)})); }

    bool connected = false;
    std::vector<std::string> lines;
    std::string traffic;
    net::LinkFigures figures;
    std::optional<net::Closure> closure;
    net::ServerLink link;
};

} // namespace

class LoopbackTest : public QObject {
    Q_OBJECT

private slots:
    void aNightAsleepIsNoSilence() {
        using namespace std::chrono_literals;
        net::AwakeClock clock;
        const net::Time began = clock.read(100s);
        QVERIFY(clock.read(110s) == began + 10s);
        QVERIFY(clock.read(110s + 8h) == began + 10s);
        QVERIFY(clock.read(111s + 8h) == began + 11s);
    }

    void twoClientsEachHearTheirOwnAnswers() {
        EchoServer server;
        LoopbackClient first(server.listener->port(), {"ann", "made-up-word"});
        LoopbackClient second(server.listener->port(), {"bo", ""});
        first.say("one");
        second.say(std::string(3000, 'x'));
        QVERIFY(handleEventsUntil([&] { return !first.lines.empty() && !second.lines.empty(); }));
        QVERIFY(first.connected && first.lines == std::vector<std::string>{"ann: one"});
        QVERIFY(second.lines == std::vector{"bo: " + std::string(3000, 'x')});
        QVERIFY(first.traffic.find("ann") != std::string::npos && first.traffic.find("made-up") == std::string::npos);
    }

    void injectedFaultsAreMended() {
        EchoServer server;
        LoopbackClient client(server.listener->port(), {"ann", "x"});
        QVERIFY(handleEventsUntil([&] { return client.connected; }));
        client.link.setFaults(
            {.loss = 0.1, .duplication = 0.1, .delayed = 0.2, .delay = std::chrono::milliseconds(20)});
        for (int i = 0; i < 40; ++i) {
            client.say(std::to_string(i) + std::string(400, '.'));
        }
        QVERIFY(handleEventsUntil([&] { return client.lines.size() == 40 && client.figures.packetsResent > 0; }));
        QVERIFY(client.lines == server.heard && client.lines.back().starts_with("ann: 39"));
    }

    void aRefusalIsExplained() {
        EchoServer server;
        LoopbackClient client(server.listener->port(), {"ann", "wrong"});
        QVERIFY(handleEventsUntil([&] { return client.closure && server.accounts.empty(); }));
        QCOMPARE(client.closure->reason, "The server ended the session because the password is wrong.");
    }

    void destroyingEitherEndTellsTheOther() {
        EchoServer server;
        {
            LoopbackClient client(server.listener->port(), {"ann", "x"});
            QVERIFY(handleEventsUntil([&] { return client.connected; }));
            client.say("bye");
        }
        QVERIFY(handleEventsUntil([&] { return server.accounts.empty(); }));
        QVERIFY(server.heard == std::vector<std::string>{"ann: bye"});

        LoopbackClient client(server.listener->port(), {"bo", "x"});
        QVERIFY(handleEventsUntil([&] { return client.connected; }));
        server.listener.reset();
        QVERIFY(handleEventsUntil([&] { return client.closure.has_value(); }));
        QCOMPARE(client.closure->cause, net::Closure::Cause::Disconnected);
    }

    void connectingAgainDropsTheEarlierConnectionQuietly() {
        EchoServer server;
        LoopbackClient client(server.listener->port(), {"ann", "x"});
        QVERIFY(handleEventsUntil([&] { return client.connected; }));
        client.link.connectTo({"127.0.0.1", server.listener->port()}, {"bo", "x"});
        client.say("again");
        QVERIFY(handleEventsUntil([&] { return !client.lines.empty() && server.accounts.size() == 1; }));
        QVERIFY(client.lines.front() == "bo: again" && !client.closure);
        client.link.close();
        QVERIFY(handleEventsUntil([&] { return client.closure.has_value(); }));
        QCOMPARE(client.closure->cause, net::Closure::Cause::Requested);
    }

    void theLinkWorksWhileItsOwnersThreadHandlesNoEvents() {
        QUdpSocket server;
        server.setProxy(QNetworkProxy::NoProxy);
        QVERIFY(server.bind(QHostAddress::LocalHost));
        LoopbackClient client(server.localPort(), {"ann", "x"});
        QVERIFY(server.waitForReadyRead(60'000));
        const QNetworkDatagram login = server.receiveDatagram();
        // Unanswered, so the network thread repeats it.
        QVERIFY(server.waitForReadyRead(60'000));
        QCOMPARE(server.receiveDatagram().data(), login.data());
        QVERIFY(client.traffic.empty());
    }

    void onlyAServerOnLoopbackIsNotRemote() {
        QVERIFY((net::Endpoint{0x7F000001}.isLoopback()) && (net::Endpoint{0x7F050607}.isLoopback()));
        QVERIFY(!(net::Endpoint{0xC000027F}.isLoopback()) && !(net::Endpoint{0x0A000001}.isLoopback()));
        QVERIFY(session::LiveSource({"192.0.2.1"}, {"ann", "x"}).isRemote()); // never started

        EchoServer server;
        session::LiveSource source({"localhost", server.listener->port()}, {"ann", "x"});
        source.start();
        QVERIFY(handleEventsUntil([&] { return !source.traffic().empty(); }));
        QVERIFY(!source.isRemote());
    }

    void aPortInUseIsNamed() {
        EchoServer server;
        net::Listener second;
        PS_VERIFY_ERROR(second.listen(server.listener->port()), QString("ports %1 and").arg(server.listener->port()));
        PS_VERIFY_ERROR(second.listen(0, "nonsense"), "not an IPv4 address");
    }

    void addressesAreRead() {
        QVERIFY(net::parseServerAddress(" play.example:9050 ") == (net::ServerAddress{"play.example", 9050}));
        QCOMPARE(net::parseServerAddress("localhost").port, 9000);
        PS_VERIFY_ERROR(net::parseServerAddress("host:70000"), "from 1 to 65534");
        PS_VERIFY_ERROR(net::parseServerAddress("http://host:1"), "HOST:PORT");
        PS_VERIFY_ERROR(net::parseServerAddress(""), "HOST:PORT");
    }
};
PS_TEST_SUITE(LoopbackTest)

} // namespace ps::test

#include "LoopbackTest.moc"
