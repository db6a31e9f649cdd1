#include "core/base/Plausible.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/motion/Orders.h"
#include "core/physics/Camera.h"

#include <cmath>

namespace ps::client {
namespace {

using animation::motionFromWire;

constexpr float longestSmoothedCorrection = 5; // metres
constexpr float lagKeptEachTick = 0.85F;

float saneSpeed(float speed) {
    return std::abs(speed) < 100 ? speed : 1;
}

animation::Movement movementOf(const net::Movement& sent) {
    const net::MotionState& state = sent.state;
    const auto speed = [](const std::optional<float>& given) { return saneSpeed(given.value_or(1)); };
    return animation::Movement::of(motionFromWire(state.stance.value_or(sent.stance)),
                                   motionFromWire(state.forward.value_or(0)), speed(state.forwardSpeed),
                                   motionFromWire(state.sidestep.value_or(0)), speed(state.sidestepSpeed),
                                   motionFromWire(state.turn.value_or(0)), speed(state.turnSpeed));
}

void obeyHooks(Object& object, const animation::Progress& progress) {
    if (progress.ethereal) {
        object.physicsState &= ~net::physics_state::ethereal;
        object.physicsState |= *progress.ethereal ? net::physics_state::ethereal : 0;
    }
}

/// A message repeats the actions of earlier ones.
void performNewActions(Object& object, const std::vector<net::MotionAction>& actions) {
    for (const net::MotionAction& action : actions) {
        const auto sequence = static_cast<net::Sequence>(action.sequence << 1); // so that its 15 bits wrap as 16 do
        if (action.autonomous || !object.lastAction || net::isNewer(sequence, *object.lastAction)) {
            object.lastAction = action.autonomous ? object.lastAction : sequence;
            object.animator.perform(motionFromWire(action.command), saneSpeed(action.speed));
        }
    }
}

void onUpdateMotion(Step& step, const net::UpdateMotion& update) {
    Object* const object = step.object(update.object);
    if (object == nullptr || net::isOlder(update.movementSequence, object->sequences.movement)) {
        return;
    }
    object->sequences.movement = update.movementSequence;
    if (!update.autonomous) {
        object->sequences.serverControl = update.serverControlSequence;
    }
    const bool ours = update.object == step.state.player.id && !step.observing();
    if (ours && update.autonomous) {
        return; // the echo of our own keys
    }
    startMovement(*object, update.movement, false);
    if (!ours) {
        return;
    }
    Player& player = step.state.player;
    player.shownMovement = {};
    // Keys that are still down count as let go, unreported: ACE takes any report of them as giving up the walk.
    if (update.movement.type == net::MovementType::MoveToObject ||
        update.movement.type == net::MovementType::MoveToPosition) {
        player.controls = {};
        player.reportedInput = {};
    }
}

void onMovementWithPosition(Step& step, const net::PositionAndMovement& update) {
    onUpdateMotion(step, update.motion);
}

void onVectorUpdate(Step& step, const net::VectorUpdate& update) {
    Object* const object = step.object(update.object);
    const bool ours = update.object == step.state.player.id && !step.observing();
    if (object != nullptr && !ours && isPlausible(update.velocity) &&
        !net::isOlder(update.vectorSequence, object->sequences.vector)) {
        object->sequences.vector = update.vectorSequence;
        object->body = {.position = object->position(), .velocity = update.velocity};
    }
}

void walk(const ClientState& state, Object& object, const physics::Intent& intent) {
    physics::Body& body = object.body;
    const bool airborne = !body.grounded && body.velocity != Vec3(0);
    if (intent.velocity == Vec3(0) && !airborne) {
        if (intent.heading) {
            body.position.frame.orientation = facing(*intent.heading);
        }
        return;
    }
    if (!body.grounded && !airborne) { // fresh from the server, so its footing is unknown
        const physics::Placement footing = physics::place(body.position, object.shape, state.world);
        if (!footing.placed()) {
            return;
        }
        body = footing.body;
    }
    physics::tick(body, object.shape, intent, state.world);
}

/// What it hits is the server's to say, which then hides or deletes it.
void fly(const ClientState& state, Object& missile) {
    constexpr std::uint32_t pointsAlongPath = 0x100;
    constexpr float fastestFall = 50; // metres a second
    physics::Body& body = missile.body;
    const Vec3 before = body.velocity;
    if (before == Vec3(0)) {
        return;
    }
    if ((missile.physicsState & net::physics_state::gravity) != 0 && before.z > -fastestFall) {
        body.velocity.z -= physics::gravity * physics::tickSeconds;
    }
    body.position =
        physics::moveFreely(body.position, (before + body.velocity) * (physics::tickSeconds / 2), state.world);
    if (const float level = glm::length(Vec2(body.velocity));
        level > 0 && (missile.physicsState & pointsAlongPath) != 0) {
        const float halfPitch = std::atan2(body.velocity.z, level) / 2;
        body.position.frame.orientation =
            facing(headingOf(body.velocity)) * Quat(std::cos(halfPitch), std::sin(halfPitch), 0, 0);
    }
}

} // namespace

void addObjectMotion(Features& features) {
    features.onMessage(onUpdateMotion, onMovementWithPosition, onVectorUpdate);
}

void startMovement(Object& object, const net::Movement& movement, bool atOnce) {
    object.order.reset();
    if (movement.type != net::MovementType::State) {
        object.order = Order{movement};
        object.animator.move({.stance = motionFromWire(movement.stance)});
    } else if (atOnce) {
        obeyHooks(object, object.animator.snapTo(movementOf(movement)));
    } else {
        object.animator.move(movementOf(movement));
        performNewActions(object, movement.state.actions);
    }
}

void correctPosition(Object& object, const Position& position, const Vec3& velocity) {
    const Vec3 lag = object.position().originIn(position.landblock()) + object.lag - position.frame.origin;
    const bool smooth = object.inWorld() && glm::length(lag) < longestSmoothedCorrection;
    object.body = {.position = position, .velocity = plausibleOrZero(velocity)};
    object.lag = smooth ? lag : Vec3(0);
    if (!smooth) {
        object.previous = position;
    }
}

animation::Progress animate(Object& object) {
    object.previous = object.position();
    object.previous.frame.origin += object.lag;
    object.lag = glm::length(object.lag) > 0.001F ? object.lag * lagKeptEachTick : Vec3(0);
    if (object.animator.still()) {
        return {};
    }
    const animation::Progress progress = object.animator.advance(physics::tickSeconds);
    obeyHooks(object, progress);
    return progress;
}

void tickObject(const ClientState& state, Object& object) {
    physics::Intent intent{.stopsAtLedges = false};
    if (object.order && object.inWorld()) {
        const std::optional<Steering> steering = followOrder(state, object);
        object.animator.move(steering ? steering->movement : animation::Movement());
        intent.heading = steering ? std::optional(steering->heading) : std::nullopt;
    }
    const Frame rootMotion = animate(object).rootMotion;
    if (!object.inWorld() || object.hidden()) {
        return;
    }
    if (object.isCreature()) {
        const Frame& frame = object.position().frame;
        intent.velocity = frame.directionToParent(rootMotion.origin) * (object.scale() / physics::tickSeconds);
        if (!intent.heading && rootMotion.orientation != Frame().orientation) {
            intent.heading = frame.toParent(rootMotion).heading();
        }
        walk(state, object, intent);
    } else if ((object.physicsState & net::physics_state::missile) != 0) {
        fly(state, object);
    }
}

} // namespace ps::client
