#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/control/export/TeleportReport.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/Movement.h"
#include "core/session/CaptureSource.h"
#include "core/session/Journal.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/check/CheckPanel.h"
#include "views/panels/check/NoteList.h"
#include "views/panels/compare/ComparePanel.h"
#include "views/panels/export/Exports.h"
#include "views/panels/network/NetworkPanel.h"
#include "views/panels/replay/ReplayTools.h"
#include "views/panels/teleport/StageTrack.h"
#include "views/panels/teleport/TeleportPanel.h"
#include "views/shell/Banner.h"
#include "views/workbench/widgets/Models.h"

#include <QPushButton>
#include <QTableView>

namespace ps::test {

/// Checking another client, telling its stages from ours, and comparing two runs.
class OtherClientsTest : public QObject {
    Q_OBJECT

    static bool visitPlace(WindowFixture& fixture, const char* place) {
        const int next = fixture.state().teleport->number + 1;
        fixture.bench().runCommand(qformat("teleport {}", demoPlace(place)));
        return fixture.finishTeleport(next) && fixture.runTicks(30);
    }

    static void addFrame(net::Capture& capture, const net::Message& message, client::Time time) {
        capture.messages.push_back({.time = time,
                                    .frame = static_cast<std::uint32_t>(capture.messages.size() + 1),
                                    .direction = message.direction(),
                                    .bytes = message.bytes()});
        capture.sessions.front().lastTime = time;
    }

    /// The session so far, with a frame for each message.
    static net::Capture captureOf(const session::Journal& journal) {
        net::Capture capture;
        capture.sessions.emplace_back();
        for (client::EventNumber number = 1; number <= journal.last(); ++number) {
            const session::Entry& entry = journal[number];
            if (const auto* received = entry.event.as<client::event::Message>()) {
                addFrame(capture, received->message, entry.event.applied);
            }
            for (const client::Effect& effect : entry.effects) {
                if (const auto* sent = std::get_if<client::effect::Send>(&effect)) {
                    addFrame(capture, sent->message, entry.event.applied);
                }
            }
        }
        return capture;
    }

