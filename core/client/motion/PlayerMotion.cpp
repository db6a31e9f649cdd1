#include "core/client/motion/HouseBarriers.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/motion/Obstacles.h"
#include "core/client/motion/Orders.h"
#include "core/client/motion/Sticking.h"

#include <algorithm>

namespace ps::client {
namespace {

using animation::MotionCommand;
using physics::Gait;

constexpr float turnDegreesPerSecond = 90;
constexpr int ticksBetweenReports = 15;

/// On an ordered walk that is blocked. Not every server calls one off.
constexpr int ticksBeforeGivingUp = 20 * physics::ticksPerSecond;

/// What the player means to do in one tick, for physics, the animator and the server.
struct Plan {
    physics::Intent intent;
    animation::Movement movement;
    Controls keys;
};

Plan planFromLeg(Leg& leg) {
    const Gait gait = leg.speed > physics::walkSpeed ? Gait::Run : Gait::Walk;
    Plan plan{.intent = {.velocity = headingVector(leg.heading) * leg.speed,
                         .heading = leg.heading,
                         .jump = std::exchange(leg.jump, std::nullopt)}};
    if (leg.speed > 0) {
        plan.keys = {.forward = 1, .gait = gait};
        plan.movement.forward = gait == Gait::Run ? MotionCommand::RunForward : MotionCommand::WalkForward;
        plan.movement.forwardSpeed = leg.speed / (gait == Gait::Run ? physics::runSpeed : physics::walkSpeed);
    }
    return plan;
}

Plan planFromKeys(const Player& player, const Frame& frame) {
    const Controls& keys = player.controls;
    const physics::Athletics& athletics = player.athletics;
    const physics::Pace pace = physics::paceOf(athletics, keys.gait);
    const bool runs = keys.forward > 0 && keys.gait == Gait::Run;

    Plan plan{.intent = {.keepsMomentum = true}, .keys = keys};
    animation::Movement& movement = plan.movement;
    Vec3 local(0);
    if (keys.forward != 0) {
        movement.forward = runs ? MotionCommand::RunForward : MotionCommand::WalkForward;
        movement.forwardSpeed = keys.forward > 0 ? pace.forward : -std::abs(pace.backward);
        local.y = movement.forwardSpeed * (runs ? physics::runSpeed : physics::walkSpeed);
    }
    movement.sidestepSpeed = static_cast<float>(keys.sidestep) * pace.sidestep;
    movement.turnSpeed = static_cast<float>(keys.turn) * pace.turn;
    local.x = movement.sidestepSpeed * physics::sidestepSpeed;
    const float fastest = physics::runSpeed * physics::runRate(athletics);
    if (glm::length(local) > fastest) {
        local = glm::normalize(local) * fastest;
    }
    const float heading = frame.heading() + movement.turnSpeed * turnDegreesPerSecond * physics::tickSeconds;
    if (keys.turn != 0) {
        plan.intent.heading = heading;
    }
    plan.intent.velocity = facing(heading) * local;
    if (player.jumpPower) {
        plan.intent.jump = physics::launchSpeed(physics::jumpHeight(athletics, *player.jumpPower));
    }
    return plan;
}

Plan planTick(ClientState& state, Object& avatar) {
    Player& player = state.player;
    if (avatar.animator.movement().forward == MotionCommand::Dead) {
        return {};
    }
    if (player.leg || !player.controls.idle() || player.jumpPower) {
        avatar.order.reset();
        avatar.sticking.reset();
        return player.leg ? planFromLeg(*player.leg) : planFromKeys(player, avatar.position().frame);
    }
    if (avatar.order && avatar.order->ticks >= ticksBeforeGivingUp && player.lastTick.blocked) {
        avatar.order.reset();
    }
    if (const std::optional<Steering> steering = followOrder(state, avatar)) {
        return {
            .intent = {.velocity = headingVector(steering->heading) * steering->speed, .heading = steering->heading},
            .movement = steering->movement};
    }
    return {.intent = followSticking(state, avatar).value_or(physics::Intent())};
}

net::InputState inputOf(const Controls& keys) {
    namespace wire = net::command;
    const auto axis = [](int key, std::uint32_t positive, std::uint32_t negative) {
        return key == 0 ? std::nullopt : std::optional(key > 0 ? positive : negative);
    };
    net::InputState input{.forward = axis(keys.forward, wire::walkForward, wire::walkBackward),
                          .sidestep = axis(keys.sidestep, wire::sidestepRight, wire::sidestepLeft),
                          .turn = axis(keys.turn, wire::turnRight, wire::turnLeft)};
    if (!keys.idle()) {
        input.holdKey = keys.gait == Gait::Run ? net::HoldKey::Run : net::HoldKey::Walk;
    }
    return input;
}

/// It holds a position too, but ACE passes that on to other players only once a second.
void reportInput(Step& step, const Object& avatar, const net::InputState& input) {
    net::MoveToState report{input, avatar.position(), net::forReport(avatar.sequences), avatar.body.grounded};
    if (const MotionCommand stance = avatar.animator.movement().stance;
        stance != MotionCommand::None && stance != MotionCommand::NonCombat) {
        report.input.stance = static_cast<std::uint32_t>(stance); // without it the server takes us to be at peace
    }
    step.send(report);
}

void reportTick(Step& step, const Object& avatar, const Plan& plan, bool urgent) {
    Player& player = step.state.player;
    if (player.lastTick.jumped) {
        step.send(net::Jump{.power = player.jumpPower.value_or(1),
                            .velocity = avatar.position().frame.directionToLocal(avatar.body.velocity),
                            .position = avatar.position(),
                            .sequences = net::forReport(avatar.sequences)});
    }
    ++player.ticksSinceReport;
    if (const net::InputState input = inputOf(plan.keys); input != player.reportedInput) {
        player.reportedInput = input;
        reportInput(step, avatar, input);
        urgent = urgent || plan.keys.idle();
    }
    if (urgent || player.ticksSinceReport >= ticksBetweenReports ||
        avatar.position().cell != player.reportedPosition.cell) {
        reportPosition(step);
    }
}

void showMovement(Player& player, Object& avatar, animation::Movement movement) {
    constexpr float noticeableFall = 2; // metres a second
    const bool aloft = !avatar.body.grounded && (player.shownMovement.forward == MotionCommand::Falling ||
                                                 std::abs(avatar.body.velocity.z) > noticeableFall);
    if (aloft) {
        movement = {.forward = MotionCommand::Falling};
    }
    // Only on a change, so that what the server ordered plays on while the keys are still.
    if (std::exchange(player.shownMovement, movement) != movement) {
        avatar.animator.move(movement);
    }
}

void moveBody(Step& step, Object& avatar) {
    ClientState& state = step.state;
    Player& player = state.player;
    constexpr float reach = 4; // metres: more than the body's height and a tick's move
    const bool ordered = avatar.order.has_value();
    const Plan plan = planTick(state, avatar);
    const auto touchedBefore = player.lastTick.objects;
    player.lastTick = physics::tickAmong(houseBarriers(step), avatar.body, avatar.shape, plan.intent, state.world,
                                         obstaclesNear(state, reach));
    if (player.lastTick.hit) {
        player.lastHit = player.lastTick.hit;
    }
    if (avatar.animator.movement().forward != MotionCommand::Dead) {
        showMovement(player, avatar, plan.movement);
    }
    // The server learns from a position that we have arrived, landed, or walked into a portal.
    const bool urgent =
        (ordered && !avatar.order) || player.lastTick.landed || player.lastTick.objects != touchedBefore;
    reportTick(step, avatar, plan, urgent);
}

} // namespace

void tickPlayer(Step& step, Object& avatar, ObstacleGrid& grid) {
    ClientState& state = step.state;
    Player& player = state.player;
    if (step.observing() && state.playing()) {
        tickObject(state, avatar, grid);
        return;
    }
    animate(avatar);
    if (!state.playing()) {
        return;
    }
    if (player.jumpCharge) {
        player.jumpCharge = std::min(*player.jumpCharge + 1, Player::fullChargeTicks);
    }
    if (!player.stranded && !avatar.hasState(net::physics_state::frozen)) {
        moveBody(step, avatar);
    }
    player.jumpPower.reset();
    if (player.leg && --player.leg->ticks <= 0) {
        player.leg.reset();
    }
}

void reportPosition(Step& step) {
    Player& player = step.state.player;
    if (step.state.playing() && !step.observing() && step.state.position() != player.reportedPosition) {
        const Object& avatar = *step.avatar();
        step.send(net::AutonomousPosition{avatar.position(), net::forReport(avatar.sequences), avatar.body.grounded});
        player.reportedPosition = avatar.position();
        player.ticksSinceReport = 0;
    }
}

void reportRelease(Step& step) {
    Player& player = step.state.player;
    if (step.state.playing() && !player.leg && player.controls.idle() && player.reportedInput != net::InputState()) {
        player.reportedInput = {};
        reportInput(step, *step.avatar(), {});
    }
}

void reportAction(Step& step, MotionCommand action) {
    if (step.state.playing() && step.avatar()->animator.perform(action)) {
        net::InputState input = step.state.player.reportedInput;
        const auto sequence = static_cast<std::uint16_t>(step.state.ticks & 0x7FFF);
        input.actions.push_back({.command = toWire(action), .sequence = sequence, .autonomous = true});
        reportInput(step, *step.avatar(), input);
    }
}

} // namespace ps::client
