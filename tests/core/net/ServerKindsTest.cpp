#include "core/base/QtText.h"
#include "core/net/Passwords.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Login.h"
#include "tests/support/SimulatedLink.h"
#include "tests/support/TestSuite.h"

#include <algorithm>

namespace ps::test {
namespace {

using namespace std::chrono_literals;

std::vector<std::uint32_t> authTypesTried(const SimulatedLink& link) {
    std::vector<std::uint32_t> types;
    for (const net::Packet& packet : link.sent(net::Direction::ToServer)) {
        if (packet.login) {
            types.push_back(packet.login->authType);
        }
    }
    return types;
}

bool isUsualLogin(net::Direction /*direction*/, const net::Packet& packet) {
    return packet.login && packet.login->authType == net::LoginRequest::byPassword;
}

void answerFromFirstPort(SimulatedLink& link, const net::Packet& packet) {
    link.client.receive(net::Port::First, net::encodePacket(packet), link.now);
    link.run(25ms);
}

net::Packet crashRefusal() {
    return {.fragments = {
                {.data = net::Message::from(net::CharacterError{net::CharacterErrorCode::ServerCrashed}).bytes()}}};
}

} // namespace

/// Logging in without knowing whether the server is ACE or GDLE.
class ServerKindsTest : public QObject {
    Q_OBJECT

private slots:
    void aServerMaySendEverythingFromItsFirstPort() {
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            SimulatedLink link({.loss = 0.1, .delayed = 0.2, .seed = seed});
            link.onePort = true;
            QVERIFY(link.connect());
            std::vector<net::Message> lines;
            for (int i = 0; i < 20; ++i) {
                link.server->send(lines.emplace_back(net::Message::from(net::SystemChat{std::to_string(i)})));
                link.run(25ms);
            }
            link.run(10s);
            QVERIFY(link.atClient.messages == lines);
        }
    }

    void aFirstMessageNumberedTwoIsHandedOverAtOnceAndInOrder() {
        net::ClientTransport client("server", {"a", "b"}, 1, 0s);
        client.receive(net::Port::First, net::encodePacket({.connectRequest = SimulatedLink::handshake}), 0s);
        net::Outbox server(SimulatedLink::handshake.serverSeed, 11, 2);
        const std::vector lines{net::Message::from(net::SystemChat{std::string(600, 'a')}),
                                net::Message::from(net::SystemChat{"b"})};
        for (const net::Message& line : lines) {
            server.queue(line);
            server.flush(0s);
        }
        std::vector<Bytes> datagrams = server.takeDatagrams();
        std::ranges::reverse(datagrams);
        for (const Bytes& datagram : datagrams) {
            client.receive(net::Port::First, datagram, 0s);
        }
        QVERIFY(client.takeOutput().messages == lines);
    }

    void acesAcknowledgementFromItsFirstPortDoesNotEndTheHandshake() {
        SimulatedLink link;
        link.loses = [](net::Direction, const net::Packet& packet) { return packet.connectResponse.has_value(); };
        link.run(2s);
        answerFromFirstPort(link, {.ack = 1});
        answerFromFirstPort(link, {.sequence = 0xFFFFFFFF, .ack = 1});
        QVERIFY(!link.atClient.connected);
        link.loses = nullptr;
        QVERIFY(link.connect() && link.atServer.connected && !link.atClient.closure);
    }

    void silenceIsMetWithTheOldLoginUntilItIsAnswered() {
        SimulatedLink link;
        link.loses = isUsualLogin;
        QVERIFY(link.connect());
        link.run(20s);
        QCOMPARE(authTypesTried(link), (std::vector<std::uint32_t>{2, 2, 2, 2, 2, 1}));
        QCOMPARE(link.server->login().account, "quillon");
        QCOMPARE(link.server->login().password, "made-up-word");
    }

    void theOldLoginJoinsAccountAndPasswordAndIsBlanked() {
        const Bytes datagram =
            net::encodePacket({.login = net::LoginRequest{.authType = 1, .account = "ann", .password = "se:same"}});
        const std::string ending = std::string("\x0B\0ann:se:same", 13) + std::string(3 + 8, '\0');
        QVERIFY(std::string(datagram.begin(), datagram.end()).ends_with(ending));

        const Bytes blanked = net::withoutPassword(datagram);
        QVERIFY(std::string(blanked.begin(), blanked.end()).find("same") == std::string::npos);
        const net::ReceivedPacket read = net::decodePacket(blanked).value();
        QCOMPARE(read.key(), 0U);
        QCOMPARE(read.packet.login->account, "ann");
        QCOMPARE(read.packet.login->password, "********");
    }

