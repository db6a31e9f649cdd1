#include "core/base/QtText.h"
#include "core/world/LandblockBuilder.h"
#include "core/world/Places.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <thread>

namespace ps::test {

class SnapshotTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId largeDungeon{0x8C, 0x04};
    static constexpr LandblockId smallDungeon{0x8D, 0x04};
    static constexpr LandblockId town{0xA9, 0xB4};

    static void addClosedRooms(TestWorld& made, LandblockId block, int count) {
        demo::SiteRecords records = made.corridor(block, 1).records();
        records.cells.resize(count, dat::EnvCell(records.cells.front()));
        records.info.cellCount = count;
        for (std::uint32_t i = 0; i < records.cells.size(); ++i) {
            records.cells[i].id = DataId(CellId(block, 0x100).value + i);
            records.cells[i].frame.origin.x = 10.0F * static_cast<float>(i);
        }
        made.add(records);
    }

    world::SnapshotPtr build(LandblockId block, world::Detail detail = world::Detail::Full) {
        return world::LandblockBuilder(*m_dungeons.assets(), block, detail).publish();
    }

    TestWorld m_dungeons;

private slots:
    void initTestCase() {
        addClosedRooms(m_dungeons, largeDungeon, 1123);
        addClosedRooms(m_dungeons, smallDungeon, 11);
        m_dungeons.assets();
    }

    void s1ABuildOf1123ShellsCommits1123Instances() {
        world::World world;
        world.commit(largeDungeon, build(largeDungeon));
        QCOMPARE(world.landblock(largeDungeon)->instances(), 1123U);
        QCOMPARE(world.landblock(largeDungeon)->meshes.size(), 1U);
        QVERIFY(world.cell(CellId(largeDungeon, 0x100 + 1122)) != nullptr);
        QVERIFY(world.cell(CellId(largeDungeon, 0x100 + 1123)) == nullptr);
        QVERIFY(world.landblock(largeDungeon)->problems.empty());
    }

    void s2BuildsOf1123And11ShellsMadeAtOnceShareNoStorageThatEitherCanChange() {
        static_assert(std::is_const_v<world::SnapshotPtr::element_type>);
        static_assert(std::is_const_v<decltype(world::EnvCell::shell)::element_type>);
        static_assert(std::is_const_v<decltype(world::EnvCell::shape)::element_type>);
        world::SnapshotPtr first;
        world::SnapshotPtr second;
        {
            const std::jthread one([&] { first = build(largeDungeon); });
            const std::jthread other([&] { second = build(smallDungeon); });
        }
        QCOMPARE(first->cells.size(), 1123U);
        QCOMPARE(second->cells.size(), 11U);
        for (const auto& snapshot : {first, second}) {
            QVERIFY(
                std::ranges::all_of(snapshot->cells, [&](auto& cell) { return cell.id.landblock() == snapshot->id; }));
        }
    }

    void s3ABuilderPublishesOnlyOnce() {
        world::LandblockBuilder builder(*m_dungeons.assets(), smallDungeon);
        const world::SnapshotPtr snapshot = builder.publish();
        QVERIFY_THROWS_EXCEPTION(std::logic_error, builder.publish());
        QCOMPARE(snapshot->cells.size(), 11U);
    }

    void s4ReplacingAVisibilitySetTouchesOnlyItsLandblockAndAForeignCellIsRejectedBeforeAnythingChanges() {
        world::World world;
        world.commit(largeDungeon, build(largeDungeon));
        world.commit(smallDungeon, build(smallDungeon));
        const world::World before = world;

        auto mixed = std::make_shared<world::LandblockSnapshot>(*build(smallDungeon));
        mixed->cells.push_back(world.landblock(largeDungeon)->cells.front());
        PS_VERIFY_ERROR(world.commit(smallDungeon, mixed), "0x8C040100");
        PS_VERIFY_ERROR(world.commit(largeDungeon, build(smallDungeon)), "cannot be committed as 0x8C04FFFF");
        QVERIFY(world.sameAs(before));

        world.commit(smallDungeon, build(smallDungeon));
        QCOMPARE(world.landblock(largeDungeon), before.landblock(largeDungeon));
        QVERIFY(world.landblock(smallDungeon) != before.landblock(smallDungeon));
        world.evict(largeDungeon);
        QCOMPARE(world.landblocks().size(), 1U);
        QCOMPARE(before.landblocks().size(), 2U);
    }

    void aCancelledBuildPublishesNothing() {
        int asked = 0;
        QVERIFY(!world::LandblockBuilder(*m_dungeons.assets(), largeDungeon).publish([&] { return ++asked == 4; }));
        QCOMPARE(asked, 4);
    }

    void aFarBuildKnowsItIsSealedButHoldsNoCells() {
        const auto distant = build(largeDungeon, world::Detail::Terrain);
        QVERIFY(distant->sealed && distant->terrain && distant->cells.empty());
        QCOMPARE(distant->declaredCells, 1123);
    }

    void cellsUnderRealTerrainOrOnTheNorthWestIslandsAreNotSealed() {
        constexpr LandblockId island(0x03, 0xFA);
        TestWorld made;
        made.addLand(town);
        made.add(made.corridor(town, 1));
        made.add(made.corridor(island, 1));
        QVERIFY(!made.load(town).landblock(town)->sealed);
        QVERIFY(!made.load(island).landblock(island)->sealed);
    }

