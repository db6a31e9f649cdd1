#include "core/net/Message.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Login.h"
#include "tests/support/Mutation.h"
#include "tests/support/SimulatedLink.h"
#include "tests/support/TestSuite.h"

#include <algorithm>

namespace ps::test {
namespace {

using namespace std::chrono_literals;
using net::Closure;
using net::Direction;
using net::Message;
using net::Packet;

Message serverLine(std::string text) {
    return Message::from(net::SystemChat{std::move(text)});
}

/// Loses the first packet in that direction that carries a message.
auto firstMessageLost(Direction way) {
    return [way, lost = false](Direction direction, const Packet& packet) mutable {
        return direction == way && !packet.fragments.empty() && !std::exchange(lost, true);
    };
}

std::vector<Packet> resendRequests(const SimulatedLink& link) {
    std::vector<Packet> packets = link.sent(Direction::ToServer);
    std::erase_if(packets, [](const Packet& packet) { return !packet.resendRequest; });
    return packets;
}

bool endedBy(const SimulatedLink::Heard& side, Closure::Cause cause, std::string_view words) {
    return side.closure && side.closure->cause == cause && side.closure->reason.find(words) != std::string::npos;
}

} // namespace

class TransportTest : public QObject {
    Q_OBJECT

private slots:
    void everyMessageArrivesOnceAndInOrderOverABadLink() {
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            SimulatedLink link({.loss = 0.2, .duplication = 0.2, .delayed = 0.2, .delay = 400ms, .seed = seed});
            QVERIFY(link.connect());
            std::mt19937 random(seed);
            std::vector<Message> up;
            std::vector<Message> down;
            for (std::uint32_t i = 1; i <= 200; ++i) {
                const std::string text = std::to_string(i) + std::string(random() % 4 == 0 ? random() % 2000 : 0, '.');
                link.client.send(up.emplace_back(Message::from(net::Talk{text}).withActionCounter(i)));
                link.server->send(down.emplace_back(serverLine(text)));
                link.run(random() % 3 == 0 ? 100ms : 0ms);
            }
            QVERIFY(link.runUntil([&] {
                return link.atServer.messages.size() >= up.size() && link.atClient.messages.size() >= down.size();
            }));
            link.run(10s);
            QVERIFY(link.atServer.messages == up);
            QVERIFY(link.atClient.messages == down);
            QVERIFY(!link.atClient.closure && !link.atServer.closure);
            QVERIFY(link.client.figures().lossIn() > 0.05 && link.client.figures().lossOut() > 0.05);
        }
    }

    void theHandshakeUsesBothPortsAndLogsInOnce() {
        SimulatedLink link;
        link.loses = [ignored = 0](Direction, const Packet& packet) mutable {
            return packet.connectResponse && ++ignored < 12;
        };
        QVERIFY(link.connect());
        QCOMPARE(link.server->login().password, "made-up-word");
        QCOMPARE(std::ranges::count_if(link.sent(Direction::ToServer),
                                       [](const Packet& packet) { return packet.login.has_value(); }),
                 1);
        for (const net::Datagram& datagram : link.log) {
            const Packet packet = net::decodePacket(datagram.bytes)->packet;
            const bool second =
                datagram.from == SimulatedLink::clientEnd ? packet.connectResponse.has_value() : !packet.connectRequest;
            QCOMPARE(std::min(datagram.from, datagram.to).port, SimulatedLink::serverEnd.port + (second ? 1 : 0));
        }
    }

    void aPacketLostWhileStandingStillIsAskedForWithAPlainChecksum() {
        SimulatedLink link;
        QVERIFY(link.connect());
        // With no echoes answered, only the number on a bare acknowledgement shows the loss.
        link.loses = [lost = firstMessageLost(Direction::ToClient)](Direction direction, const Packet& packet) mutable {
            return packet.echoRequest || lost(direction, packet);
        };
        link.run(100ms);
        link.server->send(serverLine("last"));
        link.run(3s);
        QCOMPARE(link.atClient.messages.size(), 1U);
        QCOMPARE(resendRequests(link).size(), 1U);
        const Packet request = resendRequests(link).front();
        QVERIFY(!request.keyed && !request.ack && request.fragments.empty());
    }

