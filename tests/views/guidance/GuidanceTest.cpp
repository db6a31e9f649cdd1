#include "core/base/QtText.h"
#include "core/control/Scenarios.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/debugger/DebuggerPanel.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/manual/ManualView.h"
#include "views/panels/manual/ManualWindow.h"
#include "views/panels/moment/MomentLayer.h"
#include "views/panels/teleport/StageTrack.h"
#include "views/panels/teleport/TeleportPanel.h"
#include "views/panels/timeline/TimelinePanel.h"
#include "views/panels/welcome/Welcome.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/widgets/FactSheet.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTextBlock>

namespace ps::test {
namespace {

using client::Stage;

bool triggerAndPause(WindowFixture& fixture, const QString& id) {
    fixture.trigger(id);
    return fixture.runUntil([&] { return fixture.session().paused(); });
}

const panels::Moment* cardOf(WindowFixture& fixture) {
    return fixture.viewport().findLayer<panels::MomentLayer>()->moment();
}

panels::Welcome& greeted(WindowFixture& fixture) {
    auto& welcome = *fixture.window().findChild<panels::Welcome*>();
    welcome.greet();
    return welcome;
}

void takeOffer(WindowFixture& fixture, const QString& name) {
    QTest::mouseClick(greeted(fixture).findChild<QAbstractButton*>(name), Qt::LeftButton);
}

std::vector<QTextCharFormat> formatsIn(const QTextDocument& document) {
    std::vector<QTextCharFormat> formats;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            formats.push_back(range.format);
        }
    }
    return formats;
}

} // namespace

