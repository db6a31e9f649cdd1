#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "tests/support/Compare.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestWorld.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/dungeons/DungeonsPanel.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/findings/FindingsPanel.h"
#include "views/panels/inspector/InspectorPanel.h"
#include "views/panels/map/MapPanel.h"
#include "views/panels/map/MapView.h"
#include "views/panels/visibility/VisibilityPanel.h"
#include "views/shell/Banner.h"
#include "views/shell/Opener.h"
#include "views/viewport/layers/CollisionShapes.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/widgets/FactSheet.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/LocationText.h"

#include <QLineEdit>
#include <QPushButton>

namespace ps::test {
namespace {

constexpr int sightPatience = 60'000; // milliseconds; only a failing test waits so long
constexpr LandblockId holedBlock{0x21, 0x43};

/// Rooms 0 to 4 run east, 10 m apart.
constexpr CellId holedRoom(int index) {
    return {holedBlock, static_cast<std::uint16_t>(CellId::firstIndoor + index)};
}

enum class RoomList { LacksRoomTwo, Whole };

void digCorridor(TestWorld& made, RoomList firstRoom) {
    demo::SiteRecords dungeon = made.corridor(holedBlock, 5).records();
    if (firstRoom == RoomList::LacksRoomTwo) {
        std::erase(dungeon.cell(holedRoom(0)).visibleCells, holedRoom(2).number());
    }
    made.add(dungeon);
}

/// The window in a corridor whose first room shows a hole. The player stands in the last.
struct HoledWindow {
    HoledWindow() {
        digCorridor(made, RoomList::LacksRoomTwo);
        fixture.window().opener().openFolder(made.folder(), Location{Location::Kind::InCell, {holedRoom(4)}});
        fixture.finishTeleport(1);
    }

    void lookFrom(int room, float heading, float pitch = 0) {
        fixture.bench().lookFrom({holedRoom(room), {Vec3(10 * room, 0, 1.7F), facing(heading, pitch)}});
        fixture.picture();
    }

    void pressBannerButton() { fixture.window().banner().findChild<QPushButton*>()->click(); }

    TestWorld made;
    WindowFixture fixture;
};

/// Notes how far down the signs of the layers under it reach.
struct SignGauge : viewport::ViewportLayer {
    void paintSigns(QPainter& /*painter*/, const viewport::FrameContext& /*frame*/,
                    viewport::SignColumn& column) override {
        firstFreeRow = column.take({1, 1}).top();
    }

    int firstFreeRow = 0;
};

QString selectedText(WindowFixture& fixture) {
    return workbench::idText(fixture.bench().selection().current());
}

const workbench::Row& detailNamed(const panels::InspectorPage& page, const QString& name) {
    for (const workbench::Row& row : page.details) {
        if (row.items.front().text == name) {
            return row;
        }
    }
    throw Error("there is no detail '{}'", name);
}

void doubleClickAt(QWidget* widget, QPoint point) {
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    QTest::mouseDClick(widget, Qt::LeftButton, {}, point);
}

} // namespace

class SightToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aFrozenEyeExplainsACulledCellThatIsPickedFromAbove() {
        HoledWindow holed;
        WindowFixture& fixture = holed.fixture;
        fixture.trigger("layout.visibility");
        holed.lookFrom(2, 90);
        fixture.trigger("sight.freeze");
        const Position frozen = fixture.bench().view().frozenEye().value().position;

        const render::Camera above{{holedRoom(2), {Vec3(20, -5, 60), facing(0, -85)}}};
        fixture.bench().view().lookFrom(above.eye);
        const QImage culled = fixture.picture();
        fixture.trigger("sight.xray");
        QVERIFY(differenceBetween(culled, fixture.picture()) > 0.01);
        PS_COMPARE(fixture.bench().view().sight()->eye.position, frozen);
        QVERIFY(!fixture.bench().view().sight()->isDrawn(holedRoom(1)));

