#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/session/EventRecord.h"
#include "core/session/Journal.h"
#include "core/session/RecordingSource.h"
#include "core/session/Replay.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

#include <random>

namespace ps::test {

class RecordingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("trip.psrec");

    Bytes record(const Scripted& play, session::Privacy privacy = session::Privacy::KeepAll) const {
        saveRecording(m_path, play.session.journal(), demoData()->identity(), {}, privacy);
        return readFile(m_path);
    }

    std::unique_ptr<session::Source> reopen() const { return session::openReplay(m_path, *demoData()).source; }

    static bool holds(const Bytes& bytes, std::string_view text) {
        return !std::ranges::search(bytes, Bytes(text.begin(), text.end())).empty();
    }

    /// What the session warns of while it reads all of the recording.
    static QStringList driftOf(session::Recording recording) {
        Scripted replay(session::recordingSource("trip", std::move(recording), demoData()->identity()));
        QStringList warnings;
        connect(&replay.session, &session::Session::warned, [&](const std::string& text) { warnings << qstr(text); });
        return replay.readAll() ? warnings : QStringList{"it", "did not end"};
    }

private slots:
    /// Release 0.1 made it on the demo world, with: use door; wield sword; move 0 4 20 3; say hello;
    /// teleport 0xA9B40022; wait; move 90 4 30.
    void aFormat1RecordingEndsWhereItDid() {
        QFile file(":/format-1.psrec");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        session::Recording recording = session::decodeRecording(Bytes(bytes.begin(), bytes.end()));
        QCOMPARE(recording.damage, "");
        Scripted replay(session::recordingSource("old", std::move(recording), demoData()->identity()));
        QVERIFY(replay.readAll());
        const client::ClientState& end = replay.session.present();
        QCOMPARE(qstr(end.position().cell), "0xA9B40022");
        QVERIFY(glm::distance(end.position().frame.origin, Vec3(112, 36, 8.005F)) < 0.01F);
        QVERIFY(end.playing() && end.grounded() && end.teleport->number == 2);
    }

    void aReplayThatDriftsSaysSoOnce() {
        Scripted play;
        QCOMPARE(play.run("teleport 0xA9B40022; wait; move 90 4 60; wait 95"), "");
        const session::Recording whole = session::decodeRecording(record(play));
        QVERIFY(whole.checks.size() >= 5);
        QCOMPARE(driftOf(whole), QStringList());

        session::Recording rounded = whole;
        for (session::StateCheck& check : rounded.checks) {
            check.origin.x += 0.02F;
        }
        QCOMPARE(driftOf(rounded), QStringList());

        session::Recording walkless = whole; // as if the rules had stopped obeying the command
        std::erase_if(walkless.events,
                      [](const client::Event& event) { return describe(event).starts_with("Move 90"); });
        QCOMPARE(driftOf(walkless).size(), 1);
        QVERIFY(driftOf(walkless).front().contains("the player is at 0xA9B40022"));
        QVERIFY(driftOf(walkless).front().contains("the rules have changed"));
        ++walkless.data.files[0].iteration;
        QVERIFY(driftOf(walkless).front().contains("The game data differs"));

        session::Recording otherEnd = whole;
        otherEnd.endCheck->placesSum[0] += 5;
        QVERIFY(driftOf(otherEnd).value(0).contains("objects are not where they were"));
    }

    void theFaultsThatWereOnAreKeptThroughAReplay() {
        Scripted play;
        QCOMPARE(play.run("fault fail-build; wait 30; reload; wait 5"), "");
        const std::vector<session::FaultChange> faults = session::decodeRecording(record(play)).faults;
        QCOMPARE(faults.size(), 2U);
        QCOMPARE(faults[0].faults, "the next build fails");
        QVERIFY(faults[1].faults.empty() && faults[1].time - faults[0].time >= 30 * client::tickLength);
        Scripted replay(reopen());
        QVERIFY(qstr(replay.session.source().warnings().at(0)).contains("the next build fails"));
        QVERIFY(replay.readAll() && session::decodeRecording(record(replay)).faults == faults);
    }

