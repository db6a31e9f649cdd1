#include "core/net/capture/Summaries.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/Movement.h"
#include "core/net/transport/Checksums.h"
#include "core/net/transport/Packet.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

#include <algorithm>

namespace ps::test {

/// Traffic put together packet by packet, as servers other than our own send it.
class CapturedStreamsTest : public QObject {
    Q_OBJECT

    static constexpr net::Endpoint clientEnd{0x0A000002, 50000};
    static constexpr std::uint32_t serverAddress = 0x0A000001;
    static constexpr std::uint32_t retailStamp = 0x83180000;
    static constexpr std::uint32_t clientStamp = 0x03000000;
    static constexpr ObjectId player{0x50000001};

    static net::Fragment piece(std::uint32_t stamp, std::uint32_t low, const std::string& text, std::uint16_t index = 0,
                               std::uint16_t count = 1) {
        return {low, stamp, count, index, net::Queue::Objects, Bytes(text.begin(), text.end())};
    }

    static net::Packet carrying(std::uint32_t sequence, net::Fragment fragment) {
        return {.sequence = sequence, .keyed = true, .fragments = {std::move(fragment)}};
    }

    template <class Body>
    static net::Packet carrying(std::uint32_t sequence, std::uint32_t stamp, const Body& body) {
        return carrying(sequence, {.sequence = sequence, .id = stamp, .data = net::Message::from(body).bytes()});
    }

    static net::UpdatePosition at(std::uint32_t cell, net::Sequence position, net::Sequence teleport) {
        return {.object = player, .position = {CellId(cell)}, .sequences = {0, position, teleport}};
    }

    static std::string textOf(const net::Capture& capture) {
        std::string text;
        for (const net::CapturedMessage& message : capture.messages) {
            text.append(message.bytes.begin(), message.bytes.end()).append(" ");
        }
        return text;
    }

    void log(net::Endpoint from, net::Endpoint to, const net::Packet& packet, std::uint32_t key) {
        m_log.push_back({std::chrono::seconds(std::ssize(m_log)), from, to, net::encodePacket(packet, key)});
    }
    void fromServer(std::uint16_t port, const net::Packet& packet, std::uint32_t key = 1) {
        log({serverAddress, port}, clientEnd, packet, key);
    }
    void toServer(std::uint16_t port, const net::Packet& packet, std::uint32_t key = 1) {
        log(clientEnd, {serverAddress, port}, packet, key);
    }

    net::Capture read() const {
        net::writeCapture(m_folder.filePath("traffic.pcap"), m_log);
        return net::readCapture(m_folder.filePath("traffic.pcap"));
    }

    QTemporaryDir m_folder;
    std::vector<net::Datagram> m_log;

private slots:
    void init() { m_log.clear(); }

    void retailMessagesKeepTheirOrderOfArrivalAndOnlyPacketsRepeat() {
        fromServer(9001, carrying(10, piece(retailStamp, 90, "first")));
        fromServer(9001, carrying(11, piece(retailStamp + 1, 90, "second")));
        fromServer(9001, carrying(11, piece(retailStamp + 1, 90, "second")));
        fromServer(9001, carrying(12, piece(retailStamp, 5, "lo", 0, 2)));
        fromServer(9001, carrying(13, piece(retailStamp + 1, 5, "ther", 1, 2)));
        fromServer(9001, carrying(14, piece(retailStamp, 5, "ng", 1, 2)));
        fromServer(9001, carrying(15, piece(retailStamp + 1, 5, "o", 0, 2)));
        fromServer(9001, carrying(16, piece(retailStamp, 90, "first")));
        const net::Capture capture = read();
        QCOMPARE(textOf(capture), "first second long other first ");
        QVERIFY(capture.repeatedPackets == 1 && capture.holes.empty());
        QCOMPARE(capture.messages[2].frame, 6U);
    }

    void countedMessagesWaitBehindALostPacket() {
        fromServer(9000, carrying(10, piece(net::emulatorIdStamp, 2, "a")));
        fromServer(9000, carrying(12, piece(net::emulatorIdStamp, 4, "c")));
        toServer(9000, carrying(8, piece(clientStamp + 2, 2, "y")));
        fromServer(9000, carrying(11, piece(net::emulatorIdStamp, 3, "b")));
        fromServer(9000, carrying(13, piece(net::emulatorIdStamp, 3, "b")));
        toServer(9000, carrying(7, piece(clientStamp + 1, 1, "x")));
        const net::Capture capture = read();
        QCOMPARE(textOf(capture), "a b c x y ");
        QVERIFY(capture.warnings.empty() && capture.connections.size() == 1);
    }

    void aSenderThatUsesANumberTwiceLosesNothingUnsaid() {
        fromServer(9001, carrying(10, piece(net::emulatorIdStamp, 2, "a")));
        fromServer(9001, carrying(11, piece(net::emulatorIdStamp, 2, "b")));
        fromServer(9001, carrying(11, piece(net::emulatorIdStamp, 1, "c")));
        fromServer(9001, carrying(10, piece(net::emulatorIdStamp, 2, "d")));
        const net::Capture capture = read();
        QCOMPARE(textOf(capture), "a b c ");
        QCOMPARE(capture.damagedFrames, std::vector{4U});
    }

