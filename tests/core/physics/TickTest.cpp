#include "core/physics/Tick.h"

#include "core/demo/figures/Figures.h"
#include "core/physics/Speeds.h"
#include "core/world/LandblockBuilder.h"
#include "tests/core/physics/Course.h"
#include "tests/core/physics/Walker.h"
#include "tests/support/AllocationCount.h"
#include "tests/support/Compare.h"

namespace ps::test {

class TickTest : public QObject {
    Q_OBJECT

    using Owner = physics::Touch::Owner;
    using Kind = physics::Obstacle::Kind;

    Walker indoors(CellId cell, float x, float y, float z = 0.005F) const {
        return {m_course->world(), {cell, {{x, y, z}}}};
    }
    Walker outdoors(float x, float y) const { return {m_course->world(), Course::outdoors(x, y)}; }

    physics::Obstacle obstacle(DataId model, CellId cell, const Vec3& origin, Kind kind) {
        m_models.push_back(m_course->assets()->model(model));
        return {.id = ObjectId(7), .model = m_models.back().get(), .position = {cell, {origin}}, .kind = kind};
    }

    std::optional<Course> m_course;
    std::vector<std::shared_ptr<const world::Model>> m_models;

private slots:
    void initTestCase() { m_course.emplace(); }

    void firstStepAtNegativeYStaysOnTheFloor() {
        Walker walker = indoors(Course::hall, 12.3F, -30.4F);
        const physics::TickReport report = walker.step({{0, -3, 0}});
        PS_COMPARE(walker.body.position.cell, Course::hall);
        QVERIFY(walker.body.grounded);
        PS_VERIFY_NEAR(walker.feet().z, 0.005F, 1e-4F);
        PS_VERIFY_NEAR(report.moved.y, -0.1F, 1e-4F);
        QVERIFY(report.floor && report.floor->owner == Owner::Cell && !report.hit);
    }

    void wallStopsTheBodyAndIsReported() {
        Walker walker = indoors(Course::hall, 10, -30);
        const physics::TickReport report = walker.walk(180, 60);
        QVERIFY(walker.feet().y >= -34.52F && walker.feet().y < -34.3F);
        QVERIFY(report.blocked && report.hit && report.hit->polygon);
        PS_COMPARE(report.hit->cell, Course::hall);
        PS_VERIFY_NEAR(report.hit->normal.y, 1, 1e-4F);
        QVERIFY(report.hit->vertices.size() >= 3);
        for (const Vec3& vertex : report.hit->vertices) {
            PS_VERIFY_NEAR(vertex.y, -35, 1e-3F);
        }
    }

    void glancingWallKeepsTheMoveAlongIt() {
        Walker walker = indoors(Course::hall, 6, -34);
        walker.walk(135, 30);
        PS_VERIFY_NEAR(walker.feet().x, 6 + 4 * std::sqrt(0.5F), 0.01F);
        QVERIFY(walker.feet().y >= -34.52F);
    }

    void lowStepIsClimbedAndLeft() {
        Walker walker = indoors(Course::annex, 22, -31);
        walker.walk(0, 23);
        PS_VERIFY_NEAR(walker.feet().z, 0.405F, 1e-3F);
        walker.walk(180, 23);
        PS_VERIFY_NEAR(walker.feet().z, 0.005F, 1e-3F);
        QVERIFY(walker.body.grounded);
    }

    void ledgeHoldsAWalkerUnlessHeMayFall() {
        Walker walker = indoors(Course::hall, 6.5F, -26.5F, 2.005F);
        walker.walk(180, 40);
        PS_VERIFY_NEAR(walker.feet().z, 2.005F, 1e-3F);

        walker.walk(0, 2);
        const physics::Intent overTheEdge{.velocity = {0, -4, 0}, .keepsMomentum = true, .stopsAtLedges = false};
        int ticks = 0;
        while (!walker.step(overTheEdge).leftGround) {
            QVERIFY(++ticks < 10);
        }
        QCOMPARE(walker.body.velocity, Vec3(0, -4, 0));
        walker.walk(0, 60, 0);
        PS_VERIFY_NEAR(walker.feet().z, 0.005F, 1e-3F);
    }

    void jumpReachesItsHeightAndLands() {
        Walker walker = indoors(Course::hall, 10, -30);
        QVERIFY(walker.step({.jump = physics::launchSpeed(2)}).jumped);
        float highest = 0;
        physics::TickReport report;
        for (int tick = 0; tick < 90 && !report.landed; ++tick) {
            report = walker.step({.jump = 9});
            QVERIFY(!report.jumped);
            highest = std::max(highest, walker.feet().z);
        }
        PS_VERIFY_NEAR(highest, 2, 0.03F);
        PS_VERIFY_NEAR(report.landed.value_or(0), physics::launchSpeed(2), 0.5F);
    }