    void aLaterReleasesEventIsNotCalledDamage() {
        Scripted play;
        QCOMPARE(play.run("wait 5"), "");
        const Bytes whole = record(play);
        const std::size_t lastSize = 8 + session::encodeEvent(session::decodeRecording(whole).events.back()).size();
        for (const char* kind : {"70", "06 ff 03000000 666c79"}) {
            const QByteArray payload = QByteArray(16, 0) + QByteArray::fromHex(kind);
            Bytes bytes = whole;
            bytes.resize(whole.size() - lastSize);
            session::appendRecord(bytes, Bytes(payload.begin(), payload.end()));
            const session::Recording recording = session::decodeRecording(bytes);
            QVERIFY(qstr(recording.damage).contains("from a later release"));
            QCOMPARE(driftOf(recording), QStringList());
        }
    }

    void replaysToTheSameStateWithItsCamera() {
        Scripted play(nullptr, {.viewDistance = {1, 2}, .historyLimit = 0});
        QCOMPARE(play.run("use door; wait 3000; wield sword; say hello; fault duplicate-builds; fault reorder-builds;"
                          "teleport 0xA9B40022; wait; move 0 4 30 4; teleport 8d04; pause at stage recentred"),
                 "");
        QVERIFY(play.session.journal().earliest() > 0);
        const session::SavedView view{session::SavedView::Camera::Free, demoPlace("Chapel"), 17};
        saveRecording(m_path, play.session.journal(), demoData()->identity(), view);

        session::Replay opened = session::openReplay(m_path, *demoData());
        QVERIFY(opened.view == view);
        Scripted replay(std::move(opened.source));
        QVERIFY(replay.readAll());
        QCOMPARE(fingerprint(replay.session.present()), fingerprint(play.state()));
        QCOMPARE(replay.session.source().warnings().size(), 1U); // of the faults, and none of a drift

        QCOMPARE(replay.state().event, 0);
        replay.session.resume();
        replay.session.runUntil([] { return false; });
        QCOMPARE(replay.session.pauseReason(), "End of the replay");
        QCOMPARE(fingerprint(replay.state()), fingerprint(play.state()));
    }

    void warnsWhenTheDataDiffers() {
        dat::DataIdentity other = demoData()->identity();
        ++other.files[0].iteration;
        saveRecording(m_path, Scripted().session.journal(), other);
        QVERIFY(qstr(reopen()->warnings().at(0)).contains("other game data"));
    }

    void holdsNoPasswordAndOnRequestNoAccountOrChat() {
        Scripted play;
        QCOMPARE(play.run("say meet me at dawn; say /PASSWD hunter2 hunter3; wait 2"), "");
        QVERIFY(play.hasHeard("Unknown command: passwd"));
        const Bytes whole = record(play);
        QVERIFY(!holds(whole, "hunter") && holds(whole, "dawn"));
        const Bytes stripped = record(play, session::Privacy::StripAccountAndChat);
        QVERIFY(!holds(stripped, "dawn"));
        Scripted replay(reopen());
        QVERIFY(replay.readAll() && replay.session.present().position() == play.state().position());
        QVERIFY(replay.session.source().warnings().empty());
    }

    void aFileCutShortOpensUpToTheCut() {
        Scripted play;
        QCOMPARE(play.run("wait 20"), "");
        const Bytes whole = record(play);
        std::size_t events = session::decodeRecording(whole).events.size();
        for (std::size_t cut = 1; cut < 400; ++cut) {
            const session::Recording part = session::decodeRecording(ByteView(whole).first(whole.size() - cut));
            QVERIFY(part.events.size() <= events && part.events.size() + 1 >= events);
            QVERIFY(qstr(part.damage).contains("cut short"));
            events = part.events.size();
        }
    }

