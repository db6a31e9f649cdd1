#include "core/base/QtText.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/link/GameSocket.h"
#include "core/net/messages/Chat.h"
#include "core/net/transport/Checksums.h"
#include "core/net/transport/Packet.h"
#include "core/server/Server.h"
#include "core/session/LiveSource.h"
#include "core/session/ProxySource.h"
#include "tests/support/Compare.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <algorithm>

namespace ps::test {
namespace {

/// The local server, with a watching session in front of it.
struct ProxiedServer {
    ProxiedServer() {
        QObject::connect(&server.listener(), &net::Listener::received,
                         [this](net::SessionId, const net::Message& message) { heard.push_back(message); });
    }

    std::unique_ptr<session::Source> makeProxy() {
        server.listener().listen(0);
        return std::make_unique<session::ProxySource>(
            session::ProxyOptions{.server = {"127.0.0.1", server.listener().port()}});
    }

    session::ProxySource& proxy() { return static_cast<session::ProxySource&>(watcher.session.source()); }
    net::ServerAddress address() { return {"127.0.0.1", proxy().port()}; }

    std::unique_ptr<session::Source> client(const char* account, const char* password = "made-up-word") {
        return std::make_unique<session::LiveSource>(address(), net::Credentials{account, password});
    }

    bool until(const std::function<bool()>& done) { return watcher.session.runUntil(done); }

    std::vector<std::string> speechHeard() const {
        std::vector<std::string> lines;
        for (const net::Message& message : heard) {
            if (const auto* const talk = message.as<net::Talk>()) {
                lines.push_back(talk->text);
            }
        }
        return lines;
    }

    bool trafficHolds(std::string_view text) {
        return std::ranges::any_of(proxy().traffic(), [text](const net::Datagram& one) {
            return std::string(one.bytes.begin(), one.bytes.end()).find(text) != std::string::npos;
        });
    }

    std::vector<net::Message> heard;
    server::Server server{{demoAssets(), demo::demoPopulation(), demoPlace("Town green")}};
    Scripted watcher{makeProxy()};
};

} // namespace

class ProxyTest : public QObject {
    Q_OBJECT

private slots:
    void clientsAreWatchedOneAfterAnother() {
        ProxiedServer rig;
        for (const char* const account : {"ann", "ben"}) {
            {
                Scripted play(rig.client(account));
                QCOMPARE(play.run("teleport 0x8C0401AD; wait; expect cell 0x8C0401AD"), "");
                QVERIFY(rig.until([&] { return rig.watcher.state().position().cell == CellId(0x8C0401AD); }));
                QVERIFY(rig.watcher.state().player.id == play.state().player.id);
                QVERIFY(Scripted(rig.client("cat")).run("where").contains("one at a time"));
                QCOMPARE(play.run("say still here"), "");
            }
            QVERIFY(rig.until([&] { return rig.watcher.state().login.phase == client::Login::Phase::Closed; }));
        }
    }

    void aPauseHoldsMessagesAndAStepForwardsOne() {
        ProxiedServer rig;
        Scripted play(rig.client("ann"));
        QCOMPARE(play.run("say first"), "");
        rig.watcher.session.pause();
        for (const char* const text : {"second", "third"}) {
            play.session.source().send(net::Message::from(net::Talk{text}));
        }
        const auto waits = [&](std::string_view text) {
            return rig.watcher.session.findWaiting([text](const client::Event& event) {
                const auto* const held = event.as<client::event::Message>();
                return held != nullptr && held->message.is<net::Talk>() && held->message.as<net::Talk>()->text == text;
            }) != nullptr;
        };
        QVERIFY(play.session.runUntil([&] { return waits("third"); }));
        QCOMPARE(rig.speechHeard(), std::vector<std::string>{"first"});
        while (waits("second")) {
            rig.watcher.session.stepEvent();
        }
        QVERIFY(play.session.runUntil([&] { return rig.speechHeard().size() > 1; }));
        QVERIFY(waits("third") && !play.hasHeard("second"));
        rig.watcher.session.resume();
        QVERIFY(play.session.runUntil([&] { return play.hasHeard("third"); }));
    }

    void theNextMessageOfANameIsDroppedOrDelayed() {
        ProxiedServer rig;
        Scripted play(rig.client("ann"));
        QCOMPARE(play.run("where"), "");
        rig.watcher.console.run("intercept drop talk");
        rig.watcher.console.run("intercept delay Talk 30");
        for (const char* const text : {"dropped", "delayed", "prompt"}) {
            play.session.source().send(net::Message::from(net::Talk{text}));
        }
        QVERIFY(play.session.runUntil([&] { return play.hasHeard("delayed"); }));
        QCOMPARE(rig.speechHeard(), (std::vector<std::string>{"prompt", "delayed"}));
        QVERIFY(rig.proxy().interceptions().empty());
        QVERIFY(play.run("intercept drop Talk").contains("only a proxy"));
    }