    static bool watchCapture(WindowFixture& fixture, const net::Capture& capture) {
        fixture.bench().startSession(session::captureSource("made.pcap", capture), {});
        fixture.session().pause();
        return QTest::qWaitFor([&] { return fixture.session().fullyRead(); }, 120'000);
    }

private slots:
    void theWindowExportsWhatItWatches() {
        WindowFixture fixture;
        QVERIFY(visitPlace(fixture, "Library") && watchCapture(fixture, captureOf(fixture.session().journal())));
        const QTemporaryDir folder;
        const QString path = folder.filePath("export");
        const auto holds = [&path](const char* words) {
            const Bytes file = readFile(path);
            return std::string(file.begin(), file.end()).find(words) != std::string::npos;
        };
        panels::saveSessionTrace(fixture.bench(), path);
        QVERIFY(holds("Observed: made.pcap") && holds("Our re-run: teleports"));
        panels::saveTeleportReport(fixture.bench(), path, 2, {.note = "It flickers."});
        QVERIFY(holds("Teleport 2: completed") && holds("It flickers.") && holds("Not checked: positions"));
    }

    void aFallIsFoundOnlyOnTheClientsDataAndLeadsToItsFrame() {
        WindowFixture fixture;
        QVERIFY(visitPlace(fixture, "Library"));
        net::Capture capture = captureOf(fixture.session().journal());
        Position below = fixture.state().position();
        below.frame.origin.z -= 160;
        const net::AutonomousPosition report{below, {.teleport = fixture.state().avatar()->sequences.teleport}};
        addFrame(capture, net::Message::from(report), fixture.state().time);
        const QString frame = QString::number(capture.messages.back().frame);

        QVERIFY(watchCapture(fixture, capture));
        auto& check = fixture.panel<panels::CheckPanel>("check");
        QCOMPARE(check.list().count(), 0);
        QVERIFY(check.summary().contains("Not checked: positions"));

        QVERIFY(fixture.bench().open({.assets = fixture.bench().data().assets}));
        QVERIFY(watchCapture(fixture, capture));
        QTRY_VERIFY(fixture.window().banner().text().startsWith("The check finds an error of the client"));
        fixture.window().banner().findChild<QPushButton*>()->click();
        QCOMPARE(check.list().count(), 1);
        QCOMPARE(check.list().item(0)->data(panels::NoteList::HeadingRole).toString(),
                 "error · client · position-outside-cell");
        auto& network = fixture.panel<panels::NetworkPanel>("network");
        const auto* messages = network.findChild<QTableView*>("messages");
        const int row = messages->currentIndex().row();
        QVERIFY(!messages->isColumnHidden(panels::MessageTable::FrameColumn));
        QCOMPARE(textAt(network.messages(), row, panels::MessageTable::FrameColumn), frame);
        QVERIFY(
            textAt(network.messages(), row, panels::MessageTable::SummaryColumn).startsWith(qstr(below.cell) + " ["));
        QCOMPARE(fixture.state().event, network.messages().placeOf(row).event);
    }

    void onlyWhatTheWireShowedHasATimeAndAFrame() {
        using client::Stage;
        using Status = panels::StageLine::Status;
        WindowFixture fixture;
        QVERIFY(visitPlace(fixture, "Library"));
        const panels::StageTrack& stages = fixture.panel<panels::TeleportPanel>("teleport").stages();
        QCOMPARE(stages.unhiding().status, Status::Done);
        QVERIFY(!stages.line(Stage::Placed).reRun);

        net::Capture capture = captureOf(fixture.session().journal());
        net::CapturedMessage announcement;
        net::CapturedMessage answer;
        for (const net::CapturedMessage& message : capture.messages) {
            announcement = message.decode().is<net::PlayerTeleport>() ? message : announcement;
            answer = message.decode().is<net::LoginComplete>() ? message : answer;
        }
        addFrame(capture, net::Message::from(net::PlayerTeleport{9}), fixture.state().time);
        QVERIFY(watchCapture(fixture, capture));
        fixture.session().seek(fixture.session().present().teleport->mark(Stage::Announced).event - 1);
        const workbench::RowModel& history = fixture.panel<panels::TeleportPanel>("teleport").history();
        QCOMPARE(stages.line(Stage::Acknowledged).start, answer.time - announcement.time);
        QVERIFY(stages.line(Stage::Acknowledged).remark.endsWith(qformat("frame {}", answer.frame)));
        QCOMPARE(stages.line(Stage::Placed).remark, "our re-run");
        QCOMPARE(stages.unhiding().status, Status::Done);
        QCOMPARE(textAt(history, 0, 3), "no destination");

        fixture.session().seek(stages.line(Stage::Acknowledged).event);
        fixture.panel("teleport");
        QCOMPARE(stages.unhiding().status, Status::Ahead);
    }

    void aComparisonOpensAtTheFirstDifferenceWithBothPaths() {
        const QTemporaryDir folder;
        const QString other = folder.filePath("other.psrec");
        WindowFixture fixture;
        QVERIFY(visitPlace(fixture, "Library"));
        panels::saveSessionRecording(fixture.bench(), other, session::Privacy::KeepAll);
        QVERIFY(fixture.bench().startLocalServer(fixture.bench().data().landmarks.front().location));
        QVERIFY(fixture.finishTeleport(1));
        QVERIFY(visitPlace(fixture, "Waking chamber"));

        fixture.trigger("layout.teleport");
        auto& panel = fixture.panel<panels::ComparePanel>("compare");
        panel.compareWith(folder.filePath("missing.pcap"));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.window().banner().text().contains("missing.pcap"), 60'000);
        panel.compareWith(other);
        QTRY_COMPARE_WITH_TIMEOUT(panel.rows().rowCount(), 2, 120'000);
        QCOMPARE(textAt(panel.rows(), 0, 2), "alike");
        QCOMPARE(textAt(panel.rows(), 1, 2), "destination");
        QCOMPARE(fixture.state().event, fixture.state().teleport->mark(client::Stage::DestinationReceived).event);
        QVERIFY(panel.paths()[0].points.at(0).cell == demoPlace("Waking chamber").cell);
        QVERIFY(panel.paths()[1].points.at(0).cell == demoPlace("Library").cell);

        QVERIFY(fixture.bench().startLocalServer());
        QVERIFY(panel.paths()[1].legend.isEmpty());
    }
};

PS_TEST_SUITE(OtherClientsTest)

} // namespace ps::test

#include "OtherClientsTest.moc"
