#include "core/base/Format.h"
#include "core/base/QtText.h"
#include "core/demo/DemoPopulation.h"
#include "core/demo/figures/Figures.h"
#include "core/server/Population.h"
#include "tests/core/physics/Course.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

/// On the course's meadow, which is level at 10 m, and in its hall.
class ObjectMotionTest : public QObject {
    Q_OBJECT

    static constexpr ObjectId thingId{0x80000001};
    static constexpr ObjectId secondId{0x80000002};
    static constexpr std::uint32_t gravity = net::physics_state::gravity;

    Course m_course;

    static Position meadow(float x, float y, float z = 10) { return Course::outdoors(x, y, z); }

    static net::CreateObject thing(const Position& at, std::uint32_t state, const Vec3& velocity = Vec3(0)) {
        return {.object = thingId,
                .physics = {.state = state, .position = at, .setup = demo::figure::avatar, .velocity = velocity}};
    }

    static net::CreateObject creature(const Position& at, ObjectId id = thingId, std::uint32_t flags = 0) {
        net::CreateObject made = demoCharacter(id, "Beast", at);
        made.game.flags = net::object_flag::stuck | flags;
        return made;
    }

    struct Scene : ClientRig {
        explicit Scene(const Course& course, const Position& start = meadow(120, 40)) : ClientRig(course.assets()) {
            logIn(start);
        }

        const client::Object& it() const { return *state.object(thingId); }
        Vec3 place() const { return it().position().frame.origin; }
        float fromPlayer() const { return glm::distance(place(), state.position().frame.origin); }

        Vec3 after(int ticks, const net::CreateObject& made) {
            receive(net::UpdateObject{made});
            tick(ticks);
            return place();
        }

        void orderTo(const Position& goal, const net::MoveParameters& parameters = {}, ObjectId target = {}) {
            using enum net::MovementType;
            receive(net::UpdateMotion{.object = thingId,
                                      .movement = {.type = target ? MoveToObject : MoveToPosition,
                                                   .target = target,
                                                   .destinationCell = goal.cell,
                                                   .destination = goal.frame.origin,
                                                   .parameters = parameters}});
        }
    };

private slots:
    void whatHasGravityFallsAndRests() {
        Scene outside(m_course);
        Scene inside(m_course, {Course::hall, {{7, -31, 0}}});
        for (const Vec3& velocity : {Vec3(0), Vec3(0, 0.5F, 1)}) {
            PS_VERIFY_NEAR(outside.after(90, thing(meadow(110, 40, 14), gravity, velocity)).z, 10.0F, 0.02F);
            PS_VERIFY_NEAR(inside.after(90, thing({Course::hall, {{11, -30, 3}}}, gravity, velocity)).z, 0.0F, 0.02F);
            QVERIFY(outside.it().activity == client::Activity::Resting);
            QVERIFY(inside.it().activity == client::Activity::Resting);
        }
    }

    void whatIsWeightlessStaticOrFrozenHangsUntilThatChanges() {
        Scene scene(m_course);
        for (const std::uint32_t state :
             {0U, gravity | net::physics_state::fixed, gravity | net::physics_state::frozen}) {
            const Position aloft = meadow(110, 40, 11);
            QVERIFY(scene.after(30, thing(aloft, state, Vec3(0, state == 0 ? 0 : 1, 0))) == aloft.frame.origin);
            scene.receive(net::SetState{thingId, gravity, 0, 1});
            scene.tick(60);
            PS_VERIFY_NEAR(scene.place().z, 10.0F, 0.02F);
        }
    }

    void aModelWithoutSpheresStaysOnItsWall() {
        Scene scene(m_course);
        net::CreateObject sign = thing(meadow(110, 40, 12), gravity);
        sign.physics.setup.reset();
        QCOMPARE(scene.after(30, sign).z, 12.0F);
    }

    void whatIsBuriedIsLiftedAndWhatStandsIsLeftAlone() {
        Scene scene(m_course);
        PS_VERIFY_NEAR(scene.after(2, thing(meadow(110, 40, 7), gravity)).z, 10.0F, 0.02F);
        PS_VERIFY_NEAR(scene.after(2, thing(meadow(110, 40, 7), 0)).z, 10.0F, 0.02F);
        QVERIFY(scene.after(2, thing(meadow(110, 40, 10.01F), gravity)) == Vec3(110, 40, 10.01F));
        QVERIFY(scene.it().activity == client::Activity::Resting);
    }

    void frictionDecidesHowFarAThingSlides() {
        Scene scene(m_course);
        const auto slide = [&](std::optional<float> friction) {
            net::CreateObject puck = thing(meadow(110, 40), gravity, {0, 6, 0});
            puck.physics.friction = friction;
            return scene.after(300, puck).y - 40;
        };
        // The speed over -ln(1 - friction), and a little for the ticks before it touches.
        PS_VERIFY_NEAR(slide({}), 2.2F, 0.4F);
        PS_VERIFY_NEAR(slide(0.5F), 8.6F, 0.5F);
        QCOMPARE(slide(7), slide({}));
    }