    void whenTheServerRefusesAResendTheClientStopsAskingAndGoesOn() {
        net::ClientTransport client("server", {"a", "b"}, 1, 0s);
        client.receive(net::Port::First, net::encodePacket({.connectRequest = SimulatedLink::handshake}), 0s);
        net::Outbox server(SimulatedLink::handshake.serverSeed, 11, 0);
        for (const char* const text : {"first", "lost", "third"}) {
            server.queue(serverLine(text));
            server.flush(0s);
        }
        const std::vector<Bytes> first = server.takeDatagrams();
        client.receive(net::Port::Second, first[0], 0s);
        client.receive(net::Port::Second, first[2], 0s);
        server.acknowledge(4); // So that it has forgotten them.

        int requests = 0;
        std::vector<Message> messages;
        for (net::Time now = 0s; now < 10s; now += 50ms) {
            client.advance(now);
            const net::TransportOutput output = client.takeOutput();
            messages.insert(messages.end(), output.messages.begin(), output.messages.end());
            for (const net::OutgoingDatagram& datagram : output.datagrams) {
                const Packet packet = net::decodePacket(datagram.bytes)->packet;
                requests += packet.resendRequest ? 1 : 0;
                server.resend(packet.resendRequest.value_or(std::vector<std::uint32_t>()), now);
            }
            server.sendUnnumbered({.ack = 1}, now);
            for (const Bytes& datagram : server.takeDatagrams()) {
                client.receive(net::Port::Second, datagram, now);
            }
        }
        QCOMPARE(requests, 1);
        QVERIFY(messages == std::vector({serverLine("first"), serverLine("third")}));
        QCOMPARE(client.figures().packetsAbandoned, 1U);
    }

    void theClientsLostLastMessageIsSentAgain() {
        SimulatedLink link;
        QVERIFY(link.connect());
        link.loses = firstMessageLost(Direction::ToServer);
        link.client.send(Message::from(net::LoginComplete{}));
        link.run(4s);
        QCOMPARE(link.atServer.messages.size(), 1U);
    }

    void aBurstStaysWithinWhatTheOtherSideCanReorder() {
        SimulatedLink link;
        QVERIFY(link.connect());
        link.loses = firstMessageLost(Direction::ToServer);
        for (int i = 0; i < 1000; ++i) {
            link.client.send(Message::from(net::Talk{std::string(400, 'a')}));
        }
        link.run(5s);
        QCOMPARE(link.atServer.messages.size(), 1000U);
    }

    void anIdleLinkStaysUpAndMeasuresItself() {
        SimulatedLink link;
        QVERIFY(link.connect());
        link.run(130s);
        QVERIFY(!link.atClient.closure && !link.atServer.closure);
        const net::LinkFigures figures = link.client.figures();
        QVERIFY(std::chrono::abs(figures.roundTrip.value() - 50ms) < 1ms);
        PS_VERIFY_NEAR(figures.serverTime.value(), SimulatedLink::handshake.serverTime + 120, 0.2);
        QCOMPARE(figures.lossIn() + figures.lossOut(), 0.0);
    }

    void eachSilenceIsExplained() {
        SimulatedLink nobody({.loss = 1});
        nobody.run(16s);
        QVERIFY(endedBy(nobody.atClient, Closure::Cause::Unreachable, "larkmere:7100 did not answer"));

        SimulatedLink firewalled;
        firewalled.loses = [](Direction, const Packet& packet) { return packet.connectResponse.has_value(); };
        firewalled.run(16s);
        QVERIFY(endedBy(firewalled.atClient, Closure::Cause::Unreachable, "second port"));
        QVERIFY(firewalled.atServer.closure && !firewalled.atServer.connected);

        SimulatedLink cut;
        QVERIFY(cut.connect());
        cut.loses = [](Direction, const Packet&) { return true; };
        cut.run(59s);
        QVERIFY(!cut.atServer.closure);
        cut.run(2s);
        QVERIFY(endedBy(cut.atServer, Closure::Cause::TimedOut, "silent"));
        cut.run(78s);
        QVERIFY(!cut.atClient.closure);
        cut.run(2s);
        QVERIFY(endedBy(cut.atClient, Closure::Cause::TimedOut, "for 140 seconds"));
        QVERIFY(!cut.client.figures().timeLeft);
    }

