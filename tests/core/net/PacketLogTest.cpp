#include "core/net/capture/PacketLog.h"

#include "core/net/FlagNames.h"
#include "core/net/messages/Chat.h"
#include "tests/support/Compare.h"
#include "tests/support/TestSuite.h"

namespace ps::test {
namespace {

using net::Direction;

struct LoggedWire {
    explicit LoggedWire(std::size_t limit = 1 << 20) : log(limit) {}

    const net::LoggedPacket& pass(Direction direction, const Bytes& bytes) {
        ++frames;
        log.add({.frame = frames, .time = std::chrono::seconds(frames), .bytes = bytes}, {.direction = direction});
        return log.packets().back();
    }

    void shakeHands() {
        pass(Direction::ToClient, net::encodePacket({.connectRequest = net::ConnectRequest{.serverSeed = seed}}));
    }

    static Bytes signedByServer(net::Packet packet) {
        net::KeyStream keys(seed);
        for (std::uint32_t earlier = 2; earlier < packet.sequence; ++earlier) {
            keys.next();
        }
        packet.keyed = true;
        return net::encodePacket(std::move(packet), keys.next());
    }

    const net::LoggedPacket& fromServer(std::uint32_t number, bool resent = false) {
        return pass(Direction::ToClient, signedByServer({.sequence = number, .resent = resent, .timeSync = number}));
    }

    static constexpr std::uint32_t seed = 77;
    net::PacketLog log;
    std::uint32_t frames = 0;
};

} // namespace

class PacketLogTest : public QObject {
    Q_OBJECT

private slots:
    void tellsWhatBecameOfAHole() {
        using enum net::Numbering::Kind;
        LoggedWire wire;
        wire.shakeHands();
        const net::LoggedPacket& beyond = wire.fromServer(6);
        QCOMPARE(beyond.numbering.gap.first, 2U);
        QVERIFY(wire.fromServer(3).numbering.kind == Late);
        wire.pass(Direction::ToServer, net::encodePacket({.sequence = 1, .resendRequest = {{2U, 4U, 5U}}}));
        QVERIFY(wire.fromServer(2, true).numbering.fillsGap);
        wire.pass(Direction::ToClient, LoggedWire::signedByServer({.sequence = 7, .resendRefusal = {{4U}}}));
        QVERIFY(wire.fromServer(6).numbering.kind == Duplicate);
        QCOMPARE(wire.fromServer(6, true).numbering.earlierFrame, beyond.frame);

        const net::GapFate fate = wire.log.fateOfGap(beyond);
        QVERIFY(fate.askedFor && fate.late == 1 && fate.resent == 1 && fate.refused == 1 && fate.neverSeen == 2);
        const net::PacketTotals& totals = wire.log.totals();
        QCOMPARE((std::array{totals.holes, totals.neverSeen, totals.requests, totals.refusals, totals.resent,
                             totals.late, totals.duplicates, totals.unchecked}),
                 (std::array<std::int64_t, 8>{1, 2, 1, 1, 2, 1, 1, 0}));
    }

    void seesNoLossInAOneWayStreamJoinedMidway() {
        LoggedWire wire;
        wire.fromServer(40, true);
        wire.fromServer(50);
        for (int repeat = 0; repeat < 2; ++repeat) {
            QVERIFY(!wire.pass(Direction::ToClient, net::encodePacket({.sequence = 50, .ack = 900})).showsTrouble());
        }
        wire.fromServer(51);
        for (int repeat = 0; repeat < 2; ++repeat) {
            QVERIFY(!wire.pass(Direction::ToClient, net::encodePacket({.sequence = 51, .disconnect = true}))
                         .showsTrouble());
        }
        QCOMPARE(wire.log.totals().holes, 0);
        QCOMPARE(wire.log.totals().unchecked, 3);
    }

    void anAcknowledgementGivesAwayALostLastPacket() {
        LoggedWire wire;
        wire.fromServer(5);
        const net::LoggedPacket& ack = wire.pass(Direction::ToClient, net::encodePacket({.sequence = 6, .ack = 1}));
        wire.pass(Direction::ToServer, net::encodePacket({.sequence = 1, .ack = 6}));
        const net::GapFate fate = wire.log.fateOfGap(ack);
        QVERIFY(fate.neverSeen == 1 && fate.acknowledged && !fate.askedFor);
    }

    void keepsNoPasswordOfASoundOrDamagedPacket() {
        LoggedWire wire;
        Bytes login = net::encodePacket({.login = net::LoginRequest{.account = "ann", .password = "sesame"}});
        QVERIFY(!wire.pass(Direction::ToServer, login).damaged());
        ++login[8];
        QVERIFY(wire.pass(Direction::ToServer, login).soundness == net::LoggedPacket::Soundness::BadChecksum);
        login.push_back(0);
        QVERIFY(wire.pass(Direction::ToServer, login).soundness == net::LoggedPacket::Soundness::Malformed);
        for (const net::LoggedPacket& packet : wire.log.packets()) {
            QVERIFY(std::string(packet.bytes.begin(), packet.bytes.end()).find("sesame") == std::string::npos);
        }
        wire.shakeHands();
        QVERIFY(wire.pass(Direction::ToClient, net::encodePacket({.sequence = 2, .keyed = true, .timeSync = 1.0}, 5))
                    .damaged());
    }

    void followsAMessageOverItsFragments() {
        const Bytes whole = net::Message::from(net::SystemChat{std::string(600, 'a')}).bytes();
        const auto cut = whole.begin() + net::maxFragmentData;
        LoggedWire wire;
        const net::LoggedPacket& tail =
            wire.pass(Direction::ToClient,
                      LoggedWire::signedByServer(
                          {.sequence = 2, .fragments = {{.count = 2, .index = 1, .data = {cut, whole.end()}}}}));
        QVERIFY(!tail.pieces.at(0).opcode);
        wire.pass(Direction::ToClient, LoggedWire::signedByServer(
                                           {.sequence = 3, .fragments = {{.count = 2, .data = {whole.begin(), cut}}}}));
        QVERIFY(tail.pieces.at(0).opcode == net::Opcode::of(whole));
        QCOMPARE(tail.pieces.at(0).completedIn, 2U);
        QCOMPARE(wire.log.frameOfMessage(Direction::ToClient, net::fingerprintOf(whole), {}), 2U);
        QCOMPARE(wire.log.frameOfMessage(Direction::ToServer, net::fingerprintOf(whole), {}), 0U);
    }

    void dropsTheEarliestAndStillCountsThem() {
        LoggedWire wire(4096);
        for (std::uint32_t number = 2; number < 202; number += 2) {
            wire.fromServer(number);
        }
        QVERIFY(wire.log.packets().size() < 40 && wire.log.find(1) == nullptr);
        QCOMPARE(wire.log.totals().neverSeen, 99);
    }

    void namesHeaderFlags() {
        QCOMPARE(net::packetFlagNames().text(0x8004003), "Retransmission | EncryptedChecksum | AckSequence | Flow");
        QCOMPARE(net::packetFlagNames().text(0x80000008), "0x8 | 0x80000000");
    }
};
PS_TEST_SUITE(PacketLogTest)

} // namespace ps::test

#include "PacketLogTest.moc"