        const auto behindTheEye = render::Projection(above, fixture.viewport().size()).toScreen(holedBlock, {10, 0, 0});
        QTest::mouseClick(&fixture.viewport(), Qt::LeftButton, {}, behindTheEye.value().toPoint());
        QCOMPARE(selectedText(fixture), "0x21430101");
        const QString reason = fixture.panel<panels::VisibilityPanel>("visibility").reason();
        QVERIFY2(reason.startsWith("0x21430101 is not drawn: the way in, portal") &&
                     reason.endsWith("of 0x21430102, is off the screen."),
                 qPrintable(reason));

        fixture.trigger("sight.freeze");
        fixture.picture();
        QVERIFY(!fixture.bench().view().frozenEye());
        PS_COMPARE(fixture.bench().view().sight()->eye.position, frozen);
    }

    void thePausedFrozenAndWhySignsStandOneUnderAnother() {
        HoledWindow holed;
        WindowFixture& fixture = holed.fixture;
        fixture.trigger("layout.visibility");
        const auto& gauge = fixture.viewport().addLayer<SignGauge>();
        holed.lookFrom(2, 90);
        const auto addsASign = [&](const std::function<void()>& change) {
            const int before = gauge.firstFreeRow;
            change();
            fixture.picture();
            return gauge.firstFreeRow > before + fixture.viewport().fontMetrics().height();
        };
        QVERIFY(addsASign([&] { fixture.bench().selection().select(holedRoom(1)); }));
        QVERIFY(addsASign([&] { fixture.bench().session()->pause(); }));
        QVERIFY(addsASign([&] { fixture.trigger("sight.freeze"); }));
    }

    void aHoleStandsOutAndAClickOnItSelectsTheCellThatItLacks() {
        HoledWindow holed;
        holed.lookFrom(0, 90, -5);
        auto& panel = holed.fixture.panel<panels::VisibilityPanel>("visibility");
        QVERIFY(panel.facts().value("Holes").startsWith("1 cell"));
        QCOMPARE(textAt(panel.cells(), 0, 0), "0x21430102");
        QCOMPARE(textAt(panel.cells(), 0, 1), "✗ hole");
        const QModelIndex first = panel.walk().index(0, 0);
        QCOMPARE(textAt(panel.walk(), 0, 1), "passed");
        QCOMPARE(panel.walk().match(panel.walk().index(0, 1, first), Qt::DisplayRole, "not in the stored list").size(),
                 1);

        QTest::mouseClick(&holed.fixture.viewport(), Qt::LeftButton, {}, holed.fixture.viewport().rect().center());
        QCOMPARE(selectedText(holed.fixture), "0x21430102");

        auto* question = panel.findChild<QLineEdit*>("why");
        question->setText("103");
        QTest::keyClick(question, Qt::Key_Return);
        QVERIFY(holed.fixture.panel<panels::VisibilityPanel>("visibility").reason().contains("which lies before it"));
    }

    void eachOverlayChangesThePicture() {
        HoledWindow holed;
        holed.lookFrom(0, 90);
        holed.fixture.trigger("sight.overview");
        for (const char* const name : {"frustum", "portals", "bounds", "labels", "sets", "cutaway", "xray"}) {
            const QImage before = holed.fixture.picture();
            holed.fixture.trigger(QString("sight.") + name);
            QVERIFY2(differenceBetween(before, holed.fixture.picture()) > 0.001, name);
        }
    }

    void aClickOnAWallSelectsNothingInPlay() {
        HoledWindow holed;
        holed.fixture.trigger("layout.play");
        holed.fixture.picture();
        const QPoint floor(20, holed.fixture.viewport().height() - 20);
        QTest::mouseClick(&holed.fixture.viewport(), Qt::LeftButton, {}, floor);
        QCOMPARE(selectedText(holed.fixture), "");
        QTest::mouseClick(&holed.fixture.viewport(), Qt::LeftButton, Qt::ControlModifier, floor);
        QVERIFY(holed.fixture.bench().selection().as<CellId>());
    }