/// What tells a newcomer where they are: the welcome, the manual, and the card of a paused moment.
class GuidanceTest : public QObject {
    Q_OBJECT

private slots:
    void theWelcomeGoesAtAnyKeyAndCanBeTurnedOff() {
        WindowFixture fixture;
        auto& welcome = *fixture.window().findChild<panels::Welcome*>();
        QVERIFY(!welcome.isVisible());
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_W}) {
            QVERIFY(greeted(fixture).isVisible());
            QVERIFY(fixture.viewport().rect().contains(welcome.geometry()));
            QTest::keyClick(&fixture.viewport(), key);
            QVERIFY(!welcome.isVisible());
        }
        greeted(fixture).findChild<QCheckBox*>()->click();
        QTest::mouseClick(&fixture.viewport(), Qt::LeftButton, {}, {2, 2});
        QVERIFY(!greeted(fixture).isVisible());
        fixture.trigger("help.welcome");
        QTRY_VERIFY(welcome.isVisible());
        QVERIFY(!welcome.findChild<QCheckBox*>()->isChecked());
    }

    void anOfferGrowsToHoldItsSentenceInAWideFont() {
        WindowFixture fixture;
        fixture.trigger("window.viewport-only");
        auto& welcome = *fixture.window().findChild<panels::Welcome*>();
        QFont wide = welcome.font();
        wide.setLetterSpacing(QFont::PercentageSpacing, 150);
        welcome.setFont(wide);
        for (const char* const name : {"play", "teleport", "capture", "dungeons"}) {
            auto& offer = *greeted(fixture).findChild<QAbstractButton*>(name);
            const QImage foot = offer.grab({8, offer.height() - 9, offer.width() - 16, 6}).toImage();
            QImage blank = foot;
            blank.fill(foot.pixelColor(0, 0));
            QVERIFY2(foot == blank, name);
        }
    }

    void eachOfferLeadsThereInOneClick() {
        WindowFixture fixture;
        takeOffer(fixture, "play");
        QVERIFY(fixture.window().docks().layout() == workbench::Layout::Play);

        takeOffer(fixture, "teleport");
        QVERIFY(fixture.runUntil([&] { return fixture.session().paused(); }));
        QCOMPARE(cardOf(fixture)->headline, "Teleport 2 · decided");

        takeOffer(fixture, "dungeons");
        QVERIFY(fixture.window().docks().layout() == workbench::Layout::Visibility);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.window().findChild<panels::Audits*>()->result() != nullptr, 120'000);

        QString asked;
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [&asked] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                asked = dialog->windowTitle();
                dialog->reject();
            }
        });
        answer.start(0);
        takeOffer(fixture, "capture");
        QCOMPARE(asked, "Open Capture or Recording");
    }

    void everyLinkAndPictureOfTheManualIsThere() {
        panels::ManualWindow manual(nullptr);
        manual.show();
        int links = 0;
        int pictures = 0;
        for (const panels::ManualPage& page : panels::manualPages()) {
            QVERIFY2(manual.follow(page.address) && !page.title.isEmpty(), qPrintable(page.address.path()));
            for (const QTextCharFormat& format : formatsIn(*manual.view().document())) {
                if (format.isImageFormat()) {
                    ++pictures;
                    const qreal across = format.toImageFormat().width();
                    QVERIFY2(across > 0 && across < manual.view().width(), qPrintable(format.toImageFormat().name()));
                } else if (const QUrl link(format.anchorHref()); format.isAnchor() && link.isRelative()) {
                    ++links;
                    QVERIFY2(manual.follow(link), qPrintable(page.title + ": " + link.toString()));
                    manual.findChild<QAction*>("back")->trigger();
                    QCOMPARE(manual.page().title, page.title);
                }
            }
        }
        QVERIFY(links > 20 && pictures > 5);
        QVERIFY(!manual.follow(QUrl("nowhere.md")));
    }

    void helpOpensTheManualWhichSearchesAndGoesBack() {
        WindowFixture fixture;
        QCOMPARE(fixture.bench().actions().boundTo(Qt::Key_F1)->spec.id, "help.manual");
        fixture.trigger("help.manual");
        auto& manual = *fixture.window().findChild<panels::ManualWindow*>();
        QVERIFY(manual.isVisible() && manual.follow(QUrl("docs/teleports.md#faults-and-scenarios")));
        const int scrolled = manual.view().verticalScrollBar()->value();
        QVERIFY(scrolled > 0);

        auto* search = manual.findChild<QLineEdit*>();
        search->setText("ThreadSanitizer of the");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(manual.page().title, "Architecture");
        QCOMPARE(manual.view().textCursor().selectedText(), search->text());
        manual.findChild<QAction*>("back")->trigger();
        QCOMPARE(manual.view().verticalScrollBar()->value(), scrolled);
    }

    void stagesExplainThemselvesBeforeTheyAreReached() {
        WindowFixture fixture;
        QVERIFY(triggerAndPause(fixture, "scenario.respawn"));
        const panels::StageTrack& stages = fixture.panel<panels::TeleportPanel>("teleport").stages();
        const auto tip = [&](Stage stage) { return stages.explanation(static_cast<std::size_t>(stage)); };
        QVERIFY(tip(Stage::Decided).contains("Coordinates play no part") && tip(Stage::Decided).contains("This time"));
        QVERIFY(tip(Stage::Evicted).contains("Skipped: Same landblock"));
        QVERIFY(tip(Stage::Acknowledged).contains("LoginComplete"));
    }

    void theCardShowsWhatEachStageOfACrossingLeftHeld() {
        WindowFixture fixture;
        QVERIFY(!cardOf(fixture));
        QVERIFY(triggerAndPause(fixture, "scenario.crossing"));
        fixture.bench().view().setCoverLifted(true);
        for (const Stage stage : std::span(client::allStages).subspan(2)) {
            QVERIFY(stage == Stage::Decided || triggerAndPause(fixture, "debug.step-stage"));
            const panels::Moment card = *cardOf(fixture);
            QCOMPARE(card.headline, "Teleport 2 · " + qstr(stage));
            QCOMPARE(card.sides.at(0).map.cells.size(), stage < Stage::Evicted ? 1123U : 0U);
            QCOMPARE(card.sides.at(1).map.marked.has_value(), stage >= Stage::Recentred);
            QCOMPARE(card.sides.at(1).lines.at(0).startsWith("Requested"), stage == Stage::Loading);
            QCOMPARE(card.sides.at(1).map.destination.has_value(), stage < Stage::Placed);
            if (stage == Stage::Loading) {
                const QImage explained = fixture.picture();
                fixture.trigger("debug.explain");
                QVERIFY(differenceBetween(explained, fixture.picture()) > 0.05);
                fixture.trigger("debug.explain");
            }
        }
    }

    void everyScenarioHasACardAndTheBugsShowBothRuns() {
        WindowFixture fixture;
        std::map<std::string_view, panels::Moment> cards;
        for (const control::Scenario& scenario : control::scenarios()) {
            QVERIFY(triggerAndPause(fixture, "scenario." + qstr(scenario.id)));
            QVERIFY2(cardOf(fixture) && !cardOf(fixture)->sides.empty(), scenario.id.data());
            cards[scenario.id] = *cardOf(fixture);
        }
        const auto& respawns = cards.at("from-xyz").sides;
        QCOMPARE(qstr(*respawns.at(0).map.marked), "0x8C04FFFF");
        QCOMPARE(qstr(*respawns.at(1).map.marked), "0x8C03FFFF");
        QCOMPARE(respawns.at(0).map.cells.size(), 1123U);
        QVERIFY(respawns.at(1).map.cells.empty() && respawns.at(1).lines.last().contains("has fallen"));
        const auto& reloads = cards.at("shared-list").sides;
        QCOMPARE(reloads.at(0).map.cells.size(), 1123U);
        QCOMPARE(reloads.at(1).map.cells.size(), 11U);
        QCOMPARE(reloads.at(0).map.squares, reloads.at(1).map.squares);
    }

    void aFailedBuildIsNoGreenGate() {
        WindowFixture fixture;
        QVERIFY(triggerAndPause(fixture, "scenario.failed"));
        auto& teleport = fixture.panel<panels::TeleportPanel>("teleport");
        QVERIFY(teleport.facts().value("Committed").contains("0 of 1"));
        QVERIFY(!teleport.facts().value("Committed").contains("✓"));
        QVERIFY(teleport.stages().line(Stage::GateOpen).failed);
        QVERIFY(textAt(fixture.panel<panels::DebuggerPanel>("debugger").violations(), 0, 1)
                    .startsWith("the gate opened without 0x8D04FFFF"));
    }

    void theTimelineUnfoldsTheEventOnShow() {
        WindowFixture fixture;
        QVERIFY(triggerAndPause(fixture, "scenario.crossing"));
        const auto* list = fixture.panel<panels::TimelinePanel>("timeline").findChild<QTableView*>("timelineEvents");
        const int row = list->currentIndex().row();
        QVERIFY(list->rowHeight(row) > list->rowHeight(0));
        fixture.trigger("debug.back-stage");
        fixture.panel("timeline");
        QTRY_COMPARE(list->rowHeight(row), list->rowHeight(0));
    }
};

PS_TEST_SUITE(GuidanceTest)

} // namespace ps::test

#include "GuidanceTest.moc"
