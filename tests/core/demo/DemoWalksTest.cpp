#include "core/base/QtText.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/dungeon/Dungeons.h"
#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class DemoWalksTest : public QObject {
    Q_OBJECT

    std::unique_ptr<world::Assets> m_assets;
    world::World m_world;
    physics::Body m_body;

    void startAt(const Position& position) {
        world::loadAround(m_world, *m_assets, position.landblock(), 0);
        m_body = physics::place(position, physics::BodyShape::human(), m_world).body;
    }

    /// Runs straight to each point in turn, whatever its height. Says where the body stopped if it does not arrive.
    QString troubleWalking(const std::vector<Vec3>& route, const Frame& within = {}) {
        constexpr float speed = 6;
        const LandblockId block = m_body.position.landblock();
        for (const Vec3& point : route) {
            const auto toGo = [&] {
                return (within.toParent(point) - m_body.position.originIn(block)) * Vec3(1, 1, 0);
            };
            for (int ticks = 20 + static_cast<int>(15 * glm::length(toGo())); glm::length(toGo()) > 0.15F; --ticks) {
                if (ticks == 0 || !m_body.grounded) {
                    return qformat("stopped at {}, {} m short", m_body.position, glm::length(toGo()));
                }
                physics::tick(m_body, physics::BodyShape::human(), {glm::normalize(toGo()) * speed}, m_world);
            }
        }
        return {};
    }

    static std::vector<demo::DemoSpawn> townDoors() {
        std::vector<demo::DemoSpawn> doors = demo::demoSpawns();
        std::erase_if(doors, [](const demo::DemoSpawn& spawn) {
            return spawn.kind != demo::DemoSpawn::Kind::Door || spawn.position.landblock() != demo::demoTownBlock;
        });
        return doors;
    }

private slots:
    void initTestCase() { m_assets = std::make_unique<world::Assets>(demoData()); }

    void adventureLiesInStraightLines() {
        startAt(demoPlace("Waking chamber"));
        for (const demo::DemoSpawn& spawn : demo::demoSpawns()) {
            QCOMPARE(spawn.position.frame.origin.x, m_body.position.frame.origin.x);
            QCOMPARE(troubleWalking({spawn.position.frame.origin}), "");
            if (spawn.kind == demo::DemoSpawn::Kind::Portal) {
                startAt(spawn.destination);
            } else if (spawn.kind == demo::DemoSpawn::Kind::Lifestone) {
                break;
            }
        }
        QVERIFY(m_body.position.landblock() == demo::demoTownBlock);
    }

    void everyPassageAndStairOfTheDungeonCanBeWalkedBothWays() {
        const demo::FloorPlan plan = demo::undercroftPlan();
        world::loadAround(m_world, *m_assets, plan.block());
        for (const demo::Bay& bay : plan.bays()) {
            if (bay.inHall()) {
                continue;
            }
            const Vec3 middle = bay.spot.centre() + Vec3(0, 0, bay.use == demo::Use::Stairs ? bay.lift + 1.6F : 0.005F);
            const Position start{plan.cellAt(bay.spot), {middle}};
            for (const world::Portal& portal : m_world.cell(start.cell)->portals) {
                startAt(start);
                QCOMPARE(troubleWalking({middle - portal.plane.normal * 4.0F}), "");
                QVERIFY2(m_body.position.cell == portal.to, toString(m_body.position).c_str());
                QCOMPARE(troubleWalking({middle}), "");
            }
        }
    }

    void everyHouseCanBeEnteredAndLeft() {
        QCOMPARE(townDoors().size(), 16U);
        for (const demo::DemoSpawn& door : townDoors()) {
            const Frame& threshold = door.position.frame;
            const Vec3 street = threshold.toParent(Vec3(0, -1.5F, 0));
            startAt({landCellAt(demo::demoTownBlock, street), {street}});
            QCOMPARE(troubleWalking({{0, 3, 0}}, threshold), "");
            QVERIFY2(m_body.position.cell.isIndoor(), door.name.c_str());
            QCOMPARE(troubleWalking({street}), "");
            QVERIFY2(m_body.position.cell.isOutdoor(), door.name.c_str());
        }
    }

    void wallsKeepABodyOut() {
        const Frame inn = townDoors().front().position.frame;
        const Vec3 street = inn.toParent(Vec3(-2, -1.5F, 0));
        startAt({landCellAt(demo::demoTownBlock, street), {street}});
        QVERIFY(!troubleWalking({{-2, 3, 0}}, inn).isEmpty());
        QVERIFY(m_body.position.cell.isOutdoor());
    }

    void innStairsLeadUpstairsAndToTheCellar() {
        const Frame inn = townDoors().front().position.frame;
        const std::vector<Vec3> eastward{{-4.15F, 4.5F, 0}, {-4.15F, 6.5F, 0}, {4.15F, 6.5F, 0}, {4.15F, 4.5F, 0}};
        const std::vector<Vec3> westward(eastward.rbegin(), eastward.rend());
        startAt(demoPlace("The Lantern Inn"));
        for (const auto& [route, arrival] : {std::pair{eastward, "Inn, upstairs"},
                                             {westward, "The Lantern Inn"},
                                             {westward, "Inn, cellar"},
                                             {eastward, "The Lantern Inn"}}) {
            QCOMPARE(troubleWalking(route, inn), "");
            QCOMPARE(m_body.position.cell.value, demoPlace(arrival).cell.value);
        }
    }

    void roadsLeadFromTheSquareToTheJettyAndTheCave() {
        world::loadAround(m_world, *m_assets, demo::demoTownBlock);
        const auto follow = [&](const std::vector<Vec3>& road) {
            startAt(demoPlace("Town square"));
            return troubleWalking(road);
        };
        QCOMPARE(follow({{96, 84, 0}, {96, -130, 0}}), "");
        PS_VERIFY_NEAR(m_body.position.frame.origin.z, 0.41F, 0.01F);
        QCOMPARE(follow({{101, 104, 0}, {96, 109, 0}, {96, 216, 0}, {168, 288, 0}, {298, 289, 0}}), "");
        QCOMPARE(m_body.position.cell.value, demoPlace("Cave mouth").cell.value);
    }

    void caveCanBeWalkedToItsGrottoAndBack() {
        const Position mouth = demoPlace("Cave mouth");
        const Position grotto = demoPlace("Crystal grotto");
        startAt(mouth);
        std::vector<Vec3> route{mouth.frame.origin};
        for (CellId cell(demo::demoCaveBlock, CellId::firstIndoor); cell <= grotto.cell; ++cell.value) {
            route.push_back(m_world.cell(cell)->centre());
        }
        QCOMPARE(troubleWalking(route), "");
        QCOMPARE(m_body.position.cell.value, grotto.cell.value);
        QCOMPARE(troubleWalking({route.rbegin(), route.rend()}), "");
        QVERIFY(m_body.position.cell.isOutdoor());
    }
};

PS_TEST_SUITE(DemoWalksTest)

} // namespace ps::test

#include "DemoWalksTest.moc"
