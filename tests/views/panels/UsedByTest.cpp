#include "views/panels/assets/uses/UsedBy.h"

#include "core/base/QtText.h"
#include "core/dat/DatWriter.h"
#include "core/dat/records/Cells.h"
#include "core/dat/records/Mesh.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/assets/uses/UseIndexer.h"

#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTreeView>

namespace ps::test {

class UsedByTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000; // milliseconds; only a failing test waits so long

    static std::vector<workbench::Row> rowsFor(const dat::DataBuilder& builder, DataId id) {
        const QTemporaryDir folder;
        builder.write(folder.path());
        const auto index = std::make_shared<const dat::UseIndex>(
            *dat::UseIndex::build(std::make_shared<const dat::GameData>(folder.path())));
        const dat::RecordRef subject{.id = id};
        return panels::useRows(std::make_shared<const panels::FoundUses>(
            panels::FoundUses{index, std::make_shared<const panels::LandblockTitles>(), subject,
                              index->usersOf(subject), index->usersOf(subject, dat::UseIndex::Reach::Direct)}));
    }

private slots:
    void leadsFromARoomsShapeToItsCells() {
        WindowFixture fixture;
        const CellId cell = demoPlace("Practice dungeon").cell;
        const DataId shape = demoData()->read<dat::EnvCell>(cell.record()).environment;
        workbench::Selection& selection = fixture.bench().selection();
        const panels::UseIndexer& indexer = panels::UseIndexer::of(fixture.bench());
        selection.select(shape);
        workbench::Panel& inspector = fixture.panel("inspector");
        auto* const tabs = inspector.findChild<QTabWidget*>();
        auto& uses = dynamic_cast<panels::UsedBy&>(*tabs->widget(tabs->count() - 1));
        QTRY_VERIFY_WITH_TIMEOUT(tabs->isVisible(), patience);
        QVERIFY(!indexer.building() && !indexer.index());

        std::function<void()> cancel;
        connect(&fixture.bench(), &workbench::Workbench::activityChanged, &uses,
                [&cancel](const QString&, const std::optional<workbench::Activity>& activity) {
                    cancel = activity ? activity->cancel : cancel;
                });
        tabs->setCurrentWidget(&uses);
        const std::function<void()> press = cancel;
        press();
        QCOMPARE(uses.summary(), "The search was cancelled.");
        uses.findChild<QPushButton*>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(uses.rows().rowCount() > 0, patience);
        disconnect(&fixture.bench(), &workbench::Workbench::activityChanged, &uses, nullptr);

        const QModelIndex place = uses.rows().index(rowWith(uses.rows(), qstr(cell.landblock())), 0);
        QVERIFY(place.isValid());
        const QString summary = uses.summary();
        auto* const tree = uses.findChild<QTreeView*>();
        tree->setCurrentIndex(place);
        emit tree->clicked(place);
        QVERIFY(selection.current() == workbench::Target(cell.landblock()));
        uses.follow(dat::RecordRef{dat::FileKind::Cell, cell.landblock().terrainRecord()});
        QCOMPARE(uses.summary(), summary);
        const QSignalSpy visits(&selection, &workbench::Selection::visitRequested);
        emit tree->doubleClicked(place);
        QCOMPARE(visits.size(), 1);

        QVERIFY(fixture.bench().open(workbench::OpenData(fixture.bench().data())));
        QVERIFY(!indexer.building() && !indexer.index());
        QCOMPARE(uses.rows().rowCount(), 0);
    }

    void longListsAreFoldedAndCyclesEnd() {
        constexpr DataId levels{0x11000001};
        dat::DataBuilder builder;
        builder.add(dat::GfxObjDegradeInfo{levels, {{DataId(0x01000001)}}});
        for (std::uint32_t number = 1; number <= 1500; ++number) {
            builder.add(dat::GfxObj{.id = DataId(0x01000000 + number), .degrade = levels});
        }
        const std::vector<workbench::Row> runs = rowsFor(builder, levels).at(0).children();
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[1].children().size(), 500U);
        QCOMPARE(runs[0].children().at(0).children().at(0).items.at(0).text, "Nothing else");
    }
};

PS_TEST_SUITE(UsedByTest)

} // namespace ps::test

#include "UsedByTest.moc"
