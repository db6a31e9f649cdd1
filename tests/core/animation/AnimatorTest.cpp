#include "core/animation/Animator.h"

#include "core/animation/MotionLibrary.h"
#include "core/dat/DatWriter.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Animation.h"
#include "core/demo/figures/Figures.h"
#include "core/physics/Body.h"
#include "tests/core/physics/Course.h"
#include "tests/support/Compare.h"
#include "tests/support/Playback.h"

namespace ps::test {

class AnimatorTest : public QObject {
    Q_OBJECT

    using Animator = animation::Animator;
    using enum animation::MotionCommand;

    Animator avatar() const { return {m_library, demo::figure::avatarMotions}; }
    Animator door() const { return {m_library, demo::figure::doorMotions}; }

    std::vector<Frame> poseOf(const Animator& animator, float fraction = 1, DataId model = demo::figure::avatar) const {
        std::vector<Frame> frames;
        animation::Instant instant;
        animator.take(instant, fraction);
        instant.pose(*m_course->assets()->model(model), frames);
        return frames;
    }

    static float gapBetween(const std::vector<Frame>& one, const std::vector<Frame>& other) {
        float gap = 0;
        for (std::size_t i = 0; i < one.size(); ++i) {
            gap = std::max(gap, glm::distance(one[i].toParent(Vec3(0.2F)), other.at(i).toParent(Vec3(0.2F))));
        }
        return gap;
    }

    std::optional<Course> m_course;
    std::shared_ptr<const animation::MotionLibrary> m_library;

private slots:
    void initTestCase() { m_library = std::make_shared<animation::MotionLibrary>(m_course.emplace().assets()); }

    void wireNumbersBecomeWholeCommands() {
        for (const auto command :
             {Ready, RunForward, On, SidestepLeft, Dead, NonCombat, SlashMed, Wave, LifestoneRecall}) {
            PS_COMPARE(animation::motionFromWire(toWire(command)), command);
        }
        PS_COMPARE(animation::motionFromWire(0), None);
        PS_COMPARE(animation::motionFromWire(0xFFFF), None);
        QCOMPARE(toString(Wave), "Wave");
        QCOMPARE(toString(None), "None");
        QCOMPARE(toString(animation::motionFromWire(0xE8)), "BowNoAmmo");
        QCOMPARE(toString(animation::motionFromWire(0x19A)), "OffhandPunchSlowLow");
        QCOMPARE(toString(animation::motionFromWire(0xA3)), "0x090000A3");
        QCOMPARE(toString(animation::MotionCommand{0x10000003}), "0x10000003");
        const animation::Movement expected{NonCombat, WalkForward, -0.65F, -1, -1.5F};
        QVERIFY(animation::Movement::of(NonCombat, WalkBackwards, 0.65F, SidestepLeft, 1, TurnLeft, 1.5F) == expected);
    }

    void rootMotionFollowsTheCommands() {
        Animator animator = avatar();
        animator.move({.forward = RunForward, .forwardSpeed = 2, .sidestepSpeed = -1});
        QVERIFY(glm::distance(playFor(animator, 30).way.origin, Vec3(-1.25F, 8, 0)) < 1e-3F);
        animator.move({.forward = WalkForward, .forwardSpeed = -0.5F});
        PS_VERIFY_NEAR(playFor(animator, 30).way.origin.y, -1.56F, 1e-3F);
        animator.move({.turnSpeed = 1});
        PS_VERIFY_NEAR(playFor(animator, 30).way.heading(), 85.94F, 0.01F);
    }

    void doorStopsBlockingAsItOpensAndBlocksOnceShut() {
        Animator animator = door();
        QVERIFY(animator.still());
        animator.move({.forward = On});
        QCOMPARE(playFor(animator, 1).ethereal, std::vector{true});
        QVERIFY(animator.busy() && !animator.still());
        playFor(animator, 40);
        QVERIFY(animator.still());
        PS_VERIFY_NEAR(poseOf(animator, 1, demo::figure::door)[0].heading(), 274, 0.1F);
        animator.move({.forward = Off});
        QVERIFY(playFor(animator, 20).ethereal.empty());
        QCOMPARE(playFor(animator, 10).ethereal, std::vector{false});
    }

    void doorCreatedOpenIsEtherealAtOnce() {
        Animator animator = door();
        QCOMPARE(animator.snapTo({.forward = On}).ethereal, std::optional(true));
        QVERIFY(animator.still());
        PS_VERIFY_NEAR(poseOf(animator, 0, demo::figure::door)[0].heading(), 274, 0.1F);
    }

    void floodOfMotionsEndsSoonAndRight() {
        Animator animator = door();
        for (int i = 0; i <= 1000; ++i) {
            animator.move({.forward = i % 2 == 0 ? On : Off});
        }
        QVERIFY(playFor(animator, 450).ethereal.back());
        QVERIFY(animator.still());
    }

    void actionsQueueAndStrikeOnceEach() {
        Animator animator = avatar();
        QVERIFY(!animator.perform(SlashMed));
        animator.move({.stance = SwordCombat});
        QVERIFY(animator.perform(SlashMed) && animator.perform(ThrustMed, 2));
        QCOMPARE(playFor(animator, 47).blows, 2);
        QVERIFY(animator.busy());
        playFor(animator, 1);
        QVERIFY(!animator.busy());
    }