    void aRefusalBeforeAnySeedsIsRead() {
        net::ServerTransport server({.version = "1801"}, SimulatedLink::handshake, 0s);
        net::ClientTransport client("server", {"a", "b"}, 1, 0s);
        client.receive(net::Port::First, server.takeOutput().datagrams.at(0).bytes, 0s);
        QVERIFY(endedBy({.closure = client.takeOutput().closure}, Closure::Cause::Refused, "version 1802"));
    }

    void aBootForNewerDatsSurvivesLossAndEndsBothSides() {
        SimulatedLink link;
        QVERIFY(link.connect());
        link.loses = firstMessageLost(Direction::ToClient);
        link.server->refuse(Message::from(net::AccountBoot{" because your DAT files are newer"}), link.now);
        link.run(4s);
        QVERIFY(endedBy(link.atClient, Closure::Cause::Refused, "because your DAT files are newer."));
        QVERIFY(link.atServer.closure);
    }

    void onlySomeCharacterErrorsEndTheSession() {
        SimulatedLink link;
        QVERIFY(link.connect());
        link.server->send(Message::from(net::CharacterError{net::CharacterErrorCode::CharacterLocked}));
        link.run(1s);
        QVERIFY(link.atClient.messages.size() == 1 && !link.atClient.closure);
        link.server->send(Message::from(net::CharacterError{net::CharacterErrorCode::AccountInUse}));
        link.run(1s);
        QVERIFY(endedBy(link.atClient, Closure::Cause::Refused, "logged in somewhere else"));
    }

    void disconnectingSendsWhatIsQueuedFirst() {
        SimulatedLink link;
        QVERIFY(link.connect());
        link.client.send(Message::from(net::LogOffRequest{}));
        link.client.disconnect(link.now);
        link.run(100ms);
        QCOMPARE(link.atServer.messages.size(), 1U);
        QVERIFY(endedBy(link.atServer, Closure::Cause::Disconnected, "disconnected"));
    }

    void fragmentsJoinInAnyOrder() {
        std::array<std::uint16_t, 3> order{0, 1, 2};
        do {
            net::Assembler assembler;
            std::optional<net::Fragment> whole;
            for (const std::uint16_t index : {order[0], order[1], order[0], order[2]}) {
                QVERIFY(!whole);
                whole = assembler.add({.count = 3, .index = index, .data = {static_cast<std::uint8_t>(index)}});
            }
            QCOMPARE(whole.value().data, (Bytes{0, 1, 2}));
            QCOMPARE(assembler.heldBytes(), 0U);
        } while (std::ranges::next_permutation(order).found);
    }

    void endlessFragmentsEndTheSession() {
        net::ClientTransport client("server", {"a", "b"}, 1, 0s);
        client.receive(net::Port::First, net::encodePacket({.connectRequest = SimulatedLink::handshake}), 0s);
        Packet packet{.sequence = 1, .fragments = std::vector<net::Fragment>(29, {.count = 2})};
        for (std::uint32_t message = 0; message < 200'000 && !client.closed();) {
            ++packet.sequence;
            for (net::Fragment& fragment : packet.fragments) {
                fragment.sequence = message++;
            }
            client.receive(net::Port::Second, net::encodePacket(packet), 0s);
            client.advance(0s);
        }
        QVERIFY(endedBy({.closure = client.takeOutput().closure}, Closure::Cause::Broken, "never finished"));
    }

    void damagedDatagramsChangeNothing() {
        SimulatedLink link;
        QVERIFY(link.connect());
        std::vector<Message> down;
        std::mt19937 random(1);
        for (int i = 0; i < 300; ++i) {
            link.server->send(down.emplace_back(serverLine(std::to_string(i))));
            link.run(50ms);
            for (int copy = 0; copy < 10; ++copy) {
                link.client.receive(net::Port::Second,
                                    mutatedWireBytes(link.log[random() % link.log.size()].bytes, random), link.now);
            }
        }
        link.run(1s);
        QVERIFY(link.atClient.messages == down && !link.atClient.closure);
        QVERIFY(link.client.figures().damaged > 1000);
    }

    void credentialsThatCannotBeSentAreRefused() {
        PS_VERIFY_ERROR(net::ClientTransport("server", {"", "b"}, 1, 0s), "account name");
        PS_VERIFY_ERROR(net::ClientTransport("server", {"a", std::string(300, 'b')}, 1, 0s), "password is too long");
    }
};
PS_TEST_SUITE(TransportTest)

} // namespace ps::test

#include "TransportTest.moc"
