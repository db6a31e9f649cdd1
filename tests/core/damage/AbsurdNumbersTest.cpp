#include "core/animation/MotionLibrary.h"
#include "core/dat/records/Animation.h"
#include "core/physics/Placement.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

/// Numbers that decode, and would turn a position into one that is not a number.
class AbsurdNumbersTest : public QObject {
    Q_OBJECT

    static constexpr ObjectId otherId{0x80000001};
    const Position m_start{CellId(0x8C0401AD), {{12, -30.4F, 0.005F}}};

private slots:
    void initTestCase_data() {
        QTest::addColumn<float>("absurd");
        QTest::newRow("not a number") << std::numeric_limits<float>::quiet_NaN();
        QTest::newRow("infinite") << std::numeric_limits<float>::infinity();
        QTest::newRow("the largest") << std::numeric_limits<float>::max();
        QTest::newRow("finite when squared") << 1e19F;
    }

    void aDestinationTurnedByOneIsIgnored() {
        QFETCH_GLOBAL(const float, absurd);
        ClientRig rig;
        rig.logIn(m_start);
        rig.beginTeleport({m_start.cell, {m_start.frame.origin, Quat(0, absurd, 0, 0)}});
        QVERIFY(!rig.state.teleport->destination);
    }

    void aCapturedClientIsNotFollowedThere() {
        QFETCH_GLOBAL(const float, absurd);
        ClientRig rig;
        rig.logIn(m_start);
        const Position before = rig.state.position();
        rig.state.login.plan.role = client::Role::Observer;
        rig.receive(net::AutonomousPosition{{m_start.cell, {{absurd, 0, 0}}}, net::forReport(rig.sequences)});
        QVERIFY(rig.state.position() == before);
    }

    void aMissileOfThatSpeedStaysWhereItIs() {
        QFETCH_GLOBAL(const float, absurd);
        ClientRig rig;
        rig.logIn(m_start);
        net::CreateObject missile = demoPotion(otherId, m_start);
        missile.physics.state |= net::physics_state::missile;
        missile.physics.velocity = Vec3(absurd, 0, 0);
        rig.receive(missile);
        rig.tick();
        rig.receive(net::VectorUpdate{.object = otherId, .velocity = {0, absurd, 0}, .vectorSequence = 1});
        rig.tick();
        QVERIFY(rig.state.object(otherId)->position().frame.origin == m_start.frame.origin);
    }

    void aModelKeepsItsOtherNumbers() {
        QFETCH_GLOBAL(const float, absurd);
        TestWorld made;
        made.add(made.corridor({1, 8}, 1));
        const DataId part = made.block({Vec3(0), Vec3(1)});
        dat::Setup setup = demo::setupOf({part}, {Frame{{absurd, 0, 0}}}, {Vec3(0), Vec3(1)});
        setup.spheres = {{{0, 0, 0}, absurd}, {{0, 0, 0.5F}, 0.5F}};
        setup.stepUpHeight = 0.25F;
        setup.stepDownHeight = setup.radius = absurd;
        const DataId id = made.factory().add(setup);

        const auto model = made.assets()->model(id);
        QVERIFY(model->bounds == (Box{Vec3(0), Vec3(1)}) && model->radius == 0);
        const auto shape = physics::BodyShape::of(*model);
        QVERIFY(shape == (physics::BodyShape{{setup.spheres[1]}, 1, 0.25F, 0}));
        QVERIFY(physics::place({CellId(0x01080100), {{0, 0, 0.1F}}}, shape, made.load({1, 8})).placed());
    }

    void anAnimationThatMovesByOneIsNotPlayed() {
        QFETCH_GLOBAL(const float, absurd);
        TestWorld made;
        const auto add = [&](float stride) {
            dat::Animation animation;
            animation.frames.resize(1);
            animation.rootMotion = {Frame{{0, stride, 0}}};
            return made.factory().add(animation);
        };
        const DataId sound = add(1);
        const DataId spoilt = add(absurd);
        const animation::MotionLibrary library(made.assets());
        QVERIFY(library.animation(sound) && !library.animation(spoilt));
    }
};
PS_TEST_SUITE(AbsurdNumbersTest)

} // namespace ps::test

#include "AbsurdNumbersTest.moc"
