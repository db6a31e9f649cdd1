#include "tests/core/physics/Course.h"
#include "tests/core/physics/Walker.h"
#include "tests/support/Compare.h"

namespace ps::test {

class PlacementTest : public QObject {
    Q_OBJECT

    using Outcome = physics::Placement::Outcome;

    physics::Placement place(const Position& destination) const {
        return physics::place(destination, physics::BodyShape::human(), m_course->world());
    }

    std::optional<Course> m_course;

private slots:
    void initTestCase() { m_course.emplace(); }

    void bodyIsSetOnTheFloor_data() {
        QTest::addColumn<float>("z");
        QTest::newRow("sunk") << -0.2F;
        QTest::newRow("feet exactly on it") << 0.0F;
        QTest::newRow("within a step down") << 1.4F;
    }
    void bodyIsSetOnTheFloor() {
        QFETCH(const float, z);
        const physics::Placement placement = place({Course::hall, {{10, -30, z}, facing(90)}});
        QVERIFY(placement.placed() && placement.body.grounded && !placement.cellMismatch());
        QVERIFY(glm::distance(placement.body.position.frame.origin, Vec3(10, -30, 0.005F)) < 1e-3F);
        QVERIFY(placement.body.position.frame.orientation == facing(90));
    }

    void highDestinationIsLeftInTheAir() {
        const physics::Body body = place({Course::hall, {{10, -30, 3}}}).body;
        QVERIFY(!body.grounded);
        QCOMPARE(body.position.frame.origin.z, 3.0F);
    }

    void destinationNamesOneCellAndLiesInAnother() {
        const physics::Placement placement = place({Course::closet, {{22, -31, 0.005F}}});
        QVERIFY(placement.placed() && placement.cellMismatch());
        PS_COMPARE(placement.body.position.cell, Course::annex);
        QVERIFY(toString(placement).starts_with("The destination names 0x8C040103 but lies in 0x8C040101"));
    }

    void landCellAndRoomAreToldApart() {
        PS_COMPARE(place(Course::outdoors(84, 85)).body.position.cell, Course::hutRoom);
        PS_COMPARE(place({Course::hutRoom, {{60, 60, 10}}}).body.position.cell, CellId::land(Course::meadow, 2, 2));
        const Position beyond = place(Course::outdoors(200, 60)).body.position;
        PS_COMPARE(beyond.cell, CellId::land(Course::field, 0, 2));
        QCOMPARE(beyond.frame.origin.x, 8.0F);
    }

    void bodyComesOutOfWallsFurnitureAndTerrain() {
        PS_VERIFY_NEAR(place({Course::hall, {{10, -34.9F, 0.005F}}}).body.position.frame.origin.y, -34.52F, 1e-3F);
        PS_VERIFY_NEAR(place(Course::outdoors(60, 60, -40)).body.position.frame.origin.z, 10.005F, 1e-3F);
        const physics::Placement byPost = place({Course::annex, {{18, -28, 0.005F}}});
        const float away = glm::distance(byPost.body.position.frame.origin, Vec3(18, -28, 0));
        QVERIFY(byPost.placed() && away > 0.97F && away < 1.5F);
    }

    void failuresNameTheirCause() {
        const physics::Placement unloaded = place({CellId(0x01020100)});
        QCOMPARE(unloaded.outcome, Outcome::NotLoaded);
        PS_COMPARE(unloaded.body.waitingFor, CellId(0x01020100));
        QCOMPARE(toString(place({CellId(0x8C040777)})), "The data has no usable cell 0x8C040777");
        QCOMPARE(place({Course::hall, {{100, 100, 0}}}).outcome, Outcome::OutsideCells);
        QCOMPARE(place({Course::hall, {Vec3(std::numeric_limits<float>::infinity())}}).outcome, Outcome::OutsideCells);
        QCOMPARE(place(Course::outdoors(1e30F, 5)).outcome, Outcome::OutsideCells);
        QCOMPARE(place({CellId::land(Course::sea, 4, 4), {{100, 100, 10}}}).outcome, Outcome::NoRoom);
    }

    void bodyThatWasNotPlacedNeverFalls() {
        for (const CellId cell : {Course::hall, CellId(0x8C040777)}) {
            Walker walker(m_course->world(), {cell, {{100, 100, 0}}});
            walker.walk(0, 100);
            QCOMPARE(walker.feet(), Vec3(100, 100, 0));
        }
    }
};
PS_TEST_SUITE(PlacementTest)

} // namespace ps::test

#include "PlacementTest.moc"