    void postBlocksAndCanBeLandedOn() {
        Walker walker = indoors(Course::annex, 18, -31);
        PS_COMPARE(walker.walk(0, 40).hit.value().owner, Owner::Static);
        QVERIFY(walker.feet().y < -28.97F);
        Walker dropped = indoors(Course::annex, 18, -28, 3.5F);
        dropped.walk(0, 60, 0);
        PS_VERIFY_NEAR(dropped.feet().z, 1.005F, 1e-3F);
        QCOMPARE(dropped.body.contact.value().kind, physics::Contact::Kind::Rounded);
    }

    void staticThatJutsIntoTheNextCellIsSolid() {
        Walker walker = indoors(Course::annex, 18, -30);
        const physics::TickReport report = walker.walk(180, 40);
        PS_COMPARE(walker.body.position.cell, Course::annex);
        QVERIFY(walker.feet().y > -32.03F);
        PS_COMPARE(report.hit.value().owner, Owner::Static);
        PS_COMPARE(report.hit->cell, Course::hall);
    }

    void buildingIsEnteredOnlyByItsDoor() {
        Walker walker = outdoors(84, 76);
        walker.walk(0, 60);
        PS_COMPARE(walker.body.position.cell, Course::hutRoom);
        walker.walk(180, 60);
        QVERIFY(walker.body.position.cell.isOutdoor());
        Walker beside = outdoors(87, 76);
        PS_COMPARE(beside.walk(0, 60).hit.value().owner, Owner::Building);
        QVERIFY(beside.feet().y < 79.53F);
    }

    void landblockEdgeRebasesThePosition() {
        Walker walker = outdoors(191, 100);
        walker.walk(90, 30);
        PS_COMPARE(walker.body.position.cell, CellId::land(Course::field, 0, 4));
        PS_VERIFY_NEAR(walker.feet().x, 3, 1e-3F);
    }

    void steepGroundAndSeaStopAWalker() {
        Walker climber = outdoors(26, 100);
        const physics::Touch slope = climber.walk(270, 60).hit.value();
        QVERIFY(climber.feet().x >= 24 && slope.owner == Owner::Terrain && slope.vertices.size() == 3);
        QVERIFY(slope.normal.z < physics::walkableNormalZ);
        Walker swimmer = outdoors(100, 190);
        swimmer.walk(0, 60);
        PS_COMPARE(swimmer.body.position.landblock(), Course::meadow);
    }

    void bodyHangingOnASteepSlopeSlidesOff() {
        Walker walker = outdoors(20, 100);
        QVERIFY(walker.body.contact && !walker.body.grounded);
        walker.body.velocity = {-3, 0, -1};
        walker.body.wallNormal = {1, 0, 0};
        walker.walk(0, 150, 0);
        QVERIFY(walker.body.grounded && walker.feet().x >= 24);
    }

    void bodyThatCatchesAnEdgeWithNoRoomAboveFallsOff() {
        for (const float gap : {0.445F, 0.46F, 0.475F}) {
            Walker walker = indoors(Course::closet, 10, -15 - gap, 4.15F);
            PS_VERIFY_NEAR(walker.feet().z, 4.15F, 1e-3F);
            walker.walk(0, 60, 0);
            QVERIFY(walker.body.grounded);
            PS_VERIFY_NEAR(walker.feet().z, 0.005F, 0.01F);
            PS_VERIFY_NEAR(walker.feet().y, -15.5F, 0.1F);
        }
    }

    void bodyThatCatchesAnEdgeWithRoomAboveClimbsIt() {
        Walker walker = indoors(Course::hall, 8.45F, -26.5F, 1.75F);
        walker.walk(0, 30, 0);
        QVERIFY(walker.body.grounded && walker.feet().z > 1.6F);
        walker.walk(270, 10);
        PS_VERIFY_NEAR(walker.feet().z, 2.005F, 0.01F);
    }

    void bodyInAnUnloadedCellHoldsStill() {
        Walker walker = indoors(Course::hall, 10, -30, 3);
        walker.walk(0, 5);
        const physics::Body before = walker.body;
        walker.world.evict(Course::dungeon);
        walker.walk(0, 30);
        PS_COMPARE(walker.body.waitingFor, Course::hall);
        QVERIFY(walker.body.position == before.position && walker.body.velocity == before.velocity);
        walker.world = m_course->world();
        walker.walk(0, 30, 0);
        QVERIFY(walker.body.grounded && !walker.body.waitingFor);
    }

    void farTerrainIsNotEntered() {
        Walker walker = outdoors(191, 100);
        walker.world.commit(
            Course::field,
            world::LandblockBuilder(*m_course->assets(), Course::field, world::Detail::Terrain).publish());
        walker.walk(90, 30);
        PS_COMPARE(walker.body.waitingFor, CellId::land(Course::field, 0, 4));
        PS_COMPARE(walker.body.position.landblock(), Course::meadow);
        walker.walk(270, 30);
        QVERIFY(!walker.body.waitingFor && walker.feet().x < 189);
    }

