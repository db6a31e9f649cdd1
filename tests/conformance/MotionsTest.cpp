#include "core/animation/Animator.h"
#include "core/animation/MotionLibrary.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "tests/support/ConformanceKit.h"
#include "tests/support/Playback.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

/// Plays motion tables that another program wrote.
class MotionsTest : public QObject {
    Q_OBJECT

    using enum animation::MotionCommand;

    std::shared_ptr<const animation::MotionLibrary> m_library;

private slots:
    void initTestCase() {
        PS_REQUIRE_CONFORMANCE_KIT();
        m_library = std::make_shared<animation::MotionLibrary>(
            std::make_shared<world::Assets>(std::make_shared<dat::GameData>(conformancePath("worlds/reference"))));
    }

    void playerMovesByTheRootMotionOfItsFrames() {
        animation::Animator player(m_library, DataId(0x09000001));
        const auto wayInASecond = [&](const animation::Movement& movement) {
            player.move(movement);
            playFor(player, 60);
            return playFor(player, 30).way;
        };
        PS_VERIFY_NEAR(wayInASecond({.forward = WalkForward}).origin.y, 3.12F, 0.01F);
        PS_VERIFY_NEAR(wayInASecond({.forward = RunForward, .forwardSpeed = 1.7F}).origin.y, 6.8F, 0.01F);
        PS_VERIFY_NEAR(wayInASecond({.forward = WalkForward, .forwardSpeed = -0.65F}).origin.y, -2.028F, 0.01F);
        PS_VERIFY_NEAR(wayInASecond({.sidestepSpeed = -1}).origin.x, -1.25F, 0.01F);
        PS_VERIFY_NEAR(wayInASecond({.forward = RunForward, .turnSpeed = 1}).heading(), 85.94F, 0.1F);
        QVERIFY(wayInASecond({}) == Frame());
        QVERIFY(player.perform(Wave) && player.busy());
    }

    void doorOpensAndShuts() {
        animation::Animator door(m_library, DataId(0x09000100));
        door.move({.forward = On});
        QCOMPARE(playFor(door, 30).ethereal, std::vector{true});
        door.move({.forward = Off});
        QCOMPARE(playFor(door, 30).ethereal, std::vector{false});
        QVERIFY(door.still());
    }

    void creatureWalksAttacksAndDies() {
        animation::Animator creature(m_library, DataId(0x09000103));
        creature.move({.stance = HandCombat, .forward = WalkForward});
        PS_VERIFY_NEAR(playFor(creature, 30).way.origin.y, 1.5F, 1e-3F);
        QVERIFY(creature.perform(AttackHigh1));
        creature.move({.forward = Dead});
        playFor(creature, 30);
        QVERIFY(creature.still());
    }
};
PS_TEST_SUITE(MotionsTest)

} // namespace ps::test

#include "MotionsTest.moc"
