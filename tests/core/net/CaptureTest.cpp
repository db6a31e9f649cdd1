#include "core/base/Files.h"
#include "core/net/Passwords.h"
#include "core/net/capture/Summaries.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Login.h"
#include "core/session/Replay.h"
#include "tests/support/DemoData.h"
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

    void otherTrafficIsRefused() {
        PS_VERIFY_ERROR(savedAndRead({{.bytes = {1, 2, 3}}}), "no Asheron's Call traffic in its 1 frame");
    }

    void aMissingDirectionIsToldOf() {
        const auto sessionWithout = [&](const auto& isLost) {
            std::vector<net::Datagram> datagrams = recordedSession();
            std::erase_if(datagrams, isLost);
            const net::Capture capture = savedAndRead(datagrams);
            const net::CapturedSession& session = capture.sessions.at(0);
            const auto advises = [](const std::string& text) { return text.ends_with("`udp portrange 7100-7113`."); };
            return std::array{session.hasClientSide, session.hasServerSide,
                              std::ranges::any_of(capture.warnings, advises)};
        };
        using net::Datagram;
        const auto uses = [](const Datagram& each, int port) { return each.from.port == port || each.to.port == port; };
        constexpr std::array noClient{false, true, true};
        constexpr std::array noServer{true, false, true};
        QCOMPARE(sessionWithout([](const Datagram& each) { return each.from == SimulatedLink::clientEnd; }), noClient);
        QCOMPARE(sessionWithout([](const Datagram& each) { return each.to == SimulatedLink::clientEnd; }), noServer);
        QCOMPARE(sessionWithout([&](const Datagram& each) { return !uses(each, 7100); }), noServer);
        QCOMPARE(sessionWithout([&](const Datagram& each) { return !uses(each, 7101); }), noClient);
        QCOMPARE(sessionWithout([](const Datagram&) { return false; }), (std::array{true, true, false}));
    }

    void clockJumpsAreTakenOut_data() {
        QTest::addColumn<int>("days");
        QTest::addColumn<bool>("lasts");
        QTest::newRow("forwards") << 400 << true;
        QTest::newRow("backwards") << -400 << true;
        QTest::newRow("one late frame") << 400 << false;
        QTest::newRow("one early frame") << -400 << false;
    }

    void clockJumpsAreTakenOut() {
        QFETCH(int, days);
        QFETCH(bool, lasts);
        constexpr std::size_t jumpAt = 20;
        std::vector<net::Datagram> datagrams = recordedSession();
        const net::Capture steady = savedAndRead(datagrams);
        for (std::size_t i = 0; i < datagrams.size(); ++i) {
            datagrams[i].time += std::chrono::days(1000 + (i == jumpAt || (lasts && i > jumpAt) ? days : 0));
        }
        const net::Capture capture = savedAndRead(datagrams);
        QCOMPARE(capture.clockJumps.size(), lasts ? 1U : 2U);
        QCOMPARE(capture.clockJumps[0].frame, jumpAt + 1);
        QVERIFY(capture.warnings.at(0).starts_with("The time stamps jump 400 days"));
        const net::Time error = capture.messages.back().time - std::chrono::days(1000) - steady.messages.back().time;
        QVERIFY(std::chrono::abs(error) <= std::chrono::milliseconds(lasts ? 50 : 0));
    }

    void aReplayCrossesTheYearsBetweenSessions() {
        std::vector<net::Datagram> datagrams;
        for (const int year : {10, 0, 40}) {
            for (net::Datagram& datagram : recordedSession()) {
                datagram.time += std::chrono::years(year);
                datagrams.push_back(datagram);
            }
        }
        net::writeCapture(path(), datagrams);
        const auto source = session::openReplay(path(), *demoData()).source;
        int messages = 0;
        net::Time latest{};
        while (const std::optional<client::Event> event = source->next()) {
            QVERIFY(event->applied >= latest);
            latest = event->applied;
            messages += event->as<client::event::Message>() != nullptr ? 1 : 0;
        }
        QCOMPARE(messages, 6 * exchangedLines);
        QVERIFY(latest < std::chrono::minutes(61) && source->traits().role == client::Role::Observer &&
                source->warnings().empty());
    }

    void aReplayKnowsThatTheClientsSideIsMissing() {
        std::vector<net::Datagram> datagrams = recordedSession();
        std::erase_if(datagrams, [](const net::Datagram& each) { return each.from == SimulatedLink::clientEnd; });
        net::writeCapture(path(), datagrams);
        QVERIFY(session::openReplay(path(), *demoData()).source->traits().role == client::Role::OneWayObserver);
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
