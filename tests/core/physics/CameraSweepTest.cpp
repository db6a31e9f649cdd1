#include "core/demo/figures/Figures.h"
#include "core/physics/Camera.h"
#include "tests/core/physics/Course.h"
#include "tests/support/Compare.h"

namespace ps::test {

class CameraSweepTest : public QObject {
    Q_OBJECT

    std::optional<Course> m_course;

private slots:
    void initTestCase() { m_course.emplace(); }

    void eyeTakesTheCellThatItEndsIn() {
        const Position eye = physics::sweepCamera({Course::hall, {{10, -27, 1.5F}}}, {0, 5, 0}, m_course->world());
        PS_COMPARE(eye.cell, Course::closet);
        PS_VERIFY_NEAR(eye.frame.origin.y, -22, 1e-3F);
        QVERIFY(
            physics::sweepCamera({Course::hutRoom, {{84, 82, 11.5F}}}, {0, -5, 0}, m_course->world()).cell.isOutdoor());
    }

    void eyeStopsItsRadiusFromWallsAndTerrain() {
        const world::World& world = m_course->world();
        PS_VERIFY_NEAR(physics::sweepCamera({Course::hall, {{10, -32, 1.5F}}}, {1, -8, 1}, world).frame.origin.y,
                       -34.7F, 2e-3F);
        PS_VERIFY_NEAR(physics::sweepCamera(Course::outdoors(60, 60, 11.5F), {0, -5, -4}, world).frame.origin.z, 10.3F,
                       2e-3F);
        PS_VERIFY_NEAR(physics::sweepCamera(Course::outdoors(87, 77, 11.5F), {0, 6, 0}, world).frame.origin.y, 79.7F,
                       2e-3F);
    }

    void eyeLeavesAWallThatThePivotTouches() {
        const Position eye = physics::sweepCamera({Course::hall, {{10, -34.9F, 1.5F}}}, {0, 3, 0}, m_course->world());
        PS_VERIFY_NEAR(eye.frame.origin.y, -31.9F, 1e-3F);
    }

    void eyePassesCreaturesButNotDoors() {
        const auto reach = [&](DataId id, physics::Obstacle::Kind kind) {
            const auto model = m_course->assets()->model(id);
            const std::array obstacles{
                physics::Obstacle{ObjectId(1), model.get(), {Course::hall, {{10, -30, 0}}}, 1, {}, kind}};
            return physics::sweepCamera({Course::hall, {{10, -32, 1}}}, {0, 4, 0}, m_course->world(), obstacles)
                .frame.origin.y;
        };
        PS_VERIFY_NEAR(reach(demo::figure::creature, physics::Obstacle::Kind::Creature), -28, 1e-3F);
        PS_VERIFY_NEAR(reach(demo::figure::door, physics::Obstacle::Kind::Solid), -30.35F, 2e-3F);
    }

    void flyingEyeKeepsItsCellRight() {
        const world::World& world = m_course->world();
        const Position inHall{Course::hall, {{7, -30, 4}}};
        PS_COMPARE(physics::moveFreely(inHall, {0, 10, 0}, world).cell, Course::closet);
        const Position inVoid = physics::moveFreely(inHall, {0, -300, 0}, world);
        PS_COMPARE(inVoid.cell, Course::hall);
        PS_COMPARE(physics::moveFreely(inVoid, {15, 300, 0}, world).cell, Course::annex);

        const Position inHut = physics::moveFreely(Course::outdoors(84, 84, 20), {0, 0, -8}, world);
        PS_COMPARE(inHut.cell, Course::hutRoom);
        const Position overField = physics::moveFreely(inHut, {120, 0, 0}, world);
        PS_COMPARE(overField.cell, CellId::land(Course::field, 0, 3));
        PS_VERIFY_NEAR(overField.frame.origin.x, 12, 1e-3F);
    }

    void pivotIsAboveTheFeet() {
        const Position pivot =
            physics::pointOnBody({Course::hall, {{10, -30, 0}}}, physics::BodyShape::human(), 1.5F, m_course->world());
        PS_COMPARE(pivot.cell, Course::hall);
        PS_VERIFY_NEAR(pivot.frame.origin.z, 1.5F, 1e-5F);
    }
};
PS_TEST_SUITE(CameraSweepTest)

} // namespace ps::test

#include "CameraSweepTest.moc"
