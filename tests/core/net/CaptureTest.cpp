#include "core/base/Archive.h"
#include "core/base/Files.h"
#include "core/net/Passwords.h"
#include "core/net/capture/Summaries.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Login.h"
#include "tests/support/Mutation.h"
#include "tests/support/SimulatedLink.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

#include <algorithm>

namespace ps::test {
namespace {

constexpr int exchangedLines = 30;

/// A session in which each side says its lines; every fifth is long.
std::vector<net::Datagram> recordedSession(const net::LinkFaults& faults = {}) {
    SimulatedLink link(faults);
    link.connect();
    for (int i = 0; i < exchangedLines; ++i) {
        const std::string text = std::to_string(i) + std::string(i % 5 == 0 ? 1000 : 0, '.');
        link.client.send(net::Message::from(net::Talk{text}));
        link.server->send(net::Message::from(net::SystemChat{text}));
        link.run(std::chrono::milliseconds(50));
    }
    link.runUntil([&] { return link.atClient.messages.size() == exchangedLines; });
    link.client.disconnect(link.now);
    link.run(std::chrono::milliseconds(50));
    return link.log;
}

std::vector<std::uint32_t> sequencesOf(const net::Capture& capture, net::Direction direction) {
    std::vector<std::uint32_t> sequences;
    for (const net::CapturedMessage& message : capture.messages) {
        if (message.direction == direction && message.decode().problem().empty()) {
            sequences.push_back(message.sequence);
        }
    }
    return sequences;
}

void appendWords(Bytes& file, std::initializer_list<std::size_t> words) {
    Archive io = Archive::writingTo(file);
    for (const std::size_t word : words) {
        io.count<std::uint32_t>(word);
    }
}

/// Our own pcap as a pcapng, with another link layer in place of Ethernet.
Bytes relinked(ByteView pcap, std::size_t linkType, const QByteArray& linkHeader) {
    Bytes file;
    appendWords(file, {0x0A0D0D0A, 28, 0x1A2B3C4D, 1, 0xFFFFFFFF, 0xFFFFFFFF, 28, 1, 20, linkType, 0, 20});
    for (ByteView rest = pcap.subspan(24); !rest.empty();) {
        const std::size_t size = Archive(rest.subspan(8)).count<std::uint32_t>(0);
        Bytes frame(linkHeader.begin(), linkHeader.end());
        const ByteView ip = rest.subspan(16 + 14, size - 14);
        frame.insert(frame.end(), ip.begin(), ip.end());
        const std::size_t length = frame.size();
        frame.resize((length + 3) / 4 * 4);
        appendWords(file, {6, 32 + frame.size(), 0, 0, 0, length, length});
        file.insert(file.end(), frame.begin(), frame.end());
        appendWords(file, {32 + frame.size()});
        rest = rest.subspan(16 + size);
    }
    return file;
}

net::Capture captureOf(const std::vector<net::Message>& messages) {
    net::Capture capture;
    for (const net::Message& message : messages) {
        capture.messages.push_back({.direction = message.direction(), .bytes = message.bytes()});
    }
    return capture;
}

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder.filePath("traffic.pcap"); }

    net::Capture savedAndRead(const std::vector<net::Datagram>& datagrams) const {
        net::writeCapture(path(), datagrams);
        return net::readCapture(path());
    }

    QTemporaryDir m_folder;

private slots:
    void aLossySessionGivesEachMessageOnceAndInOrder() {
        const net::Capture capture = savedAndRead(recordedSession({.loss = 0.2, .duplication = 0.2, .delayed = 0.2}));
        for (const net::Direction direction : {net::Direction::ToClient, net::Direction::ToServer}) {
            const std::vector<std::uint32_t> sequences = sequencesOf(capture, direction);
            QCOMPARE(std::ssize(sequences), exchangedLines);
            QVERIFY(std::ranges::adjacent_find(sequences, std::greater_equal()) == sequences.end());
        }
        QVERIFY(capture.repeatedPackets > 0 && capture.warnings.empty());
        QCOMPARE(capture.sessions.size(), 1U);
        QVERIFY(capture.sessions[0].hasHandshake && capture.sessions[0].server == SimulatedLink::serverEnd);
    }