    void damageAndLaterVersionsAreNamed() {
        Scripted play;
        QCOMPARE(play.run("wait 5"), "");
        Bytes bytes = record(play);
        bytes.back() ^= 1;
        QVERIFY(qstr(session::decodeRecording(bytes).damage).contains("checksum"));
        bytes[8] = 3;
        PS_VERIFY_ERROR(session::decodeRecording(bytes), "format version 3");
        writeFile(m_path, "not one");
        PS_VERIFY_ERROR(reopen(), "trip.psrec: it is not a Portalscope recording");
    }

    /// These bytes are what users have stored. They must decode to the same events in every later release.
    void eventsKeepTheirBytes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("meaning");
        const auto row = [](const char* hex, const char* meaning) {
            QTest::newRow(meaning) << QByteArray::fromHex(QByteArray("0100000000000000 0200000000000000") + hex)
                                   << meaning;
        };
        row("00", "Tick");
        row("01 01 0a00 08000000 51f70000 07000000", "PlayerTeleport");
        row("02 02000000 6e6f", "Disconnected");
        row("03 05000000 01000000 048c 01 00000000 01 0300000000000000 0400000000000000", "Build of 0x8C04FFFF, job 5");
        row("04 048c 05000000", "Upload of 0x8C04FFFF");
        row("05 07", "Stage: gate open");
        row("06 00 00 02 01000000 41 18080000 d6030000 00000000", "Begin");
        row("06 01 11000050", "Choose character 0x50000011");
        row("06 03", "Log off");
        row("06 04 02000000 6869", "Say hi");
        row("06 05 0100 ffff 0000 01", "Keys: forward 1, sidestep -1, turn 0");
        row("06 06 0000b442", "Face 90°");
        row("06 07 00", "Jump");
        row("06 08 0000b442 00008040 14000000 01 00008040", "Move 90° at 4 m/s for 20 ticks");
        row("06 09 ad01048c 0000803f 00000040 00008040 0000803f 00000000 00000000 00000000",
            "Place at 0x8C0401AD [1 2 4] 1 0 0 0");
        row("06 0a 05 01000070", "Wield 0x70000001");
        row("06 0b", "Toggle combat mode");
        row("06 0c", "Die");
        row("06 0d", "Recall to the lifestone");
        row("06 0e 02 05", "View distance 2 near, 5 far");
        row("06 0f 048c", "Reload 0x8C04FFFF");
        row("07", "End of the capture"); // from format 2 on
        row("08 000000000000f83f", "Server's clock: 1.5 s");
        row("09 01", "Server silent");
    }

    void eventsKeepTheirBytes() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, meaning);
        const Bytes stored(bytes.begin(), bytes.end());
        const client::Event event = session::decodeEvent(stored);
        QCOMPARE(qstr(describe(event)), meaning);
        QCOMPARE(event.applied.count(), 2);
        QCOMPARE(session::encodeEvent(event), stored);
    }

    void mutatedEventsAreRefusedOrApplied() {
        Scripted play;
        QCOMPARE(play.run("use door; wield sword; move 0 6 20 3; die; wait"), "");
        const std::vector<client::Event> events = session::decodeRecording(record(play)).events;
        std::minstd_rand random(10);
        int refused = 0;
        for (int round = 0; round < 40; ++round) {
            ClientRig rig;
            for (const client::Event& event : events) {
                Bytes bytes = session::encodeEvent(event);
                if (random() % 6 == 0) {
                    bytes[16 + random() % (bytes.size() - 16)] = static_cast<std::uint8_t>(random());
                }
                client::Event mutated;
                refused += errorFrom([&] { mutated = session::decodeEvent(bytes); }).isEmpty() ? 0 : 1;
                rig.apply(mutated.what); // whatever decodes is applied without a throw
                rig.finishBuilds();
            }
            QVERIFY(isFinite(rig.state.position().frame));
        }
        QVERIFY(refused > 0);
    }
};

PS_TEST_SUITE(RecordingTest)

} // namespace ps::test

#include "RecordingTest.moc"