    void aBadRecordCostsOnlyThatRecord() {
        TestWorld made;
        demo::SiteRecords records = made.corridor(smallDungeon, 7).records();
        records.cells[3].environment = DataId(0x0D00DEAD);
        records.cells[4].frame.origin.x = std::numeric_limits<float>::quiet_NaN();
        records.cells[5].statics.push_back({DataId(0x0200BEEF), {{50, 0, 0}}});
        made.add(records);
        made.factory().data().remove(dat::FileKind::Cell, records.cells[1].id);
        made.factory().data().addBytes(dat::FileKind::Cell, records.cells[2].id, Bytes(9, 0xFF));

        const auto block = made.load(smallDungeon).share(smallDungeon);
        QStringList named;
        for (const world::Problem& problem : block->problems) {
            QVERIFY2(qstr(problem.message).contains(qstr(problem.record)), problem.message.c_str());
            named += qstr(problem.record);
        }
        named.sort();
        QCOMPARE(named.join(' '), "0x0200BEEF 0x0D00DEAD 0x8D040101 0x8D040102 0x8D040104");
        QCOMPARE(block->cells.size(), 4U);
        QVERIFY(block->cell(CellId(smallDungeon, 0x103))->shape->placeholder);
        QVERIFY(block->statics.front().model->placeholder);
        QCOMPARE(qstr(block->cellAt({60, 0, 1})->id), "0x8D040106");
        QVERIFY(block->cellAt({30, 0, 0.1F}) == nullptr);
    }

    void cellsBeyondTheCountAreLoadedAndListed() {
        for (const std::uint32_t count : {0U, 2U}) {
            TestWorld made;
            demo::SiteRecords records = made.corridor(smallDungeon, 4).records();
            records.info.cellCount = count;
            made.add(records);
            const auto block = made.load(smallDungeon).share(smallDungeon);
            QCOMPARE(block->cells.size(), 4U);
            QVERIFY(block->problems.empty());
            QCOMPARE(world::listInteriors(*made.assets()).at(0).cells, 4);
        }
    }

    void anAbsurdCellCountIsSummedUp() {
        TestWorld made;
        demo::SiteRecords records = made.corridor(smallDungeon, 2).records();
        records.info.cellCount = 0xFFFFFFFF;
        made.add(records);
        const auto block = made.load(smallDungeon).share(smallDungeon);
        QCOMPARE(block->cells.size(), 2U);
        QCOMPARE(block->problems.size(), 101U);
    }

    void aStaticBelongsToEveryCellThatItReaches() {
        TestWorld made;
        demo::Site site = made.corridor(smallDungeon, 4);
        site.place(CellId(smallDungeon, 0x100), made.block({{0, -1, 0}, {16, 1, 1}}), {});
        made.add(site);
        const auto block = made.load(smallDungeon).share(smallDungeon);
        for (std::size_t i = 0; i < 4; ++i) {
            QCOMPARE(block->cells[i].statics.size(), i < 3 ? 1U : 0U);
        }
        QVERIFY(!block->statics.front().outdoors);
    }

    void staticsReachThroughDoorwaysBothWays() {
        TestWorld made;
        made.addLand(town);
        demo::Site site(town);
        const CellId room = made.addHouse(site, {{36, 36, 20}});
        const DataId plank = made.block({{-0.2F, -1, 0}, {0.2F, 1, 0.1F}});
        site.place(room, plank, {{36, 39.5F, 20}});
        site.place(room, plank, {{36, 36, 20}});
        site.placeOutdoors(plank, {{36, 40.5F, 20}});
        site.placeOutdoors(plank, {{36, 45, 20}});
        made.add(site);
        const auto block = made.load(town).share(town);
        QCOMPARE(block->cell(room)->statics, (std::vector<std::uint32_t>{0, 1, 2}));
        QCOMPARE(block->landCells[9].statics, (std::vector<std::uint32_t>{0, 2, 3}));
        QCOMPARE(block->landCells[9].buildings.size(), 1U);
    }

    void anObjectOverTheEdgeIsFoundFromTheNextLandblock() {
        TestWorld made;
        made.addLand(town, 1);
        demo::Site site(town);
        site.placeOutdoors(made.block({{-3, -1, 0}, {3, 1, 1}}), {{191, 30, 20}});
        made.add(site);
        world::World world = made.load(town);
        const CellId across = CellId::land(*town.neighbour(1, 0), 0, 1);
        QCOMPARE(world.overhangsInto(across).size(), 1U);
        QVERIFY(world.overhangsInto(across).front().owner == town);
        QVERIFY(world.overhangsInto(CellId::land(across.landblock(), 0, 0)).empty());
        world.evict(town);
        QVERIFY(world.overhangsInto(across).empty());
    }

    void aLightReachesTheCellsInItsRange() {
        TestWorld made;
        demo::Prop lamp{.lights = {demo::pointLight({0, 0, 2}, {1, 1, 1}, 50, 6)}};
        lamp.mesh.box({Vec3(0), Vec3(0.2F)}, made.stone());
        demo::Site site = made.corridor(smallDungeon, 3);
        site.place(CellId(smallDungeon, 0x100), made.factory().prop(lamp), {{1, 0, 0}});
        made.add(site);
        const auto block = made.load(smallDungeon).share(smallDungeon);
        QCOMPARE(block->lights.at(0).position, Vec3(1, 0, 2));
        QCOMPARE(block->cells[1].lights.size(), 1U);
        QVERIFY(block->cells[2].lights.empty());
    }
};

PS_TEST_SUITE(SnapshotTest)

} // namespace ps::test

#include "SnapshotTest.moc"