    void messagesKeepTheirBytesAndQueueAndOnlyTheServerSeesAPassword() {
        ProxiedServer rig;
        const net::Message secret = net::Message::decode(
            net::Direction::ToServer,
            net::Message::from(net::Talk{"@passwd old brand-new"}).withActionCounter(77).bytes(), net::Queue::Control);
        net::ServerLink link;
        link.connectTo(rig.address(), {"ann", "made-up-word"});
        link.forward(secret);
        QVERIFY(rig.until([&] { return !rig.heard.empty() && rig.trafficHolds("@passwd"); }));
        QVERIFY(rig.heard.front() == secret && rig.heard.front().queue() == net::Queue::Control);
        QVERIFY(!rig.trafficHolds("brand-new") && !rig.trafficHolds("made-up-word"));

        net::GameSocket older;
        QVERIFY(older.bindTo({0x7F000001, 0}));
        older.sendTo({0x7F000001, rig.proxy().port()},
                     net::encodePacket({.login = net::LoginRequest{.authType = net::LoginRequest::byJoinedPassword,
                                                                   .account = "quillon",
                                                                   .password = "sesame"}}));
        QVERIFY(rig.until([&] { return rig.trafficHolds("quillon"); }));
        QVERIFY(!rig.trafficHolds("sesame"));
    }

    void theServersClockAndItsRefusalReachTheClient() {
        ProxiedServer rig;
        net::SessionId visitor;
        std::string logged;
        net::Listener& listener = rig.server.listener();
        QObject::connect(&listener, &net::Listener::loggedIn, [&](net::SessionId id) { visitor = id; });
        QObject::connect(&listener, &net::Listener::closed,
                         [&](net::SessionId, const net::Closure& why) { logged = why.reason; });
        Scripted play(rig.client("ann"));
        QCOMPARE(play.run("where"), "");
        listener.setClock(visitor, 5000);
        QVERIFY(rig.until([&] { return play.session.source().figures()->serverTime.value_or(0) < 5100; }));
        QVERIFY(play.session.source().figures()->serverTime >= 5000);

        listener.boot(visitor, " because it is resting");
        QVERIFY(rig.until([&] { return play.state().login.phase == client::Login::Phase::Closed && !logged.empty(); }));
        QCOMPARE(play.state().login.problem, "The server ended the session because it is resting.");
    }

    void theOriginalClientsHeadersAndFarewellAreUnderstood() {
        ProxiedServer rig;
        bool serverSawItLeave = false;
        QObject::connect(&rig.server.listener(), &net::Listener::closed, [&] { serverSawItLeave = true; });
        const net::Endpoint first{0x7F000001, rig.proxy().port()};
        const net::Endpoint second{first.address, static_cast<std::uint16_t>(first.port + 1)};
        net::GameSocket socket;
        QVERIFY(socket.bindTo({first.address, 0}));
        socket.sendTo(first, net::encodePacket({.login = net::LoginRequest{.account = "ann", .password = "word"}}));
        QVERIFY(rig.until([&] { return socket.hasPendingDatagrams(); }));
        const net::Datagram answer = socket.takeDatagrams().at(0);
        QVERIFY(answer.from == first);
        const net::ConnectRequest terms = net::decodePacket(answer.bytes).value().packet.connectRequest.value();
        const auto id = static_cast<std::uint16_t>(terms.clientId);
        net::KeyStream keys(terms.clientSeed);
        socket.sendTo(second, net::encodePacket({.senderId = id, .connectResponse = terms.cookie}));

        const net::Message talk = net::Message::from(net::Talk{"hail"});
        const net::Packet crowded{.sequence = 2,
                                  .senderId = id,
                                  .keyed = true,
                                  .ack = 1,
                                  .timeSync = 1000.0,
                                  .echoRequest = 1.0F,
                                  .flow = net::FlowReport{52, 1},
                                  .fragments = {{1, 0x03000001, 1, 0, talk.queue(), talk.bytes()}}};
        socket.sendTo(first, net::encodePacket(crowded, keys.next()));
        QVERIFY(rig.until([&] { return !rig.speechHeard().empty(); }));

        const net::Packet farewell{.sequence = 3, .senderId = id, .keyed = true, .retail = {.errorDisconnect = 0}};
        socket.sendTo(first, net::encodePacket(farewell, keys.next()));
        QVERIFY(rig.until([&] { return serverSawItLeave; }));
        QCOMPARE(rig.watcher.state().login.problem, ""); // and not that it went silent
    }

    void aProxyCannotLeadToItself() {
        PS_VERIFY_ERROR(session::ProxySource({.port = 7101, .server = {"localhost", 7100}}), "overlap");
    }

    void aFullTrafficLogKeepsItsBeginningAndSaysSoOnce() {
        net::TrafficLog log(1);
        const std::vector half{net::Datagram{.bytes = Bytes(600'000)}};
        QVERIFY(!log.keep(half));
        QVERIFY(log.keep(half).value().find("1 MiB") != std::string::npos);
        QVERIFY(!log.keep(half));
        QCOMPARE(log.datagrams().size(), 2U);
    }
};
PS_TEST_SUITE(ProxyTest)

} // namespace ps::test

#include "ProxyTest.moc"