    void deathCutsActionsShortAndLiesStill() {
        Animator animator = avatar();
        QVERIFY(animator.perform(LifestoneRecall));
        playFor(animator, 5);
        animator.move({.forward = Dead});
        playFor(animator, 45);
        QVERIFY(animator.still());
        for (const Frame& part : poseOf(animator)) {
            QVERIFY(part.origin.z < 0.6F);
        }
    }

    void poseNeverJumps() {
        const std::vector<animation::Movement> movements{
            {.forward = RunForward}, {.forward = RunForward, .forwardSpeed = 1.5F},
            {.forward = Wave},       {.turnSpeed = -1},
            {.stance = SwordCombat}, {.forward = SlashHigh},
            {.forward = Falling},    {.forward = Pickup},
            {.stance = NonCombat}};
        Animator animator = avatar();
        std::vector<Frame> last = poseOf(animator);
        for (int tick = 0; tick < 900; ++tick) {
            if (tick % 23 == 0 || tick % 37 == 0) {
                animator.move(movements[tick % movements.size()]);
            }
            animator.advance(physics::tickSeconds);
            for (int eighth = 0; eighth <= 8; ++eighth) {
                const std::vector<Frame> pose = poseOf(animator, static_cast<float>(eighth) / 8);
                QVERIFY2(gapBetween(last, pose) < (eighth == 0 ? 0.01F : 0.12F), qPrintable(QString::number(tick)));
                last = pose;
            }
        }
    }

    void copyGoesItsOwnWay() {
        Animator animator = avatar();
        animator.move({.forward = RunForward});
        playFor(animator, 10);
        const Animator earlier = animator;
        const std::vector<Frame> then = poseOf(earlier);
        playFor(animator, 7);
        QVERIFY(poseOf(earlier) == then && gapBetween(poseOf(animator), then) > 0.1F);
        Animator again = earlier;
        playFor(again, 7);
        QVERIFY(poseOf(again) == poseOf(animator));
    }

    void missingRecordsLeaveTheRestingPlacement() {
        Animator animator(m_library, DataId(0x09000777), DataId(0x03000777));
        animator.move({.forward = RunForward});
        QVERIFY(!animator.perform(Wave));
        QVERIFY(playFor(animator, 5).way == Frame() && animator.still());
        QVERIFY(poseOf(animator).at(2) == m_course->assets()->model(demo::figure::avatar)->parts[2].frame);
    }

    void unknownCommandsAndWildSpeedsDoNoHarm() {
        Animator animator = avatar();
        animator.move({Magic, Sleeping, 1, std::numeric_limits<float>::quiet_NaN(), 1e30F});
        QVERIFY(isFinite(playFor(animator, 5).way) && isFinite(poseOf(animator).at(2)));
    }

    void defaultAnimationLoops() {
        Animator animator(m_library, {}, m_course->assets()->model(demo::figure::lifestone)->defaultAnimation);
        playFor(animator, 300);
        PS_VERIFY_NEAR(poseOf(animator, 1, demo::figure::lifestone).at(1).heading(), 270, 0.1F);
    }

    void onlyTheLastClipOfACycleRepeats() {
        const dat::Animation steps{.id = DataId(0x03000001),
                                   .rootMotion = {Frame{{1, 0, 0}}, Frame{{0, 1, 0}}},
                                   .frames = std::vector<dat::Pose>(2)};
        constexpr auto stance = static_cast<std::uint32_t>(NonCombat);
        const dat::Motion walk{.id = dat::MotionTable::key(stance, static_cast<std::uint32_t>(WalkForward)),
                               .clips = {{steps.id, 0, 0}, {steps.id, 1, 1}}};
        const dat::MotionTable table{DataId(0x09000001), stance, {{stance, static_cast<std::uint32_t>(Ready)}}, {walk}};
        dat::DataBuilder builder;
        builder.add(steps);
        builder.add(table);
        const QTemporaryDir folder;
        builder.write(folder.path());
        const auto assets = std::make_shared<world::Assets>(std::make_shared<dat::GameData>(folder.path()));

        Animator animator(std::make_shared<animation::MotionLibrary>(assets), table.id);
        animator.move({.forward = WalkForward});
        QVERIFY(glm::distance(playFor(animator, 10).way.origin, Vec3(1, 9, 0)) < 1e-2F);
        animator.move({.forward = WalkForward, .forwardSpeed = 2});
        QVERIFY(glm::distance(playFor(animator, 10).way.origin, Vec3(0, 20, 0)) < 1e-2F);
    }

    void libraryStaysWithinItsLimit() {
        const auto library = std::make_shared<animation::MotionLibrary>(m_course->assets(), 30000);
        Animator animator(library, demo::figure::avatarMotions);
        for (const auto action : {Cheer, Twitch1, Pickup}) {
            QVERIFY(animator.perform(action) && library->bytes() <= 30000);
        }
        playFor(animator, 17);
        QVERIFY(gapBetween(poseOf(animator), poseOf(avatar())) > 0.5F);
    }
};
PS_TEST_SUITE(AnimatorTest)

} // namespace ps::test

#include "AnimatorTest.moc"