    void thePasswordIsNotWritten() {
        net::writeCapture(path(), recordedSession());
        const Bytes bytes = readFile(path());
        const std::string file(bytes.begin(), bytes.end());
        QVERIFY(file.find("quillon") != std::string::npos && file.find("made-up") == std::string::npos);
    }

    void aPasswordInAServerCommandIsNotWritten() {
        const net::Message command = net::Message::from(net::Talk{"@PassWd old-word new-word"});
        QCOMPARE(net::withoutPassword(command).as<net::Talk>()->text, "@PassWd *****************");
        SimulatedLink link;
        QVERIFY(link.connect());
        link.client.send(command);
        link.run(std::chrono::milliseconds(50));
        const net::Capture capture = savedAndRead(link.log);
        QVERIFY(capture.damagedFrames.empty());
        QCOMPARE(capture.messages.at(0).decode().as<net::Talk>()->text, "@PassWd *****************");
    }

    void linkLayers_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<QByteArray>("header");
        QTest::newRow("Ethernet with a VLAN") << 1 << QByteArray(12, 0) + QByteArray::fromHex("810000050800");
        QTest::newRow("Linux cooked") << 113 << QByteArray(14, 0) + QByteArray::fromHex("0800");
        QTest::newRow("Linux cooked 2") << 276 << QByteArray::fromHex("0800") + QByteArray(18, 0);
        QTest::newRow("loopback") << 0 << QByteArray::fromHex("02000000");
        QTest::newRow("OpenBSD loopback") << 108 << QByteArray::fromHex("00000002");
        QTest::newRow("raw") << 101 << QByteArray();
        QTest::newRow("raw IPv4") << 228 << QByteArray();
    }

    void linkLayers() {
        QFETCH(int, type);
        QFETCH(QByteArray, header);
        net::writeCapture(path(), recordedSession());
        writeFile(path(), relinked(readFile(path()), type, header));
        QCOMPARE(std::ssize(net::readCapture(path()).messages), 2 * exchangedLines);
    }

    void startingMidStreamWithTheServerOnTheHigherPort() {
        std::vector<net::Datagram> datagrams = recordedSession();
        const auto insideLongLine = std::ranges::find_if(datagrams, [](const net::Datagram& datagram) {
            const net::Packet packet = net::decodePacket(datagram.bytes)->packet;
            return datagram.to == SimulatedLink::clientEnd && !packet.fragments.empty() &&
                   packet.fragments[0].index == 1;
        });
        datagrams.erase(datagrams.begin(), insideLongLine);
        for (net::Datagram& datagram : datagrams) {
            (datagram.to == SimulatedLink::clientEnd ? datagram.to : datagram.from).port = 1025;
        }
        const net::Capture capture = savedAndRead(datagrams);
        QCOMPARE(std::ssize(sequencesOf(capture, net::Direction::ToClient)), exchangedLines - 1);
        QVERIFY(capture.holes.size() == 1 && capture.holes[0].kind == net::CaptureHole::Kind::Fragments);
        QVERIFY(capture.sessions.size() == 1 && !capture.sessions[0].hasHandshake);
    }

    void aSecondLoginFromTheSameSocketIsAnotherSession() {
        std::vector<net::Datagram> datagrams = recordedSession();
        datagrams.push_back({.from = {1, 53}, .to = {2, 53}, .bytes = Bytes(20, 0)});
        std::ranges::copy(recordedSession(), std::back_inserter(datagrams));
        const net::Capture capture = savedAndRead(datagrams);
        QCOMPARE(capture.sessions.size(), 2U);
        QCOMPARE(std::ranges::count(capture.messages, 1U, &net::CapturedMessage::session), 2 * exchangedLines);
        QCOMPARE(capture.gamePackets, capture.frames - 1);
    }

    void aDamagedCopyGivesWayToTheSoundOne() {
        std::vector<net::Datagram> datagrams = recordedSession();
        const auto sound =
            std::ranges::find_if(datagrams, [](const net::Datagram& each) { return each.bytes.size() > 400; });
        const auto damaged = datagrams.insert(sound, net::Datagram(*sound));
        damaged->bytes[300] = '!';
        const net::Capture capture = savedAndRead(datagrams);
        QCOMPARE(capture.damagedFrames, std::vector{static_cast<std::uint32_t>(damaged - datagrams.begin() + 1)});
        QCOMPARE(std::ssize(capture.messages), 2 * exchangedLines);
        QVERIFY(std::ranges::none_of(capture.messages, [](const auto& each) {
            return each.bytes.size() > 400 && std::ranges::count(each.bytes, '!') != 0;
        }));
    }

    void aFileCutShortGivesWhatItHas() {
        net::writeCapture(path(), recordedSession());
        Bytes file = readFile(path());
        file.resize(file.size() - 5);
        writeFile(path(), file);
        const net::Capture capture = net::readCapture(path());
        QCOMPARE(std::ssize(capture.messages), 2 * exchangedLines);
        QVERIFY(capture.warnings.at(0).starts_with("The file is cut short"));
    }

    void otherFilesAreRefusedWithTheCause() {
        PS_VERIFY_ERROR(net::readCapture(m_folder.filePath("absent")), "cannot read");
        PS_VERIFY_ERROR(savedAndRead({{.bytes = {1, 2, 3}}}), "no Asheron's Call traffic in its 1 frame");
        writeFile(path(), relinked(readFile(path()), 105, {}));
        PS_VERIFY_ERROR(net::readCapture(path()), "802.11");
        writeFile(path(), std::string_view("PK\3\4 and so on"));
        PS_VERIFY_ERROR(net::readCapture(path()), "not a pcap");
    }

    void damagedFilesAreReadOrRefused() {
        net::writeCapture(path(), recordedSession());
        const std::array sound{readFile(path()), relinked(readFile(path()), 101, {})};
        std::mt19937 random(1);
        int read = 0;
        for (int i = 0; i < 300; ++i) {
            const Bytes damaged = mutatedWireBytes(sound[i % 2], random);
            QFile file(path());
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(reinterpret_cast<const char*>(damaged.data()), std::ssize(damaged));
            file.close();
            read += errorFrom([&] { net::teleportsIn(net::readCapture(path())); }).isEmpty() ? 1 : 0;
        }
        QVERIFY(read > 200);
    }

    void teleportsAreFollowedToTheirEnds() {
        using net::Message;
        constexpr ObjectId player(0x50000001);
        const auto at = [&](std::uint32_t cell, net::Sequence position, net::Sequence teleport) {
            return Message::from(net::UpdatePosition{
                .object = player, .position = {CellId(cell)}, .sequences = {0, position, teleport}});
        };
        const auto teleport = [](net::Sequence sequence) { return Message::from(net::PlayerTeleport{sequence}); };
        // The player is never named, and the teleport sequence wraps.
        const std::vector<net::CapturedTeleport> teleports = net::teleportsIn(captureOf({
            at(0x8C0401AD, 1, 0xFFFF),
            teleport(0),
            at(0x8C04032A, 2, 0),
            Message::from(net::LoginComplete{}),
            teleport(1),
            at(0x01010100, 3, 0xFFFF),
            at(0xA9B40022, 4, 1),
            teleport(2),
        }));
        using enum net::CapturedTeleport::Outcome;
        QCOMPARE(teleports.size(), 3U);
        QVERIFY(teleports[0].outcome == Completed && teleports[0].crossesLandblock() == false);
        QVERIFY(teleports[1].outcome == Superseded && teleports[1].destination->cell == CellId(0xA9B40022));
        QVERIFY(teleports[2].outcome == NoDestination && teleports[2].source == CellId(0xA9B40022));
    }
};
PS_TEST_SUITE(CaptureTest)

} // namespace ps::test

#include "CaptureTest.moc"
