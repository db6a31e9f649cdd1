#include "core/world/Places.h"

#include "core/base/QtText.h"
#include "core/demo/kit/Land.h"
#include "core/world/Picking.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class PlacesTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId dungeon{0x20, 0x04};
    static constexpr LandblockId town{0xA9, 0xB4};

    Position resolved(const char* text) { return world::resolveLocation(*m_made.assets(), parseLocation(text)); }

    TestWorld m_made;

private slots:
    void initTestCase() {
        demo::Site rooms = m_made.corridor(dungeon, 3, {0, -30, 0});
        rooms.place(CellId(dungeon, 0x101), m_made.block({{-1, -1, 0}, {1, 1, 2}}), {{10, -30, 0}});
        m_made.add(rooms);
        m_made.addLand(town, 1);
        demo::Site houses(town);
        m_made.addHouse(houses, {{36, 36, 20}});
        m_made.add(houses);
    }

    void settlesEveryKindOfLocation() {
        QCOMPARE(qstr(resolved("0x20040100 [20 -30 1]").cell), "0x20040100");
        QCOMPARE(qstr(resolved("0x2004FFFF [20 -30 1]").cell), "0x20040102");
        QCOMPARE(qstr(resolved("0xA9B4FFFF [200 5 20]")), "0xAAB40001 [8 5 20] 1 0 0 0");
        QCOMPARE(qstr(resolved("42.1N, 33.6E")), "0xA9B40019 [84 12 20.005] 1 0 0 0");
        QCOMPARE(qstr(resolved("2004").cell), "0x20040100");
        QVERIFY(resolved("a9b4").cell.isOutdoor());
        PS_VERIFY_NEAR(resolved("0x20040102 heading 45").frame.heading(), 45, 0.01F);
    }

    void aSpotToStandIsOnTheFloorAndClearOfObstacles() {
        const Vec3 indoors = resolved("0x20040101").frame.origin;
        PS_VERIFY_NEAR(indoors.z, 0.005F, 1e-4F);
        QVERIFY(glm::distance(indoors, Vec3(10, -30, 0)) > 2);
        QVERIFY(glm::distance(resolved("0xA9B4000A").frame.origin, Vec3(36, 36, 20)) > 5);
    }

    void namesWhatDoesNotExist() {
        PS_VERIFY_ERROR(resolved("0x20040199"), "no such cell 0x20040199");
        PS_VERIFY_ERROR(resolved("0x20040199 [0 0 0]"), "0x20040100 to 0x20040102");
        PS_VERIFY_ERROR(resolved("1234"), "no such landblock 0x1234FFFF");
        PS_VERIFY_ERROR(resolved("0x2004FFFF [99 99 0]"), "no cell of 0x2004FFFF");
    }

    void listsInteriorsAndStartsInTheFirstDungeon() {
        QStringList listed;
        for (const world::InteriorSummary& interior : world::listInteriors(*m_made.assets())) {
            listed += qformat("{} {} {}", interior.landblock, interior.kind, interior.cells);
        }
        QCOMPARE(listed.join(", "), "0x2004FFFF dungeon 3, 0xA9B4FFFF buildings 1");
        QCOMPARE(qstr(world::defaultStart(*m_made.assets())), "0x2004FFFF");
    }

    void picksTheNearestThingOnShow() {
        using Kind = world::Hit::Kind;
        const world::World inside = m_made.load(dungeon);
        const auto crate = world::pick(inside, dungeon, {{0, -30, 1}, {1, 0, 0}}).value();
        QVERIFY(crate.kind == Kind::Static);
        PS_VERIFY_NEAR(crate.distance, 9, 1e-3F);
        QCOMPARE(qstr(world::pick(inside, dungeon, {{0, -30, 3}, {1, 0, 0}}).value().cell), "0x20040102");
        QVERIFY(!world::pick(inside, dungeon, {{0, -30, 3}, {1, 0, 0}}, {.showsCell = [](CellId) { return false; }}));

        const world::World outside = m_made.load(town);
        QVERIFY(world::pick(outside, town, {{36, 50, 21}, {0, -1, 0}}).value().kind == Kind::Cell);
        QVERIFY(world::pick(outside, town, {{39, 50, 21}, {0, -1, 0}}).value().kind == Kind::Building);
        QCOMPARE(qstr(world::pick(outside, town, {{200, 5, 50}, {0, 0, -1}}).value().cell), "0xAAB40001");
    }

    void terrainIsSmoothAcrossEdgesAndFourRoadCornersMakeAllRoad() {
        TestWorld made;
        const LandblockId next = *town.neighbour(1, 0);
        for (const LandblockId id : {town, next}) {
            demo::addTerrain(made.factory(), id, [&](int east, int north) {
                const int along = east + (id == next ? 8 : 0);
                return demo::LandPoint{static_cast<std::uint8_t>(along * along / 4),
                                       dat::TerrainPoint::of(1, north < 2 ? 1 : 0)};
            });
        }
        const world::World world = made.load(town);
        const world::Terrain& terrain = world.landblock(town)->terrain.value();
        QCOMPARE(terrain.vertex(8, 4).normal, world.landblock(next)->terrain->vertex(0, 4).normal);
        QCOMPARE(terrain.cell(0, 0).blend.base.type, world::TerrainTexture::roadType);
        QVERIFY(terrain.cell(0, 0).blend.roads().empty());
        QVERIFY(terrain.onRoad({12, 12, 0}) && terrain.onRoad({12, 28, 0}) && !terrain.onRoad({12, 30, 0}));
        const world::Ground beyond = world.ground(town, {200, 5, 0}).value();
        PS_VERIFY_NEAR(beyond.plane.distanceTo({200, 5, beyond.z}), 0, 1e-3F);
    }
};

PS_TEST_SUITE(PlacesTest)

} // namespace ps::test

#include "PlacesTest.moc"
