#include "core/base/Plausible.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/motion/ObjectPhysics.h"
#include "core/client/motion/Orders.h"
#include "core/client/motion/Sticking.h"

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
    if (progress.omega) {
        object.spin = plausibleOrZero(*progress.omega);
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
        object->spin = plausibleOrZero(update.spin);
        object->activity = Activity::Unplaced;
    }
}

/// What its animation, its order and the target that it sticks to ask of its body.
physics::Intent intentOf(const ClientState& state, Object& object, const Frame& rootMotion,
                         const std::optional<Steering>& steering) {
    if (const std::optional<physics::Intent> pull = followSticking(state, object)) {
        return *pull;
    }
    const Frame& frame = object.position().frame;
    physics::Intent intent{.velocity =
                               frame.directionToParent(rootMotion.origin) * (object.scale() / physics::tickSeconds)};
    if (steering) {
        intent.heading = steering->heading;
    } else if (rootMotion.orientation != Frame().orientation && object.isCreature()) {
        intent.heading = frame.toParent(rootMotion).heading();
    } else if (rootMotion.orientation != Frame().orientation) {
        object.body.position.frame.orientation = glm::normalize(frame.orientation * rootMotion.orientation);
    }
    return intent;
}

bool hasNothingToDo(const Object& object) {
    return (object.activity == Activity::Resting || !object.inWorld()) && !object.order && !object.sticking &&
           object.spin == Vec3(0) && object.animator.still();
}

/// Remembers where it was drawn.
void beginDrawnTick(Object& object) {
    object.previous = object.position();
    object.previous.frame.origin += object.lag;
    object.lag = glm::length(object.lag) > 0.001F ? object.lag * lagKeptEachTick : Vec3(0);
}

} // namespace

void addObjectMotion(Features& features) {
    features.onMessage(onUpdateMotion, onMovementWithPosition, onVectorUpdate);
}

void startMovement(Object& object, const net::Movement& movement, bool atOnce) {
    object.order.reset();
    object.sticking.reset();
    if (movement.type == net::MovementType::State && movement.stickyTarget) {
        stickTo(object, *movement.stickyTarget);
    }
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
    object.activity = Activity::Unplaced;
    object.lag = smooth ? lag : Vec3(0);
    if (!smooth) {
        object.previous = position;
    }
}

animation::Progress animate(Object& object) {
    beginDrawnTick(object);
    if (object.animator.still()) {
        return {};
    }
    const bool frozen = object.hasState(net::physics_state::frozen);
    const animation::Progress progress = object.animator.advance(frozen ? 0 : physics::tickSeconds);
    obeyHooks(object, progress);
    return progress;
}

void tickObject(const ClientState& state, Object& object, ObstacleGrid& grid) {
    if (hasNothingToDo(object)) {
        beginDrawnTick(object);
        return;
    }
    const bool held = !object.inWorld() || object.hasState(net::physics_state::frozen);
    std::optional<Steering> steering;
    if (object.order && !held) {
        steering = followOrder(state, object);
        object.animator.move(steering ? steering->movement : animation::Movement());
    }
    const Frame rootMotion = animate(object).rootMotion;
    if (held || object.hasState(net::physics_state::hidden)) {
        return;
    }
    const bool fixed = object.hasState(net::physics_state::fixed);
    const physics::Intent intent = fixed ? physics::Intent() : intentOf(state, object, rootMotion, steering);
    const bool stirs = !fixed && (intent.velocity != Vec3(0) || object.body.velocity != Vec3(0));
    // A watched player is where its own client says, even in the air or under the ground.
    if (object.activity == Activity::Unplaced && !stirs && object.id() != state.player.id) {
        settle(object, state.world, grid);
    }
    if (!fixed) {
        applyPhysics(object, intent, state.world, grid);
    }
}

} // namespace ps::client