    void aSlowAceThatAcknowledgesIsNeverSentTheOldLogin() {
        SimulatedLink link({.loss = 1});
        link.run(2s);
        answerFromFirstPort(link, {.ack = 1});
        link.run(15s);
        QCOMPARE(authTypesTried(link), std::vector<std::uint32_t>(8, 2));
        QVERIFY(qstr(link.atClient.closure.value().reason).contains("neither accepted nor refused"));
    }

    void acesRefusalOfTheOldLoginIsNotBlamedOnTheAccount() {
        SimulatedLink link({.loss = 1});
        link.run(11s);
        const net::Message refusal = net::Message::from(net::CharacterError{net::CharacterErrorCode::AccountInvalid});
        answerFromFirstPort(link, {.fragments = {{.data = refusal.bytes()}}});
        QVERIFY(qstr(link.atClient.closure.value().reason).endsWith("Try again."));
        QVERIFY(link.atClient.messages.empty());
    }

    void aLoginThatOurRepeatDestroyedIsMadeOnceMore_data() {
        QTest::addColumn<bool>("refuses");
        QTest::newRow("with a refusal") << true;
        QTest::newRow("in silence") << false;
    }

    void aLoginThatOurRepeatDestroyedIsMadeOnceMore() {
        QFETCH(bool, refuses);
        SimulatedLink link;
        link.loses = [](net::Direction, const net::Packet&) { return true; };
        link.run(3s);
        answerFromFirstPort(link, {.connectRequest = SimulatedLink::handshake});
        if (refuses) {
            answerFromFirstPort(link, crashRefusal());
        }
        QVERIFY(link.runUntil([&] { return link.sockets == 2; }));
        link.loses = nullptr;
        link.serverHeld = true; // and is just as slow again
        link.run(10s);
        link.serverHeld = false;
        QVERIFY(link.connect());
        QCOMPARE(authTypesTried(link).size(), 3U);
        QVERIFY(link.atClient.messages.empty() && !link.atClient.closure);
    }

    void aRefusalOfALoginThatWasNotRepeatedStands() {
        SimulatedLink link({.loss = 1});
        link.run(3s);
        answerFromFirstPort(link, crashRefusal());
        link.run(8s);
        answerFromFirstPort(link, crashRefusal());
        QCOMPARE(link.sockets, 2);
        QVERIFY(qstr(link.atClient.closure.value().reason).contains("shutting down"));
    }

    void aRefusalInTheHeaderIsExplained_data() {
        QTest::addColumn<quint64>("error");
        QTest::addColumn<QString>("words");
        QTest::newRow("password") << quint64{0x8'04DF9C54} << "password is wrong";
        QTest::newRow("full") << quint64{0x8'00F9982C} << "full";
        QTest::newRow("in use") << quint64{0x8'0C559B1E} << "logged in already";
        QTest::newRow("unknown") << quint64{0x8'00000077} << "0x00000077";
    }

    void aRefusalInTheHeaderIsExplained() {
        QFETCH(quint64, error);
        QFETCH(QString, words);
        SimulatedLink link({.loss = 1});
        link.run(1s);
        answerFromFirstPort(link, {.retail = {.error = error}});
        link.run(5s);
        const QString reason = qstr(link.atClient.closure.value().reason);
        QVERIFY2(reason.contains("refused the login") && reason.contains(words), qPrintable(reason));
        QCOMPARE(authTypesTried(link).size(), 1U);
    }

    void aSecondOfferWithTheSameCookieReplacesTheFirst() {
        SimulatedLink link;
        net::ConnectRequest earlier = SimulatedLink::handshake;
        earlier.serverSeed = 1;
        link.run(25ms);
        answerFromFirstPort(link, {.connectRequest = earlier});
        QVERIFY(link.connect());
    }

    void theSecondPortIsKeptAlive() {
        SimulatedLink link;
        QVERIFY(link.connect());
        link.log.clear();
        link.run(240s);
        std::erase_if(link.log,
                      [](const net::Datagram& one) { return one.to.port != SimulatedLink::serverEnd.port + 1; });
        QCOMPARE(link.log.size(), 4U);
        for (const net::Datagram& datagram : link.log) {
            const net::ReceivedPacket sent = net::decodePacket(datagram.bytes).value();
            QCOMPARE(sent.flags, 0x400000U);
            QVERIFY(sent.key() == 0 && sent.packet.sequence == 0 && sent.packet.senderId == 0);
            QVERIFY(sent.packet.iteration == 0 && sent.packet.retail.command == 1U);
        }
    }
};
PS_TEST_SUITE(ServerKindsTest)

} // namespace ps::test

#include "ServerKindsTest.moc"
