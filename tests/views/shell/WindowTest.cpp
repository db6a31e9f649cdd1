#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/landblocks/LandblockRows.h"
#include "views/panels/landblocks/LandblocksPanel.h"
#include "views/panels/player/PlayerPanel.h"
#include "views/panels/teleport/TeleportPanel.h"
#include "views/panels/visibility/VisibilityPanel.h"
#include "views/shell/Banner.h"
#include "views/shell/Opener.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/widgets/FactSheet.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace ps::test {
namespace {

using panels::LandblockColumn;

QString landblockText(WindowFixture& fixture, const QString& landblock, LandblockColumn column) {
    const auto& model = fixture.panel<panels::LandblocksPanel>("landblocks").snapshots();
    return textAt(model, rowWith(model, landblock), static_cast<int>(column));
}

QString teleportFact(WindowFixture& fixture, const QString& name) {
    return fixture.panel<panels::TeleportPanel>("teleport").facts().value(name);
}

QStringList openDocks(WindowFixture& fixture) {
    QStringList ids;
    for (const QDockWidget* dock : fixture.window().findChildren<QDockWidget*>()) {
        if (dock->isVisible()) {
            ids.append(dock->objectName());
        }
    }
    return ids;
}

int shadesIn(const QImage& picture) {
    QSet<QRgb> shades;
    for (int y = 0; y < picture.height(); y += 4) {
        for (int x = 0; x < picture.width(); x += 4) {
            shades.insert(picture.pixel(x, y));
        }
    }
    return static_cast<int>(shades.size());
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyMenuFitsALaptopsScreenWithRoomToSpare() {
        WindowFixture fixture;
        const QList<QMenu*> menus = fixture.window().menuBar()->findChildren<QMenu*>();
        QVERIFY(menus.size() > 9);
        for (const QMenu* menu : menus) {
            QVERIFY2(menu->sizeHint().height() < 560, qPrintable(menu->title()));
        }
    }

    void theViewportMayBePaintedWhileTheSessionChanges() {
        WindowFixture fixture;
        fixture.picture();
        const QObject listener;
        QImage meanwhile;
        connect(&fixture.bench(), &workbench::Workbench::sessionEnding, &listener,
                [&] { meanwhile = fixture.viewport().grabFramebuffer(); });
        QVERIFY(fixture.bench().startLocalServer({}));
        QCOMPARE(meanwhile.pixelColor(meanwhile.rect().center()), meanwhile.pixelColor(0, 0));
        QVERIFY(fixture.picture() != meanwhile);
    }

    void anOfferLeavesWhenItIsTakenUpElsewhere() {
        WindowFixture fixture;
        const QString before = fixture.window().banner().text();
        fixture.bench().announce({.text = "Noon?", .sameAs = fixture.bench().actions().find("view.noon")});
        QCOMPARE(fixture.window().banner().text(), "Noon?");
        fixture.trigger("view.noon");
        QCOMPARE(fixture.window().banner().text(), before);
    }

    void aRespawnKeepsTheDungeonAndACrossingLoadsTheTown() {
        WindowFixture fixture;
        const QImage dungeon = fixture.picture();
        QVERIFY(shadesIn(dungeon) > 200);
        QCOMPARE(landblockText(fixture, "0x8C04FFFF", LandblockColumn::Cells), "1,123");
        const QString job = landblockText(fixture, "0x8C04FFFF", LandblockColumn::Job);
        const auto& sight = fixture.panel<panels::VisibilityPanel>("visibility");
        QVERIFY(sight.facts().value("Eye's cell").startsWith("0x8C04"));
        QVERIFY(rowWith(sight.cells(), "0x8C0401AD") >= 0);

        fixture.typeCommand("die");
        QVERIFY(fixture.finishTeleport(2));
        QCOMPARE(teleportFact(fixture, "Decision"), "same landblock");
        QCOMPARE(teleportFact(fixture, "Cell"), "0x8C0401AD");
        QVERIFY(teleportFact(fixture, "Origin").contains("-30.400"));
        QCOMPARE(landblockText(fixture, "0x8C04FFFF", LandblockColumn::Job), job);
        QVERIFY(differenceBetween(fixture.picture(), dungeon) < 0.1);

        const Vec3 spawn = fixture.state().position().frame.origin;
        fixture.viewport().setFocus();
        QTest::keyPress(&fixture.viewport(), Qt::Key_W);
        QVERIFY(fixture.runTicks(15));
        QTest::keyRelease(&fixture.viewport(), Qt::Key_W);
        QVERIFY(glm::distance(fixture.state().position().frame.origin, spawn) > 1);
        QCOMPARE(fixture.panel<panels::PlayerPanel>("player").facts().value("Footing"), "on the ground");

        fixture.typeGoTo("0xA9B40022");
        QVERIFY(fixture.finishTeleport(3));
        QCOMPARE(teleportFact(fixture, "Decision"), "crosses landblocks");
        QCOMPARE(teleportFact(fixture, "Source block"), "0x8C04FFFF");
        QCOMPARE(teleportFact(fixture, "Stage"), "acknowledged");
        QCOMPARE(landblockText(fixture, "0xA9B4FFFF", LandblockColumn::State), "ready");
        const auto& snapshots = fixture.panel<panels::LandblocksPanel>("landblocks").snapshots();
        QCOMPARE(rowWith(snapshots, "0x8C04FFFF"), -1);
        QVERIFY(snapshots.rowCount() >= 25);

        const QImage town = fixture.picture();
        QVERIFY(differenceBetween(town, dungeon) > 0.8);
        const QColor sky = town.pixelColor(town.width() / 2, 2);
        QVERIFY2(sky.blue() > 128 && sky.blue() >= sky.red(), qPrintable(sky.name()));
        QVERIFY(fixture.panel<panels::VisibilityPanel>("visibility").facts().value("Drawn").contains("landscape"));
    }

    void layoutsAreRestoredAndCanBeReset() {
        const QTemporaryDir settings;
        QStringList byDefault;
        {
            WindowFixture fixture(settings.path());
            QVERIFY(openDocks(fixture).contains("teleport"));
            fixture.trigger("layout.visibility");
            byDefault = openDocks(fixture);
            QVERIFY(byDefault.contains("visibility") && !byDefault.contains("teleport"));
            fixture.trigger("panel.teleport");
            fixture.trigger("window.viewport-only");
            QVERIFY(openDocks(fixture).isEmpty());
            QCOMPARE(fixture.viewport().width(), fixture.window().width());
            fixture.window().close();
        }
        WindowFixture fixture(settings.path());
        QCOMPARE(fixture.window().docks().layout(), workbench::Layout::Visibility);
        QVERIFY(openDocks(fixture).contains("teleport"));
        fixture.trigger("layout.reset");
        QCOMPARE(openDocks(fixture), byDefault);
    }

    void everyLayoutFitsASmallScreen() {
        WindowFixture fixture;
        for (const char* const layout : {"layout.play", "layout.teleport", "layout.visibility"}) {
            fixture.trigger(layout);
            QCOMPARE(fixture.window().size(), QSize(1366, 768));
            QVERIFY2(fixture.viewport().width() >= 600 && fixture.viewport().height() >= 360, layout);
        }
    }

    void noKeyHasTwoMeanings() {
        const QTemporaryDir settings;
        workbench::Workbench bench(settings.path());
        const shell::MainWindow window(bench);
        for (const auto& entry : bench.actions().entries()) {
            for (const QKeySequence& key : entry.action->shortcuts()) {
                QVERIFY2(!key.toString().isEmpty(), qPrintable(entry.spec.id));
                QCOMPARE(bench.actions().boundTo(key)->spec.id, entry.spec.id);
            }
        }
    }

    void playResumesAtTheLastPlaceAndBookmarksLeadThere() {
        const QTemporaryDir settings;
        {
            WindowFixture fixture(settings.path());
            fixture.bench().bookmarks().add(fixture.bench().data().key(), {"My green", parseLocation("0xA9B40022")});
            fixture.typeGoTo("my GREEN");
            QVERIFY(fixture.finishTeleport(2));
        }
        WindowFixture fixture(settings.path());
        QCOMPARE(fixture.state().position().cell.value, 0xA9B40022U);
    }

    void badInputIsExplainedAndTheSessionGoesOn() {
        WindowFixture fixture;
        const session::Session* session = &fixture.session();
        const QTemporaryDir empty;
        fixture.window().opener().openAny(empty.path());
        QVERIFY2(fixture.window().banner().text().contains("client_portal.dat"),
                 qPrintable(fixture.window().banner().text()));
        fixture.window().opener().openAny(empty.filePath("gone"));
        QVERIFY(fixture.window().banner().text().contains("does not exist"));
        fixture.typeGoTo("0x8C0401AD [1 2");
        QVERIFY2(fixture.window().banner().text().contains("expected"), qPrintable(fixture.window().banner().text()));
        QCOMPARE(&fixture.session(), session);
        QVERIFY(fixture.runTicks(2));
    }

    void dataCanBeSwitchedInTheMiddleOfATeleport() {
        WindowFixture fixture;
        fixture.typeGoTo("0xA9B40022");
        QVERIFY(fixture.runUntil([&] { return fixture.state().window.blocks().size() > 1; }));
        fixture.window().opener().openFolder(fixture.bench().data().assets->data().folder());
        QVERIFY(fixture.finishTeleport(1));
        QVERIFY(!fixture.bench().data().demo);
        QVERIFY(shadesIn(fixture.picture()) > 200);
    }

    void thePaletteRunsWhatIsTyped() {
        WindowFixture fixture;
        fixture.trigger("help.palette");
        auto* query = fixture.window().findChild<QWidget*>("palette")->findChild<QLineEdit*>();
        QTest::keyClicks(query, "cam free");
        QTest::keyClick(query, Qt::Key_Return);
        QCOMPARE(fixture.bench().view().cameraMode(), workbench::CameraMode::Free);
    }

    void thePalettePutsAWholeNameFirst() {
        WindowFixture fixture;
        fixture.trigger("layout.play");
        fixture.trigger("help.palette");
        auto* query = fixture.window().findChild<QWidget*>("palette")->findChild<QLineEdit*>();
        QTest::keyClicks(query, "landblocks");
        QTest::keyClick(query, Qt::Key_Return);
        QVERIFY(openDocks(fixture).contains("landblocks"));
    }

    void goToAsksInADialogWhileItsBoxIsHidden() {
        WindowFixture fixture;
        fixture.trigger("window.viewport-only");
        fixture.trigger("go.to");
        auto* dialog = fixture.window().findChild<QInputDialog*>();
        QVERIFY(dialog);
        dialog->setTextValue("0xA9B40022");
        dialog->accept();
        QVERIFY(fixture.finishTeleport(2));
        QCOMPARE(fixture.state().position().cell.value, 0xA9B40022U);
    }

    void theConsoleFollowsItsOutputUnlessScrolledUp() {
        WindowFixture fixture;
        const auto* output = fixture.panel("console").findChild<QPlainTextEdit*>();
        QScrollBar* scroll = output->verticalScrollBar();
        fixture.typeCommand("help");
        fixture.panel("console");
        fixture.window().resize(1000, 640);
        QTRY_VERIFY(output->width() < 600);
        QTRY_VERIFY(scroll->value() > 0 && scroll->value() == scroll->maximum());

        scroll->triggerAction(QAbstractSlider::SliderToMinimum);
        fixture.bench().log().add("News", workbench::Tone::Plain);
        fixture.panel("console");
        QCOMPARE(scroll->value(), 0);
        fixture.typeCommand("where");
        fixture.panel("console");
        QCOMPARE(scroll->value(), scroll->maximum());
    }

    void aTypedPasswordIsNeitherLoggedNorSaved() {
        WindowFixture fixture;
        fixture.typeCommand("@passwd oldsecret newsecret");
        fixture.typeCommand("where");
        QCOMPARE(fixture.bench().recents().list(workbench::RecentKind::ConsoleCommand), QStringList{"where"});
        for (const workbench::Log::Line& line : fixture.bench().log().lines()) {
            QVERIFY2(!line.text.contains("secret"), qPrintable(line.text));
        }
    }

    void theConsoleCompletesAndRecalls() {
        WindowFixture fixture;
        fixture.typeCommand("where");
        QVERIFY(fixture.bench().log().lines().back().text.contains("0x8C0401AD"));
        auto* line = fixture.window().findChild<QLineEdit*>("commandLine");
        QTest::keyClicks(line, "telep");
        QTest::keyClick(line, Qt::Key_Tab);
        QCOMPARE(line->text().trimmed(), "teleport");
        QTest::keyClick(line, Qt::Key_Up);
        QCOMPARE(line->text(), "where");
        QTest::keyClick(line, Qt::Key_Down);
        QCOMPARE(line->text().trimmed(), "teleport");
    }
};

PS_TEST_SUITE(WindowTest)

} // namespace ps::test

#include "WindowTest.moc"