    void cellWithoutARecordIsNamedAndActsAsAWall() {
        const Course damaged(Course::annex);
        Walker walker(damaged.world(), {Course::hall, {{13, -30, 0.005F}}});
        walker.step({{6, 0, 0}, 90, 5});
        walker.walk(90, 90);
        PS_COMPARE(walker.body.position.cell, Course::hall);
        PS_COMPARE(walker.body.waitingFor, Course::annex);
        QVERIFY(walker.body.grounded && walker.feet().z < 0.01F);
    }

    void doorBlocksUntilItsLeafSwings() {
        Walker walker = indoors(Course::hall, 10, -28);
        walker.obstacles = {obstacle(demo::figure::door, Course::doorway, {10, -24.75F, 0}, Kind::Solid)};
        const physics::TickReport report = walker.walk(0, 45);
        PS_COMPARE(walker.body.position.cell, Course::hall);
        QVERIFY(report.objects.contains(ObjectId(7)) && report.hit.value().object == ObjectId(7));
        const std::array open{Frame{{-1, 0, 0}, facing(-90)}};
        walker.obstacles[0].partFrames = open;
        walker.walk(0, 45);
        PS_COMPARE(walker.body.position.cell, Course::closet);
    }

    void doorThatShutsOnABodyLetsItGo() {
        Walker walker = indoors(Course::doorway, 10, -24.8F);
        walker.obstacles = {obstacle(demo::figure::door, Course::doorway, {10, -24.75F, 0}, Kind::Solid)};
        walker.walk(180, 20);
        QVERIFY(walker.feet().y < -27);
    }

    void portalIsReportedAndPassed() {
        Walker walker = indoors(Course::hall, 10, -32);
        walker.obstacles = {obstacle(demo::figure::portal, Course::hall, {10, -30, 0}, Kind::Ethereal)};
        QVERIFY(walker.step({}).objects.empty());
        walker.walk(0, 15);
        PS_VERIFY_NEAR(walker.feet().y, -30, 1e-3F);
        QVERIFY(walker.step({}).objects.contains(ObjectId(7)));
    }

    void creatureIsWalkedRound() {
        Walker walker = indoors(Course::hall, 10.3F, -33);
        walker.obstacles = {obstacle(demo::figure::creature, Course::hall, {10, -31, 0.005F}, Kind::Creature)};
        for (int tick = 0; tick < 45; ++tick) {
            walker.walk(0, 1);
            QVERIFY(glm::distance(walker.feet(), Vec3(10, -31, 0)) > 0.97F);
        }
        QVERIFY(walker.feet().y > -30);
    }

    void intentThatIsNotANumberIsIgnored() {
        Walker walker = indoors(Course::hall, 10, -30);
        const physics::Body before = walker.body;
        const float nan = std::numeric_limits<float>::quiet_NaN();
        walker.step({Vec3(nan), nan, nan});
        QVERIFY(walker.body == before);
    }

    void tickAllocatesNothing() {
        if (!allocationsAreCounted()) {
            QSKIP("The sanitizer owns operator new");
        }
        const std::size_t atFirst = allocationCount();
        std::array walkers{indoors(Course::hall, 10, -30), outdoors(84, 76)};
        walkers[0].obstacles = {obstacle(demo::figure::door, Course::doorway, {10, -24.75F, 0}, Kind::Solid)};
        const std::size_t before = allocationCount();
        QVERIFY(before > atFirst);
        for (int leg = 0; leg < 80; ++leg) {
            walkers.at(leg % 2).walk(static_cast<float>(leg * 67), 50);
            walkers.at(leg % 2).step({.jump = 6});
        }
        QCOMPARE(allocationCount(), before);
    }

    void speedsFollowSkillAndBurden() {
        QCOMPARE(physics::runRate({.runSkill = 200}), 2.375F);
        QCOMPARE(physics::runRate({.runSkill = 200, .burden = 1.5F}), 1.6875F);
        QCOMPARE(physics::runRate({.runSkill = 200, .burden = 3}), 1.0F);
        QCOMPARE(physics::runRate({.runSkill = 800}), 4.5F);
        QCOMPARE(physics::runRate({.runSkill = 900}), 3.25F);
        QCOMPARE(physics::jumpHeight({.jumpSkill = 1300}, 1), 11.15F);
        QCOMPARE(physics::jumpHeight({.jumpSkill = 1300}, 0), 0.35F);
        QCOMPARE(physics::paceOf({}, physics::Gait::Walk).sidestep * physics::sidestepSpeed, 1.56F);
        QCOMPARE(physics::paceOf({.runSkill = 400}, physics::Gait::Run).sidestep * physics::sidestepSpeed, 3.75F);
    }
};
PS_TEST_SUITE(TickTest)

} // namespace ps::test

#include "TickTest.moc"