    void aDungeonsGroundIsPickedAndOutlinedOnlyFromOutdoors() {
        HoledWindow holed;
        const Position outdoors{CellId::land(holedBlock, 4, 4), {Vec3(108, 108, 2), facing(0, -80)}};
        const auto hasShapesAround = [&](const Position& centre) {
            render::Overlay overlay;
            viewport::addCollisionAround(overlay, holed.fixture.state().world, centre, 5);
            return !overlay.empty();
        };
        QVERIFY(hasShapesAround(outdoors));
        QVERIFY(!hasShapesAround({holedRoom(0), outdoors.frame}));

        holed.fixture.trigger("layout.visibility");
        holed.fixture.bench().lookFrom(outdoors);
        holed.fixture.picture();
        QTest::mouseClick(&holed.fixture.viewport(), Qt::LeftButton);
        QCOMPARE(selectedText(holed.fixture), qstr(outdoors.cell));
    }

    void theOfferOfAnAuditLeadsToTheHole() {
        HoledWindow holed;
        WindowFixture& fixture = holed.fixture;
        QVERIFY(fixture.window().banner().text().contains("holes"));
        holed.pressBannerButton();
        auto& panel = fixture.panel<panels::FindingsPanel>("findings");
        QTRY_VERIFY_WITH_TIMEOUT(panel.view().model()->rowCount() == 1, sightPatience);
        QVERIFY2(panel.status().startsWith("1 error"), qPrintable(panel.status()));

        const QModelIndex hole = panel.view().model()->index(0, 0, panel.view().model()->index(0, 0));
        doubleClickAt(panel.view().viewport(), panel.view().visualRect(hole).center());
        fixture.picture();
        PS_COMPARE(fixture.bench().view().sight()->eye.position, panel.audits().findings().front().eye);
        QVERIFY(fixture.bench().view().sight()->unlisted == std::vector{holedRoom(2)});
        QCOMPARE(selectedText(fixture), "0x21430102");

        panel.findChild<QLineEdit*>("findingFilter")->setText("overlap");
        QCOMPARE(fixture.panel<panels::FindingsPanel>("findings").view().model()->rowCount(), 0);

        const QTemporaryDir folder;
        panel.audits().saveReport(panels::Audits::ReportFormat::JUnit, folder.filePath("audit.xml"));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.bench().log().lines().back().text.startsWith("Saved"), sightPatience);
        const Bytes report = readFile(folder.filePath("audit.xml"));
        QVERIFY(std::string(report.begin(), report.end()).find("visible-list-missing") != std::string::npos);
        panel.audits().saveReport(panels::Audits::ReportFormat::Html, folder.filePath("absent/audit.html"));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.window().banner().text().contains("audit.html"), sightPatience);
    }

    void anExportedBaselineKeepsWhatWasNotAudited() {
        HoledWindow holed;
        panels::Audits& audits = holed.fixture.panel<panels::FindingsPanel>("findings").audits();
        audits.start({holedRoom(0).landblock()});
        QTRY_VERIFY_WITH_TIMEOUT(audits.result(), sightPatience);
        const QTemporaryDir folder;
        const QString path = folder.filePath("known.txt");
        const std::string elsewhere = "0x0108FFFF cell-unreachable cell=0x01080104\n";
        writeFile(path, "portalscope audit baseline 1\n" + elsewhere);
        audits.saveReport(panels::Audits::ReportFormat::Baseline, path);
        QTRY_VERIFY_WITH_TIMEOUT(holed.fixture.bench().log().lines().back().text.startsWith("Saved"), sightPatience);
        const Bytes saved = readFile(path);
        const QString text = qstr(std::string(saved.begin(), saved.end()));
        QVERIFY2(text.contains(qstr(elsewhere)) && text.contains("visible-list-missing"), qPrintable(text));

        writeFile(path, "portalscope audit baseline 2\n" + elsewhere);
        const Bytes later = readFile(path);
        audits.saveReport(panels::Audits::ReportFormat::Baseline, path);
        QTRY_VERIFY_WITH_TIMEOUT(holed.fixture.window().banner().text().contains("known.txt: line 1"), sightPatience);
        QVERIFY(readFile(path) == later);
    }

    void switchingDataOrQuittingInTheMiddleOfAnAuditIsClean() {
        TestWorld other;
        digCorridor(other, RoomList::Whole);
        WindowFixture fixture;
        panels::Audits& audits = fixture.panel<panels::FindingsPanel>("findings").audits();
        audits.start();
        fixture.window().opener().openFolder(other.folder());
        QVERIFY(!audits.running());
        QVERIFY(fixture.finishTeleport(1));
        QVERIFY(!audits.result());

        audits.start();
        QTRY_VERIFY_WITH_TIMEOUT(audits.result(), sightPatience);
        QCOMPARE(audits.result()->cells, 5);
        QVERIFY(audits.findings().empty());
        audits.start();
        QVERIFY(audits.running());
    }

    void theMapSelectsGoesAndExports() {
        HoledWindow holed;
        WindowFixture& fixture = holed.fixture;
        fixture.trigger("layout.visibility");
        fixture.picture();
        auto& panel = fixture.panel<panels::MapPanel>("map");
        panels::MapView& map = panel.view();
        QTRY_VERIFY_WITH_TIMEOUT(map.content().level() && map.content().plan->landblock == holedBlock, sightPatience);
        const auto secondRoom = [&map] { return map.pixelOf(panels::mapPointOf(holedBlock, {10, 0})).toPoint(); };

        const QPoint before = secondRoom();
        QTest::mousePress(&map, Qt::LeftButton, {}, before);
        QTest::mouseMove(&map, before + QPoint(30, 10));
        QTest::mouseRelease(&map, Qt::LeftButton, {}, before + QPoint(30, 10));
        QCOMPARE(secondRoom(), before + QPoint(30, 10));
        QCOMPARE(selectedText(fixture), "");

        doubleClickAt(&map, secondRoom());
        QCOMPARE(selectedText(fixture), "0x21430101");
        QVERIFY(fixture.finishTeleport(2));
        PS_COMPARE(fixture.state().position().cell, holedRoom(1));

        const QTemporaryDir folder;
        panel.exportPicture(folder.filePath("map.png"));
        QVERIFY(QImage(folder.filePath("map.png")).width() > 1000);
        PS_VERIFY_ERROR(panel.exportPicture(folder.filePath("absent/map.png")), "map.png");

        panel.exportSheet(folder.filePath("levels.png"), formats::MapFormat::Png);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("levels.png")), sightPatience);
        QVERIFY(QImage(folder.filePath("levels.png")).width() > 700);
    }

    void outdoorsTheMapShowsTheTerrain() {
        WindowFixture fixture;
        const Position square = demoPlace("Town square");
        fixture.bench().goTo({Location::Kind::Exact, square});
        QVERIFY(fixture.finishTeleport(2));
        fixture.picture();
        const panels::MapContent& content = fixture.panel<panels::MapPanel>("map").view().content();
        QTRY_VERIFY_WITH_TIMEOUT(!content.terrain.picture.isNull(), sightPatience);
        QVERIFY(!content.level());
        const QPointF place = panels::mapPointOf(square.landblock(), square.frame.origin);
        const QRectF& extent = content.terrain.extent;
        const QPointF pixel = QPointF(place.x() - extent.left(), extent.bottom() - place.y()) / landCellSide;
        QCOMPARE(qAlpha(content.terrain.picture.pixel(pixel.toPoint())), 255);
    }

    void theInspectorFollowsLinksAndGoesBack() {
        HoledWindow holed;
        WindowFixture& fixture = holed.fixture;
        auto& panel = fixture.panel<panels::InspectorPanel>("inspector");
        const auto shows = [&](const workbench::Target& target) {
            return QTest::qWaitFor([&] { return panel.shown() == target; }, sightPatience);
        };
        fixture.bench().selection().select(holedRoom(2));
        QVERIFY(shows(holedRoom(2)));
        QCOMPARE(detailNamed(panel.page(), "Portals").children().size(), 2);
        const auto listers = detailNamed(panel.page(), "Listed by").children();
        QCOMPARE(listers.size(), 3);
        QCOMPARE(listers.front().items.front().text, "0x21430101");
        QVERIFY(detailNamed(panel.page(), "Geometry id").items.back().text.startsWith("0x"));
        QVERIFY(panel.page().fields);
        PS_COMPARE(panel.page().position.value().cell, holedRoom(2));

        const workbench::Target environment = detailNamed(panel.page(), "Environment").items.back().target;
        fixture.bench().selection().select(environment);
        QVERIFY(shows(environment));
        QCOMPARE(panel.page().title, "Environment");
        fixture.trigger("select.back");
        QVERIFY(shows(holedRoom(2)));
        fixture.trigger("select.forward");
        QVERIFY(shows(environment));

        for (const workbench::Target absent :
             {workbench::Target(holedRoom(77)), workbench::Target(DataId(0x08000BAD))}) {
            fixture.bench().selection().select(absent);
            QVERIFY(shows(absent));
            QCOMPARE(detailNamed(panel.page(), "Record").items.back().tone, workbench::Tone::Bad);
        }
        fixture.bench().selection().select(fixture.state().player.id);
        QVERIFY(shows(fixture.state().player.id));
        QCOMPARE(detailNamed(panel.page(), "Cell").items.back().text, "0x21430104");
    }

    void aCellThatIsNotLoadedShowsItsTexturesAndTheirFile() {
        WindowFixture fixture;
        auto& panel = fixture.panel<panels::InspectorPanel>("inspector");
        fixture.bench().selection().select(demoPlace("Practice dungeon").cell);
        QTRY_VERIFY_WITH_TIMEOUT(panel.textures().rowCount() > 0, sightPatience);
        QVERIFY(textAt(panel.textures(), 0, 0).startsWith("0x08"));
        QVERIFY(textAt(panel.textures(), 0, 1).endsWith(".dat"));
        QVERIFY(!panel.textures().index(0, 0).data(Qt::DecorationRole).value<QPixmap>().isNull());
    }

    void dungeonsAreListedWithTheirCellCountsAndCanBeSearched() {
        WindowFixture fixture;
        auto& panel = fixture.panel<panels::DungeonsPanel>("dungeons");
        QTRY_VERIFY_WITH_TIMEOUT(panel.rows().rowCount() > 2, sightPatience);
        QCOMPARE(textAt(panel.rows(), rowWith(panel.rows(), "0x8C04FFFF"), 1), "1,123");
        panel.findChild<QLineEdit*>()->setText("practice");
        QCOMPARE(fixture.panel<panels::DungeonsPanel>("dungeons").rows().rowCount(), 1);
        QCOMPARE(textAt(panel.rows(), 0, 0), "0x8D04FFFF");
    }

    void copiedLocationsReadBack() {
        const Position place{CellId(0x8C0401AD), {{12.5F, -30.25F, 0.005F}}};
        QCOMPARE(workbench::telelocText(place), "@teleloc 0x8C0401AD [12.5 -30.25 0.005] 1 0 0 0");
        QCOMPARE(workbench::sqlValuesText(place), "0x8C0401AD, 12.5, -30.25, 0.005, 1, 0, 0, 0");
        PS_COMPARE(parseLocation(workbench::sqlValuesText(place).toStdString()).position, place);
    }

    void rewrittenFilesAreReloadedInPlace() {
        HoledWindow holed;
        WindowFixture& fixture = holed.fixture;
        holed.lookFrom(0, 90);
        const Position camera = fixture.bench().view().sight()->eye.position;
        const Position player = fixture.state().position();
        const QString cellFile = fixture.bench().data().assets->data().path(dat::FileKind::Cell);

        writeDatFile(cellFile, Bytes(12));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.window().banner().text().contains("changed on disk"), sightPatience);
        holed.pressBannerButton();
        QVERIFY2(fixture.window().banner().text().contains("client_cell"),
                 qPrintable(fixture.window().banner().text()));
        QVERIFY(fixture.state().playing());

        TestWorld mended;
        digCorridor(mended, RoomList::Whole);
        writeDatFile(cellFile, readFile(mended.assets()->data().path(dat::FileKind::Cell)));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.window().banner().text().contains("changed on disk"), sightPatience);
        holed.pressBannerButton();
        QVERIFY(fixture.finishTeleport(1));
        fixture.picture();
        PS_COMPARE(fixture.bench().view().sight()->eye.position, camera);
        QVERIFY(fixture.bench().view().sight()->isDrawn(holedRoom(2)));
        PS_COMPARE(fixture.state().position().cell, player.cell);
        QVERIFY(glm::distance(fixture.state().position().frame.origin, player.frame.origin) < 0.05F);
    }
};

PS_TEST_SUITE(SightToolsTest)

} // namespace ps::test

#include "SightToolsTest.moc"