    void aWallThrowsBackTheElasticAndStopsMissiles() {
        namespace flag = net::physics_state;
        Scene scene(m_course, {Course::hall, {{7, -31, 0}}});
        for (const std::uint32_t state : {0U, flag::inelastic, flag::missile | flag::ethereal}) {
            net::CreateObject ball = thing({Course::hall, {{11, -30, 2}}}, state, {0, -20, 0});
            ball.physics.elasticity = 0.8F; // the game allows 0.1
            PS_VERIFY_NEAR(scene.after(10, ball).y, -34.2F, 0.4F);
            PS_VERIFY_NEAR(scene.it().body.velocity.y, state == 0 ? 2.0F : 0.0F, 0.01F);
        }
    }

    void aSledGlidesDownASlopeThatStopsOtherThings() {
        physics::Body usual{meadow(110, 40), {0, 4, 0}, physics::Contact{{{0, 0.2588F, 0.9659F}, 0}}, true};
        usual.velocity.z = -1.07F;
        physics::Body sled = usual;
        physics::tick(usual, physics::BodyShape::human(), {}, m_course.world());
        physics::tick(sled, physics::BodyShape::human(), {.dynamics = {.sleds = true}}, m_course.world());
        PS_VERIFY_NEAR(usual.velocity.y, 3.62F, 0.01F);
        PS_VERIFY_NEAR(sled.velocity.y, 3.97F, 0.01F);

        Scene scene(m_course);
        scene.after(90, thing(meadow(110, 40), gravity | net::physics_state::sledding, {3, 0, 0}));
        PS_VERIFY_NEAR(scene.it().position().frame.heading(), 90.0F, 0.1F);
        QVERIFY(scene.it().activity == client::Activity::Resting);
    }

    void aThingSpinsUntilItLands() {
        Scene scene(m_course);
        net::CreateObject top = thing(meadow(110, 40, 13), 0);
        top.physics.spin = Vec3(0, 0, -1);
        scene.after(30, top);
        PS_VERIFY_NEAR(scene.it().position().frame.heading(), 57.3F, 0.1F);
        scene.receive(net::VectorUpdate{.object = thingId, .spin = {0, 0, 0.5F}, .vectorSequence = 1});
        scene.tick(30);
        PS_VERIFY_NEAR(scene.it().position().frame.heading(), 28.65F, 0.1F);
        scene.receive(net::SetState{thingId, gravity, 0, 1});
        scene.tick(60);
        QVERIFY(scene.it().spin == Vec3(0));
    }

    void aClosedDoorStopsAllButTheEthereal() {
        const auto getsThrough = [this](std::uint32_t doorState, std::uint32_t walkerState) {
            Scene scene(m_course, {Course::hall, {{7, -31, 0}}});
            scene.receive(net::CreateObject{.object = secondId,
                                            .physics = {.state = doorState,
                                                        .position = Position{Course::hall, {{10, -29, 0}}},
                                                        .setup = demo::figure::door}});
            net::CreateObject walker = creature({Course::hall, {{10, -32, 0}}});
            walker.physics.state |= walkerState;
            scene.receive(walker);
            scene.orderTo({Course::hall, {{10, -26, 0}}});
            scene.tick(120);
            return scene.place().y > -29;
        };
        namespace flag = net::physics_state;
        QVERIFY(!getsThrough(flag::ignoresCollisions, 0));
        QVERIFY(!getsThrough(flag::noDraw, 0));
        QVERIFY(getsThrough(flag::ethereal, 0));
        QVERIFY(getsThrough(0, flag::ethereal));
        QVERIFY(!getsThrough(flag::fixed, flag::ethereal));
    }

    void playersCollideByTheirStatus() {
        constexpr std::int32_t peaceful = 2, killer = 4, impenetrable = 0x20, lite = 0x40;
        const auto collide = [this](std::int32_t ours, std::int32_t theirs) {
            constexpr std::uint32_t status = 134;
            Scene scene(m_course);
            scene.receive(creature(meadow(120, 37), thingId, net::object_flag::player));
            scene.receive(net::PlayerProperty<std::int32_t>{.key = status, .value = ours});
            scene.receive(net::ObjectProperty<std::int32_t>{.object = thingId, .key = status, .value = theirs});
            scene.orderTo(meadow(120, 43));
            scene.tick(60);
            return scene.place().y < 40;
        };
        QVERIFY(!collide(peaceful, peaceful) && !collide(killer, lite) && !collide(peaceful, killer));
        QVERIFY(collide(killer, killer) && collide(lite, lite));
        QVERIFY(collide(impenetrable, peaceful) && collide(peaceful, impenetrable));
    }