    void holesAreKeptAndToldOf() {
        fromServer(9001, carrying(10, piece(net::emulatorIdStamp, 1, "a")));
        fromServer(9001, carrying(12, piece(net::emulatorIdStamp, 2, "b"))); // So 11 held none.
        fromServer(9001, carrying(14, piece(net::emulatorIdStamp, 5, "e")));
        fromServer(9001, carrying(15, piece(net::emulatorIdStamp, 6, "f", 0, 2)));
        toServer(9000, {.sequence = 5, .ack = 15});
        fromServer(9001, {.sequence = 16, .ack = 5});
        const net::Capture capture = read();
        const auto is = [&](std::size_t index, net::CaptureHole::Kind kind, std::array<std::uint32_t, 4> numbers) {
            const net::CaptureHole& hole = capture.holes.at(index);
            return hole.kind == kind && std::array{hole.first, hole.count, hole.frameBefore, hole.frame} == numbers;
        };
        using enum net::CaptureHole::Kind;
        QVERIFY(capture.holes.size() == 3 && capture.warnings.size() == 3);
        QVERIFY(is(0, Messages, {3, 2, 2, 3}));
        QVERIFY(is(1, Fragments, {6, 1, 4, 4}));
        QVERIFY(is(2, Packets, {16, 1, 4, 6}));
    }

    void onRetailAnyLostPacketIsAHole() {
        fromServer(9001, carrying(10, piece(retailStamp, 1, "a")));
        fromServer(9001, carrying(13, piece(retailStamp, 900, "b")));
        const net::Capture capture = read();
        QCOMPARE(capture.holes.size(), 1U);
        QVERIFY(capture.holes[0].kind == net::CaptureHole::Kind::Packets && capture.holes[0].count == 2);
    }

    void serversOnNeighbouringPortsShareOneSession() {
        fromServer(9001, carrying(10, piece(retailStamp, 1, "login")));
        fromServer(9003, carrying(10, piece(retailStamp, 1, "world")));
        toServer(9002, carrying(10, piece(clientStamp, 1, "to-world")));
        toServer(9003, {.retail = {.command = 1}});
        toServer(9000, carrying(10, piece(clientStamp, 2, "to-login")));
        const net::Capture capture = read();
        QCOMPARE(textOf(capture), "login world to-world to-login ");
        QVERIFY(capture.sessions.size() == 1 && capture.connections.size() == 2 && capture.warnings.empty());
        QCOMPARE(capture.connections[capture.messages[1].connection].server.port, 9002);
        QCOMPARE(capture.messages[1].connection, capture.messages[2].connection);
    }

    void aHandOverIsOneTeleportEvenBackToAnEarlierServer() {
        toServer(9004, carrying(2, clientStamp, net::Talk{"on an earlier visit"}));
        fromServer(9007, carrying(10, retailStamp, net::PlayerCreate{player}));
        fromServer(9007, carrying(11, retailStamp, at(0x8C0401AD, 1, 7)));
        fromServer(9007, carrying(12, retailStamp, net::PlayerTeleport{7}));
        fromServer(9007, carrying(13, retailStamp, at(0x8C0401AE, 2, 7)));
        fromServer(9007, carrying(14, retailStamp, net::PositionAndMovement{at(0xA9B40022, 3, 8), {}}));
        toServer(9004, {.retail = {.worldLogin = 5}});
        fromServer(9004, {.connectRequest = net::ConnectRequest{.cookie = 6, .serverSeed = 1, .clientSeed = 2}});
        toServer(9005, {.connectResponse = 6});
        fromServer(9005, carrying(2, retailStamp, at(0xA9B40023, 4, 9)), net::KeyStream(1).next());
        toServer(9004, carrying(2, clientStamp, net::LoginComplete{}), net::KeyStream(2).next());
        const net::Capture capture = read();
        QVERIFY(capture.sessions.size() == 1 && capture.connections.size() == 3 && capture.warnings.empty());
        const std::vector<net::CapturedTeleport> teleports = net::teleportsIn(capture);
        QCOMPARE(teleports.size(), 1U);
        QVERIFY(teleports[0].source == CellId(0x8C0401AD) && teleports[0].destination->cell == CellId(0xA9B40022));
        QVERIFY(teleports[0].outcome == net::CapturedTeleport::Outcome::Completed);
    }

    void aDestinationMayOvertakeItsAnnouncement() {
        fromServer(9001, carrying(10, retailStamp, net::PlayerCreate{player}));
        fromServer(9001, carrying(11, retailStamp, at(0x8C0401AD, 1, 7)));
        fromServer(9001, carrying(13, retailStamp, at(0xA9B40022, 2, 8)));
        fromServer(9001, carrying(12, retailStamp, net::PlayerTeleport{7}));
        const net::CapturedTeleport teleport = net::teleportsIn(read()).at(0);
        QVERIFY(teleport.source == CellId(0x8C0401AD) && teleport.destination->cell == CellId(0xA9B40022));
    }
};
PS_TEST_SUITE(CapturedStreamsTest)

} // namespace ps::test

#include "CapturedStreamsTest.moc"
