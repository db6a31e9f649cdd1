#include "views/panels/assets/AssetsPanel.h"

#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Image.h"
#include "core/dat/records/Skills.h"
#include "tests/support/Compare.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/assets/RecordGrid.h"
#include "views/panels/assets/RecordPage.h"
#include "views/panels/assets/ThumbnailCache.h"
#include "views/panels/assets/images/ImageCanvas.h"
#include "views/panels/assets/images/ShownImage.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QToolBar>

namespace ps::test {
namespace {

constexpr int assetsPatience = 60'000; // milliseconds; only a failing test waits so long

struct SampleAssets {
    static constexpr LandblockId block{0x12, 0x34};
    static constexpr DataId warm{0x04000A01};
    static constexpr DataId cold{0x04000A02};
    static constexpr DataId indexed{0x06000A01};
    static constexpr DataId damaged{0x06000A02};
    static constexpr std::uint32_t firstPlain = 0x06100000;
    static constexpr int plainImages = 2000;

    SampleAssets() {
        dat::DataBuilder& data = made.factory().data();
        made.add(made.corridor(block, 2));
        data.add(dat::Palette{warm, {0xFFFF0000, 0x80FFFF00}});
        data.add(dat::Palette{cold, {0xFF0000FF, 0xFF00FFFF}});
        data.add(dat::encodeIndexedImage(indexed, 2, 1, std::array<std::uint16_t, 2>{0, 1}, warm));
        data.addBytes(dat::FileKind::Portal, damaged, {2, 10, 0, 6, 1});
        for (std::uint32_t index = 0; index < plainImages; ++index) {
            data.add(dat::encodeImage(DataId(firstPlain + index), dat::Image::filled(1, 1, 0xFF000000 + index),
                                      dat::PixelFormat::A8R8G8B8));
        }
        data.add(dat::SkillTable{.skills = {{.id = 100, .name = "Fire Juggling", .icon = indexed},
                                            {.id = 9, .name = "Sword"},
                                            {.id = 20, .name = "Fire Eating"}}});
    }

    const dat::GameData& data() { return made.assets()->data(); }

    TestWorld made;
};

QStringList idsFound(const panels::Catalogue& catalogue, const QString& text) {
    QStringList ids;
    for (const panels::Matches::Match& match : searchCatalogue(catalogue, text).all) {
        ids.append(qstr(catalogue.entries[match.entry].id));
    }
    return ids;
}

} // namespace

class AssetsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void searchesIdsTypesAndNames() {
        SampleAssets sample;
        const panels::Catalogue catalogue =
            panels::catalogueOf(sample.data(), {{dat::FileKind::Cell, SampleAssets::block.infoRecord(), "Rat Nest"}});
        QCOMPARE(idsFound(catalogue, "").size(), std::ssize(sample.data().entries(dat::FileKind::Portal)) +
                                                     std::ssize(sample.data().entries(dat::FileKind::Cell)));
        QCOMPARE(idsFound(catalogue, "00a01"), QStringList({"0x04000A01", "0x06000A01"}));
        QCOMPARE(idsFound(catalogue, "0x04000a"), QStringList({"0x04000A01", "0x04000A02"}));
        QCOMPARE(idsFound(catalogue, "0x00a01"), QStringList());
        QCOMPARE(idsFound(catalogue, "a02 palette"), QStringList("0x04000A02"));
        QCOMPARE(idsFound(catalogue, "envcell"), QStringList({"0x12340100", "0x12340101"}));
        QCOMPARE(idsFound(catalogue, "juggling FIRE"), QStringList({"0x06000A01", "0x0E000004"}));
        QCOMPARE(idsFound(catalogue, "fire sword"), QStringList());
        QCOMPARE(idsFound(catalogue, "nest"), QStringList("0x1234FFFE"));
    }

    void anImageTellsItsPixelsAndItsAlpha() {
        SampleAssets sample;
        const dat::Entry entry = sample.data().locate(SampleAssets::indexed).value();
        const panels::ShownImage shown = panels::shownImageOf(sample.data(), entry, {});
        QCOMPARE(shown.facts, "2 × 1, INDEX16");
        QCOMPARE(shown.describePixel({1, 0}), "1, 0: #FFFF00, alpha 128, index 1");
        QCOMPARE(shown.describePixel({2, 0}), "");
        QCOMPARE(shown.viewed(panels::AlphaView::Ignored).pixel(1, 0), 0xFFFFFF00);
        QCOMPARE(shown.viewed(panels::AlphaView::Alone).pixel(1, 0), 0xFF808080);
        QVERIFY(panels::shownImageOf(sample.data(), entry, DataId(0x04000BAD)).problem.contains("0x04000BAD"));
    }