    void anOrderKeepsItsGaitForAsLongAsItTakes() {
        using animation::MotionCommand;
        Scene scene(m_course);
        scene.receive(creature(meadow(110, 20)));
        scene.orderTo(meadow(110, 70), {.flags = net::move_flag::canWalk, .speed = 0.5F});
        scene.tick(25 * 30);
        QVERIFY(scene.it().animator.movement().forward == MotionCommand::WalkForward);
        scene.orderTo(meadow(110, 20));
        for (int tick = 0; tick < 600 && scene.place().y > 22; ++tick) {
            scene.tick();
        }
        QVERIFY(scene.it().animator.movement().forward == MotionCommand::RunForward);
        scene.tick(30);
        QVERIFY(!scene.it().order);
    }

    void aChargeEndsAtItsFailDistanceOrWhenItsTargetGoes() {
        Scene scene(m_course);
        scene.receive(creature(meadow(110, 20)));
        scene.receive(creature(meadow(110, 60), secondId));
        scene.orderTo(meadow(110, 60), {.failDistance = 5}, secondId);
        scene.tick(90);
        PS_VERIFY_NEAR(scene.place().y, 25.3F, 0.5F);
        scene.orderTo(meadow(110, 60), {}, secondId);
        scene.tick(5);
        scene.receive(net::DeleteObject{secondId});
        scene.tick();
        QVERIFY(!scene.it().order);
    }

    void aCreatureKeepsItsDistance() {
        for (const std::uint32_t towards : {0U, net::move_flag::moveTowards}) {
            Scene scene(m_course);
            scene.receive(creature(meadow(120, 38)));
            const std::uint32_t flags = net::move_flag::canWalk | net::move_flag::moveAway | towards;
            scene.orderTo({}, {.flags = flags, .distanceToObject = 8, .minDistance = 5}, ClientRig::playerId);
            scene.tick(120);
            PS_VERIFY_NEAR(scene.fromPlayer(), 5.2F, 0.4F);
            PS_VERIFY_NEAR(scene.it().position().frame.forward().y, towards != 0 ? 1.0F : -1.0F, 0.01F);
        }
    }

    void anAttackerSticksToItsTargetForASecond() {
        for (const bool onArrival : {false, true}) {
            Scene scene(m_course);
            scene.receive(creature(meadow(120, 38.6F)));
            if (onArrival) {
                scene.orderTo({}, {.flags = net::move_flag::usual | net::move_flag::sticky}, ClientRig::playerId);
            } else {
                scene.receive(net::UpdateMotion{.object = thingId, .movement = {.stickyTarget = ClientRig::playerId}});
            }
            scene.tick(3);
            scene.apply(client::command::Move{{.heading = 45, .speed = 4, .ticks = 20}});
            scene.tick(25);
            PS_VERIFY_NEAR(scene.fromPlayer(), 2 * scene.it().model->radius + 0.3F, 0.02F);
            scene.tick(10);
            QVERIFY(!scene.it().sticking);
        }
    }

    void thePlayerSticksUntilAKeyIsPressed() {
        Scene scene(m_course);
        scene.receive(creature(meadow(123, 40)));
        scene.receive(net::UpdateMotion{.object = ClientRig::playerId, .movement = {.stickyTarget = thingId}});
        scene.tick(10);
        PS_VERIFY_NEAR(scene.fromPlayer(), 2 * scene.it().model->radius + 0.3F, 0.02F);
        scene.apply(client::command::Steer{{.forward = -1}});
        scene.tick();
        QVERIFY(!scene.state.avatar()->sticking);
    }

    /// Recordings hold the sum of their places.
    void theDemosThingsStayWhereTheyArePut() {
        const auto population = demo::demoPopulation();
        QStringList moved;
        for (int number = 0; number <= 0xFFFF; ++number) {
            const LandblockId block(static_cast<std::uint8_t>(number >> 8), static_cast<std::uint8_t>(number));
            const std::span<const server::Instance> instances = population->instancesIn(block);
            if (instances.empty()) {
                continue;
            }
            ClientRig rig;
            rig.state.world.commit(block, rig.build({.landblock = block, .detail = world::Detail::Full}).snapshot);
            for (const server::Instance& each : instances) {
                rig.receive(population->definition(each.definition).describe(each.id, each.position));
            }
            rig.tick(30);
            for (const server::Instance& each : instances) {
                const client::Object& object = *rig.state.object(each.id);
                QVERIFY(object.activity == client::Activity::Resting);
                if (object.position().frame.origin != each.position.frame.origin) {
                    moved << qstr(fmt::format("{} from {} to {}", object.name(), each.position, object.position()));
                }
            }
        }
        QVERIFY2(moved.empty(), qPrintable(moved.join('\n')));
    }
};

PS_TEST_SUITE(ObjectMotionTest)

} // namespace ps::test

#include "ObjectMotionTest.moc"
