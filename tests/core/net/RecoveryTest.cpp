#include "core/net/messages/Chat.h"
#include "tests/support/SimulatedLink.h"
#include "tests/support/TestSuite.h"

#include <algorithm>

namespace ps::test {
namespace {

using namespace std::chrono_literals;

net::Message anyAction() {
    return net::Message::from(net::Talk{"step"});
}

/// From now on, in both directions.
void loseAFifth(SimulatedLink& link, std::uint32_t seed) {
    link.loses = [random = std::mt19937(seed)](net::Direction, const net::Packet&) mutable {
        return random() % 5 == 0;
    };
}

void sendActions(SimulatedLink& link, int count, net::Time interval) {
    for (int i = 0; i < count; ++i) {
        link.run(interval);
        link.client.send(anyAction());
    }
}

} // namespace

/// Getting over loss, and over a server that is silent for a while.
class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void theLastMessageArrivesSoonUnderLoss() {
        for (std::uint32_t seed = 1; seed <= 200; ++seed) {
            SimulatedLink link;
            link.run(2s);
            loseAFifth(link, seed);
            sendActions(link, 4, 1s);
            link.run(3s);
            QCOMPARE(link.atServer.messages.size(), 4U);
        }
    }

    void aDisconnectionArrivesUnderLoss() {
        for (std::uint32_t seed = 1; seed <= 200; ++seed) {
            SimulatedLink link;
            link.run(2s);
            loseAFifth(link, seed);
            link.client.disconnect(link.now);
            link.run(300ms);
            QCOMPARE(link.atServer.closure.value().cause, net::Closure::Cause::Disconnected);
            QVERIFY(!link.client.hasMoreToSend());
        }
    }

    void aMessageLostJustBeforeADisconnectionStillArrives() {
        SimulatedLink link;
        link.run(2s);
        link.loses = [](net::Direction, const net::Packet& packet) {
            return !packet.fragments.empty() && !packet.resent;
        };
        link.client.send(anyAction());
        link.client.disconnect(link.now);
        link.run(300ms);
        QCOMPARE(link.atServer.messages.size(), 1U);
    }

    void aGoodLinkCarriesNothingTwice() {
        SimulatedLink link;
        link.run(2s);
        const std::size_t before = link.sent(net::Direction::ToServer).size();
        sendActions(link, 20, 1s);
        link.run(1s);
        const std::vector<net::Packet> sent = link.sent(net::Direction::ToServer);
        QVERIFY(std::ranges::none_of(sent, &net::Packet::resent));
        QVERIFY(sent.size() - before <= 62); // a follow-up for each message, and a heartbeat a second
    }

    void followUpsAreFew() {
        SimulatedLink link;
        link.run(2s);
        link.serverHeld = true;
        link.client.send(anyAction());
        link.run(50s);
        QCOMPARE(std::ranges::count_if(link.sent(net::Direction::ToServer),
                                       [](const net::Packet& packet) { return !packet.fragments.empty(); }),
                 6);
    }

    void aHeldServerIsCountedDownAndGoesOn() {
        SimulatedLink link;
        link.run(2s);
        link.serverHeld = true;
        link.run(3s);
        QCOMPARE(describeSilence(link.client.figures()), "");
        sendActions(link, 1300, 100ms);
        QCOMPARE(describeSilence(link.client.figures()), "Server silent for 133 s · giving up in 7 s");

        link.serverHeld = false;
        link.run(3s);
        QVERIFY(!link.atClient.closure && !link.atServer.closure);
        QCOMPARE(link.atServer.messages.size(), 1300U);
        const net::LinkFigures figures = link.client.figures();
        QVERIFY(!figures.timeLeft && figures.roundTrip.value() < 100ms);
    }

    void aPacketMissingWhenTheServerIsHeldIsAskedForAfterwards() {
        SimulatedLink link;
        link.run(2s);
        link.loses = [](net::Direction, const net::Packet& packet) { return !packet.fragments.empty(); };
        link.server->send(net::Message::from(net::SystemChat{"lost"}));
        link.run(3s);
        link.serverHeld = true;
        link.run(130s);
        QVERIFY(std::ranges::count_if(link.sent(net::Direction::ToServer),
                                      [](const net::Packet& packet) { return packet.resendRequest.has_value(); }) < 30);
        link.loses = nullptr;
        link.serverHeld = false;
        link.run(1s);
        QVERIFY(link.atClient.messages.size() == 1 && !link.atClient.closure);
    }

    void whatALongSilenceSendsIsWithinAcesReachAndRepeatsNoEchoTime() {
        SimulatedLink link;
        link.run(2s);
        link.serverHeld = true;
        link.loses = [](net::Direction, const net::Packet&) { return true; };
        sendActions(link, 1350, 100ms);
        link.loses = nullptr;
        link.run(3s);
        link.serverHeld = false;
        link.run(10s);
        QVERIFY(!link.atClient.closure && !link.atServer.closure);
        QCOMPARE(link.atServer.messages.size(), 1350U);
        QVERIFY(std::ranges::none_of(link.sent(net::Direction::ToServer),
                                     [](const net::Packet& packet) { return packet.resent && packet.echoRequest; }));
    }
};
PS_TEST_SUITE(RecoveryTest)

} // namespace ps::test

#include "RecoveryTest.moc"