    void browsesOtherData() {
        SampleAssets sample;
        WindowFixture fixture;
        QVERIFY(fixture.bench().open({sample.made.assets()}, Location{Location::Kind::InCell, {CellId(0x12340100)}}));
        QVERIFY(!fixture.window().docks().panel("assets")->findChild<panels::RecordGrid*>()->count());
        fixture.trigger("layout.assets");
        auto& panel = fixture.panel<panels::AssetsPanel>("assets");
        workbench::Selection& selection = fixture.bench().selection();

        // Only what is in view gets a thumbnail.
        const dat::Entry middle = sample.data().locate(DataId(SampleAssets::firstPlain + 1000)).value();
        selection.select(middle.id);
        QTRY_VERIFY_WITH_TIMEOUT(panel.grid().thumbnails()->find(middle), assetsPatience);
        PS_COMPARE(panel.grid().tile(panel.grid().marked()).entry.id, middle.id);
        QCOMPARE(panel.grid().thumbnails()->find(middle)->image.pixel(0, 0), 0xFF000000 + 1000);
        QVERIFY(panel.grid().thumbnails()->count() < 100);
        QTest::keyClick(&panel.grid(), Qt::Key_Right);
        QVERIFY(selection.current() == workbench::Target(DataId(middle.id.value + 1)));

        selection.select(SampleAssets::damaged);
        QTRY_VERIFY_WITH_TIMEOUT(panel.page().problem().contains("0x06000A02"), assetsPatience);

        // A name finds the table, which then shows its rows, by number once sorted.
        panel.findChild<QLineEdit*>("assetSearch")->setText("skilltable");
        QTRY_COMPARE_WITH_TIMEOUT(panel.grid().count(), 1, assetsPatience);
        panel.findChild<QLineEdit*>("assetSearch")->setText("fire");
        QTRY_COMPARE_WITH_TIMEOUT(panel.grid().count(), 2, assetsPatience);
        QTest::keyClick(&panel.grid(), Qt::Key_End);
        auto* const table = panel.page().findChild<QTableView*>("fieldTable");
        QTRY_COMPARE_WITH_TIMEOUT(table->model()->rowCount(), 2, assetsPatience);
        QCOMPARE(textAt(*table->model(), 0, 1), "Fire Juggling");
        table->horizontalHeader()->setSortIndicator(2, Qt::AscendingOrder);
        QTRY_COMPARE_WITH_TIMEOUT(textAt(*table->model(), 0, 2), "20", assetsPatience);

        // Its icon is a link, and can be tried in another palette.
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(1, 4)).center());
        const auto* const canvas = panel.page().findChild<panels::ImageCanvas*>();
        QTRY_COMPARE_WITH_TIMEOUT(canvas->image().size(), QSize(2, 1), assetsPatience);
        QCOMPARE(canvas->image().pixel(0, 0), 0xFFFF0000);
        QTest::keyClick(panel.findChild<QComboBox*>("imagePalette"), Qt::Key_Down);
        QTRY_COMPARE_WITH_TIMEOUT(canvas->image().pixel(0, 0), 0xFF0000FF, assetsPatience);
        fixture.trigger("select.back");
        QTRY_VERIFY_WITH_TIMEOUT(panel.page().entry()->id == dat::SkillTable::usualId, assetsPatience);
    }

    void aClickOnAFloorShowsItsImage() {
        WindowFixture fixture;
        fixture.bench().goTo({Location::Kind::InCell, {demoPlace("Practice dungeon").cell}});
        QVERIFY(fixture.finishTeleport(2));
        fixture.trigger("layout.assets");
        auto& panel = fixture.panel<panels::AssetsPanel>("assets");
        QVERIFY(panel.width() > fixture.window().width() * 2 / 3);
        const auto* const tools = fixture.window().findChild<QToolBar*>("tools");
        QVERIFY(tools->widgetForAction(tools->actions().last())->isVisible());

        fixture.picture();
        const QPoint floor(fixture.viewport().width() / 8, fixture.viewport().height() * 9 / 10);
        QTest::mouseClick(&fixture.viewport(), Qt::LeftButton, {}, floor);
        QVERIFY(fixture.bench().selection().as<CellId>());
        QTRY_VERIFY_WITH_TIMEOUT(panel.page().preview(), assetsPatience);
        QVERIFY(panel.page().entry()->type() == dat::RecordType::Surface);
        QTRY_VERIFY_WITH_TIMEOUT(panel.page().findChild<panels::ImageCanvas*>()->image().width() > 1, assetsPatience);
    }
};

PS_TEST_SUITE(AssetsPanelTest)

} // namespace ps::test

#include "AssetsPanelTest.moc"
