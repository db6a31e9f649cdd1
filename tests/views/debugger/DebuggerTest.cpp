#include "core/base/QtText.h"
#include "core/control/Scenarios.h"
#include "core/demo/DemoPopulation.h"
#include "core/server/LocalSource.h"
#include "core/session/Journal.h"
#include "tests/support/ConformanceKit.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/debugger/DebuggerPanel.h"
#include "views/panels/debugger/Stepping.h"
#include "views/panels/landblocks/LandblocksPanel.h"
#include "views/panels/replay/ReplayTools.h"
#include "views/panels/teleport/StageTrack.h"
#include "views/panels/teleport/TeleportPanel.h"
#include "views/panels/timeline/TimelineEvents.h"
#include "views/panels/timeline/TimelineLanes.h"
#include "views/panels/timeline/TimelinePanel.h"
#include "views/shell/Banner.h"
#include "views/shell/Opener.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/widgets/FactSheet.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QToolBar>
#include <QToolButton>
#include <QTreeView>

namespace ps::test {
namespace {

using client::Stage;
using StageStatus = panels::StageLine::Status;

panels::TeleportPanel& teleportPanel(WindowFixture& fixture) {
    return fixture.panel<panels::TeleportPanel>("teleport");
}

QString shownFact(WindowFixture& fixture, const QString& name) {
    return teleportPanel(fixture).facts().value(name);
}

bool runUntilPaused(WindowFixture& fixture) {
    return fixture.runUntil([&] { return fixture.session().paused(); });
}

/// Clicks its button in the toolbar, and lets the step run to its end.
bool stepByToolBar(WindowFixture& fixture, const QString& id) {
    QWidget* button =
        fixture.window().findChild<QToolBar*>("tools")->widgetForAction(fixture.bench().actions().find(id));
    QTest::mouseClick(button, Qt::LeftButton);
    return runUntilPaused(fixture);
}

bool runScenario(WindowFixture& fixture, const QString& id) {
    fixture.trigger("scenario." + id);
    return runUntilPaused(fixture);
}

void clickListRow(QAbstractItemView& view, int row) {
    const QModelIndex index = view.model()->index(row, 0);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

bool openAndReadReplay(WindowFixture& fixture, const QString& path) {
    fixture.window().opener().openAny(path);
    session::Session& session = fixture.session();
    return session.source().hasEnd() && session.runUntil([&] { return session.fullyRead(); }, std::chrono::minutes(5));
}

/// The local server's rules, passed off as a server somewhere else.
class SeeminglyLiveSource : public session::Source {
public:
    explicit SeeminglyLiveSource(std::unique_ptr<session::Source> local) : m_local(std::move(local)) {
        connect(m_local.get(), &Source::received, this, &Source::received);
    }

    Traits traits() const override { return {.clock = Clock::Real, .wire = Wire::OutsideServer}; }
    std::string name() const override { return "Elsewhere"; }
    void start() override { m_local->start(); }
    void send(const net::Message& message) override { m_local->send(message); }
    void tick() override { m_local->tick(); }

private:
    std::unique_ptr<session::Source> m_local;
};

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void theToolBarStepsThroughARespawn() {
        WindowFixture fixture;
        const world::SnapshotPtr dungeon = fixture.state().world.landblocks().front();
        fixture.typeCommand("die");
        QVERIFY(stepByToolBar(fixture, "debug.pause"));
        for (const Stage stage : {Stage::Announced, Stage::DestinationReceived, Stage::Decided, Stage::GateOpen,
                                  Stage::Placed, Stage::Acknowledged}) {
            QVERIFY(stepByToolBar(fixture, "debug.step-stage"));
            QCOMPARE(shownFact(fixture, "Stage"), qstr(stage));
            QCOMPARE(teleportPanel(fixture).stages().line(stage).status, StageStatus::Current);
            QCOMPARE(shownFact(fixture, "Cell"), stage == Stage::Announced ? "not received" : "0x8C0401AD");
            QCOMPARE(shownFact(fixture, "Decision"), stage < Stage::Decided ? "" : "same landblock");
            QCOMPARE(teleportPanel(fixture).diagnosis().isEmpty(), stage == Stage::Acknowledged);
            QCOMPARE(fixture.state().world.share(dungeon->id), dungeon);
        }
        const panels::StageTrack& stages = teleportPanel(fixture).stages();
        for (const Stage stage : {Stage::Evicted, Stage::Recentred, Stage::Loading, Stage::Committed}) {
            QCOMPARE(stages.line(stage).status, StageStatus::Skipped);
        }
        QCOMPARE(stages.line(Stage::Evicted).note, "Same landblock: it stays loaded.");
        QVERIFY(stages.line(Stage::Placed).length == client::Teleport::exitTicks * client::tickLength);
    }

    void theToolBarStepsThroughACrossingAndBack() {
        WindowFixture fixture;
        const LandblockId dungeon = fixture.state().position().landblock();
        fixture.trigger("debug.break-on-teleport");
        fixture.typeGoTo("0xA9B40022");
        QVERIFY(runUntilPaused(fixture));
        QVERIFY(panels::pauseText(fixture.session()).contains("Breakpoint: teleport"));
        const auto check = [&](Stage stage) {
            QCOMPARE(shownFact(fixture, "Stage"), qstr(stage));
            QCOMPARE(shownFact(fixture, "Decision"), stage < Stage::Decided ? "" : "crosses landblocks");
            QCOMPARE(shownFact(fixture, "Destination").startsWith("✓"), stage >= Stage::DestinationReceived);
            QCOMPARE(shownFact(fixture, "Centred").startsWith("✓"), stage >= Stage::Recentred);
            QCOMPARE(shownFact(fixture, "Committed") == "✓ 25 of 25", stage >= Stage::Committed);
            QCOMPARE(fixture.state().world.isFull(dungeon), stage < Stage::Evicted);
            QCOMPARE(fixture.state().position().landblock() == dungeon, stage < Stage::Placed);
        };
        for (const Stage stage : client::allStages) {
            QVERIFY(stage == Stage::Announced || stepByToolBar(fixture, "debug.step-stage"));
            check(stage);
        }
        const client::EventNumber present = fixture.state().event;
        for (auto stage = client::allStages.rbegin() + 1; stage != client::allStages.rend(); ++stage) {
            QVERIFY(stepByToolBar(fixture, "debug.back-stage"));
            check(*stage);
        }
        QVERIFY(panels::pauseText(fixture.session()).startsWith("Looking back"));

        panels::StageTrack& stages = teleportPanel(fixture).stages();
        QTest::mouseClick(&stages, Qt::LeftButton, {}, stages.areaOf(Stage::Recentred).center());
        check(Stage::Recentred);
        QCOMPARE(fixture.session().present().event, present);
        fixture.trigger("debug.pause");
        QVERIFY(!fixture.session().paused() && !fixture.session().lookingBack());
    }

    void eachScenarioPausesWhereItSays() {
        struct Expected {
            const char* stage;
            const char* fact;
            const char* says;
        };
        const std::map<std::string_view, Expected> expected{
            {"respawn", {"decided", "Decision", "same landblock"}},
            {"duplicate", {"acknowledged", "Source cell", "not yet placed"}},
            {"crossing", {"decided", "Decision", "crosses landblocks"}},
            {"overtaken", {"decided", "Reason", "so it moves back"}},
            {"withheld", {"announced", "Cell", "not received"}},
            {"failed", {"placed", "Decision", "crosses landblocks"}},
            {"from-xyz", {"acknowledged", "Reason", "floor to 0x8C03FFFF"}},
            {"shared-list", {"acknowledged", "Source cell", "not yet placed"}}};
        WindowFixture fixture;
        for (const control::Scenario& scenario : control::scenarios()) {
            const Expected& wanted = expected.at(scenario.id);
            QVERIFY2(runScenario(fixture, qstr(scenario.id)), scenario.id.data());
            QCOMPARE(qstr(fixture.session().pauseReason()), "Scenario: " + qstr(scenario.title));
            QVERIFY(fixture.window().banner().text().startsWith(qstr(scenario.lookAt)));
            QVERIFY(!fixture.state().inPortalSpace() || fixture.window().banner().text().contains("F8"));
            QCOMPARE(shownFact(fixture, "Stage"), wanted.stage);
            QVERIFY2(shownFact(fixture, wanted.fact).contains(wanted.says), scenario.id.data());
            const bool staysOn = scenario.id == "withheld" || scenario.contrast != nullptr;
            QCOMPARE(fixture.session().faults().any(), staysOn);
            QCOMPARE(fixture.window().findChild<QToolButton*>("faults")->isVisible(), staysOn);
            QCOMPARE(teleportPanel(fixture).diagnosis().contains("fail on purpose"), scenario.id == "failed");
        }
    }

    void aDuplicateBuildWaitsInTheQueueAndIsDiscarded() {
        WindowFixture fixture;
        QVERIFY(runScenario(fixture, "duplicate"));
        const QString comparison = fixture.panel<panels::LandblocksPanel>("landblocks").summary();
        QVERIFY2(comparison.contains("Job 2 replaced job 1 of 0x8C04FFFF: 1,123 cells (same)"), qPrintable(comparison));
        auto& debugger = fixture.panel<panels::DebuggerPanel>("debugger");
        const int row = rowWith(debugger.queue(), "Build of 0x8C04FFFF, job 2", 1);
        QVERIFY(row >= 0);
        auto* queue = debugger.findChild<QTreeView*>("queue");
        clickListRow(*queue, row);
        QTest::keyClick(queue, Qt::Key_Return);
        QVERIFY(runUntilPaused(fixture));
        QVERIFY(fixture.session().journal()[fixture.state().event].find<client::effect::Discarded>());
    }

    void lookingBackTheQueueListsWhatCameNext() {
        WindowFixture fixture;
        QVERIFY(runScenario(fixture, "crossing"));
        QCOMPARE(textAt(fixture.panel<panels::DebuggerPanel>("debugger").queue(), 0, 1), "Stage: evicted");
        fixture.trigger("debug.back-stage");
        QCOMPARE(textAt(fixture.panel<panels::DebuggerPanel>("debugger").queue(), 0, 1), "Stage: decided");
    }

    void breakpointsAreEditedAndViolationsLeadToTheirEvent() {
        WindowFixture fixture;
        fixture.trigger("debug.breakpoints");
        auto& debugger = fixture.panel<panels::DebuggerPanel>("debugger");
        const auto add = [&](const QString& kind, const QString& argument) {
            debugger.findChild<QComboBox*>("breakpointKind")->setCurrentText(kind);
            debugger.findChild<QComboBox*>("breakpointArgument")->setCurrentText(argument);
            debugger.findChild<QPushButton*>("addBreakpoint")->click();
        };
        add("Message", "LoginCompleet");
        QVERIFY(fixture.window().banner().text().contains("did you mean LoginComplete?"));
        add("Eviction", "8c04");
        add("Message", "LoginComplete");
        QCOMPARE(fixture.session().breakpoints().size(), 2U);
        fixture.typeGoTo("0xA9B40022");
        QVERIFY(runUntilPaused(fixture));
        QCOMPARE(shownFact(fixture, "Stage"), "evicted");
        fixture.trigger("debug.pause");
        QVERIFY(runUntilPaused(fixture));
        QCOMPARE(shownFact(fixture, "Stage"), "acknowledged");

        emit fixture.bench().applied({{.number = 5}, {client::effect::Violation{"it is made up"}}});
        debugger.showPage(panels::DebuggerPanel::Page::Violations);
        QCOMPARE(textAt(fixture.panel<panels::DebuggerPanel>("debugger").violations(), 0, 1), "it is made up");
        clickListRow(*debugger.findChild<QTreeView*>("violations"), 0);
        QCOMPARE(fixture.state().event, 5);
    }

    void theCoverLiftsAndTheCameraGoesToEitherEnd() {
        WindowFixture fixture;
        QVERIFY(runScenario(fixture, "crossing"));
        const QImage covered = fixture.picture();
        fixture.trigger("teleport.lift-cover");
        const QImage marked = fixture.picture();
        QVERIFY(differenceBetween(covered, marked) > 0.5);
        fixture.trigger("teleport.overlays");
        QVERIFY(differenceBetween(marked, fixture.picture()) > 0.001);

        const client::Teleport teleport = *fixture.state().teleport;
        Position eye;
        connect(&fixture.bench().view(), &workbench::ViewState::lookRequested, this,
                [&eye](const Position& at) { eye = at; });
        for (const auto& [id, end] : {std::pair("teleport.destination", *teleport.destination),
                                      std::pair("teleport.source", teleport.source)}) {
            fixture.trigger(id);
            QVERIFY(glm::distance(eye.originIn(end.landblock()), end.frame.origin) < 20);
        }
        QVERIFY(fixture.session().paused() && *fixture.state().teleport == teleport);
    }

    void theTimelineFiltersSearchesAndScrubs() {
        WindowFixture fixture;
        fixture.typeGoTo("0xA9B40022");
        QVERIFY(fixture.finishTeleport(2));
        auto& timeline = fixture.panel<panels::TimelinePanel>("timeline");
        timeline.findChild<QComboBox*>("timelineFilter")->setCurrentText("Streaming");
        timeline.findChild<QLineEdit*>("timelineSearch")->setText("evicted 0x8c04");
        QTRY_VERIFY(timeline.caughtUp());
        QVERIFY(!fixture.session().paused());
        QCOMPARE(timeline.events().rowCount(), 1);
        QCOMPARE(timeline.index().jobs().at(1).fate, panels::JobSpan::Fate::Committed);
        clickListRow(*timeline.findChild<QTableView*>("timelineEvents"), 0);
        QCOMPARE(shownFact(fixture, "Stage"), "evicted");

        panels::TimelineLanes& lanes = fixture.panel<panels::TimelinePanel>("timeline").lanes();
        const client::Time halfway = fixture.session().present().time / 2;
        QTest::mouseClick(&lanes, Qt::LeftButton, {}, QPoint(qRound(lanes.xOf(halfway)), 4));
        QVERIFY(std::chrono::abs(fixture.state().time - halfway) < 2 * client::tickLength);

        clickListRow(*teleportPanel(fixture).findChild<QTreeView*>("teleports"), 1);
        QCOMPARE(fixture.state().teleport->number, 1);
        QCOMPARE(shownFact(fixture, "Stage"), "announced");
    }

    void theEventListFollowsAJournalThatOutgrowsItsBound() {
        WindowFixture fixture;
        session::Journal journal(fixture.bench().data().assets, std::size_t{1} << 20);
        client::ClientState state;
        panels::TimelineEvents events(nullptr);
        events.setJournal(&journal);
        events.setFilter(panels::TimelineEvents::Filter::Everything, {});
        for (int round = 0; round < 3; ++round) {
            for (int tick = 0; tick < 20'000; ++tick) {
                journal.apply(state, {client::event::Tick{}});
            }
            QCOMPARE(textAt(events, 0, 0), QString());
            while (!events.catchUp()) {
            }
            QVERIFY(journal.earliest() > 0);
            QCOMPARE(events.rowCount(), journal.last() - journal.earliest());
            QCOMPARE(events.eventAt(0), journal.earliest() + 1);
        }
    }

    void aRecordingOpensAtItsMomentAndSaysWhatIsStuck() {
        WindowFixture fixture;
        const QTemporaryDir folder;
        QVERIFY(runScenario(fixture, "withheld"));
        fixture.trigger("debug.back-stage");
        fixture.trigger("camera.first");
        const client::EventNumber saved = fixture.state().event;
        panels::saveSessionRecording(fixture.bench(), folder.filePath("stuck.psrec"),
                                     session::Privacy::StripAccountAndChat);
        fixture.trigger("camera.third");
        fixture.trigger("layout.play");

        QVERIFY(openAndReadReplay(fixture, folder.filePath("stuck.psrec")));
        QVERIFY(runUntilPaused(fixture));
        QCOMPARE(fixture.state().event, saved);
        QCOMPARE(fixture.bench().view().cameraMode(), workbench::CameraMode::FirstPerson);
        QCOMPARE(fixture.window().docks().layout(), workbench::Layout::Teleport);
        QVERIFY(fixture.window().banner().text().startsWith("Teleport 2 never finishes. No destination came."));

        auto* slider = fixture.window().findChild<QSlider*>("replayPosition");
        QVERIFY(slider->isVisible());
        slider->setValue(slider->maximum());
        QVERIFY(!fixture.session().lookingBack());
    }

    void aRecordingSavedInAHealthyTeleportRaisesNoAlarm() {
        WindowFixture fixture;
        const QTemporaryDir folder;
        QVERIFY(runScenario(fixture, "crossing"));
        QVERIFY(fixture.state().inPortalSpace());
        panels::saveSessionRecording(fixture.bench(), folder.filePath("well.psrec"),
                                     session::Privacy::StripAccountAndChat);
        QVERIFY(openAndReadReplay(fixture, folder.filePath("well.psrec")));
        QVERIFY(!fixture.window().banner().text().contains("Teleport 2"));
    }

    void aLiveServersLimitIsCountedDown() {
        WindowFixture fixture;
        QVERIFY(teleportPanel(fixture).countdown().isEmpty());
        fixture.bench().startSession(std::make_unique<SeeminglyLiveSource>(
                                         server::simulatedSource(demo::hostedWorld(fixture.bench().data().assets))),
                                     {});
        QVERIFY(fixture.finishTeleport(1));
        QVERIFY(teleportPanel(fixture).countdown().isEmpty());
        fixture.trigger("debug.break-on-teleport");
        fixture.typeGoTo("0xA9B40022");
        QVERIFY(runUntilPaused(fixture));
        QVERIFY(teleportPanel(fixture).countdown().contains("left before ACE logs the player off"));
    }

    void theStuckCaptureIsExplainedInOneClick() {
        PS_REQUIRE_CONFORMANCE_KIT()
        WindowFixture fixture;
        fixture.window().opener().openFolder(conformancePath("worlds/reference"));
        QVERIFY(openAndReadReplay(fixture, conformancePath("net/captures/stuck.pcap")));
        QVERIFY(fixture.window().banner().text().contains("No destination came"));
        fixture.window().banner().findChild<QPushButton*>()->click();
        QVERIFY(teleportPanel(fixture).diagnosis().startsWith("No destination came"));
        QCOMPARE(shownFact(fixture, "Destination"), "○ not yet");
    }
};

PS_TEST_SUITE(DebuggerTest)

} // namespace ps::test

#include "DebuggerTest.moc"
