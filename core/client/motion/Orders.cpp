#include "core/client/motion/Orders.h"

#include "core/client/ClientState.h"
#include "core/client/motion/Sticking.h"

#include <algorithm>
#include <cmath>

namespace ps::client {
namespace {

constexpr float orderedTurnPerTick = 12; // degrees

bool asksFor(const Order& order, std::uint32_t moveFlag) {
    return (order.movement.parameters.flags & moveFlag) != 0;
}

/// From -180 to 180.
float turnBetween(float from, float to) {
    return std::remainder(to - from, 360.0F);
}

float turnedTowards(const Object& object, float wanted) {
    const float heading = object.position().frame.heading();
    return heading + std::clamp(turnBetween(heading, wanted), -orderedTurnPerTick, orderedTurnPerTick);
}

std::optional<Steering> turnTo(const Object& object, float wanted) {
    if (!(std::abs(turnBetween(object.position().frame.heading(), wanted)) > 0.5F)) {
        return std::nullopt;
    }
    return Steering{.heading = turnedTowards(object, wanted)};
}

/// What is left of a move-to order.
struct WayLeft {
    float bearing = 0;
    float distance = 0;
    float wholeDistance = 0; ///< From where it began.
};

WayLeft wayLeftOf(const Object& object, const Object* target) {
    const Order& order = *object.order;
    const Position goal =
        target != nullptr ? target->position() : Position{order.movement.destinationCell, {order.movement.destination}};
    const Vec3 way = levelWay(object, goal);
    const float bodies =
        target != nullptr && asksFor(order, net::move_flag::useSpheres) ? radiusOf(object) + radiusOf(*target) : 0;
    return {headingOf(way), glm::length(way) - bodies, glm::length(way - levelWay(object, order.start)) - bodies};
}

bool hasArrived(const Order& order, float distance) {
    const net::MoveParameters& parameters = order.movement.parameters;
    if (order.retreating) {
        return !(distance < parameters.minDistance);
    }
    const bool onlyAway = asksFor(order, net::move_flag::moveAway) && !asksFor(order, net::move_flag::moveTowards);
    // A little closer than asked, since the server measures for itself.
    return onlyAway || !(distance > std::max(parameters.distanceToObject - 0.1F, 0.15F));
}

/// Others keep the gait in which they set out. The player slows down for the last stretch.
bool shouldRun(const Object& object, const WayLeft& left, bool isPlayer) {
    const Order& order = *object.order;
    const net::MoveParameters& parameters = order.movement.parameters;
    const bool isFar = isPlayer ? left.distance > parameters.walkRunThreshold
                                : left.wholeDistance - parameters.distanceToObject > parameters.walkRunThreshold ||
                                      object.animator.movement().forward == animation::MotionCommand::RunForward;
    return asksFor(order, net::move_flag::canRun) &&
           (isFar || asksFor(order, net::move_flag::canCharge) || !asksFor(order, net::move_flag::canWalk));
}

Steering steerAlong(const Object& object, const WayLeft& left, bool isPlayer) {
    constexpr float backwardRate = -0.65F;
    const Order& order = *object.order;
    // One that is to keep its distance backs away. One that is only to get away turns its back.
    const bool backs = order.retreating && asksFor(order, net::move_flag::moveTowards);
    const float wanted = left.bearing + (order.retreating && !backs ? 180.0F : 0.0F);
    Steering steering{.heading = turnedTowards(object, wanted)};
    if (std::abs(turnBetween(steering.heading, wanted)) < 30) {
        const bool runs = !backs && shouldRun(object, left, isPlayer);
        const float rate = order.movement.parameters.speed * (runs ? order.movement.runRate : 1);
        steering.movement.forward = runs ? animation::MotionCommand::RunForward : animation::MotionCommand::WalkForward;
        steering.movement.forwardSpeed = (rate > 0 && rate < 10 ? rate : 1) * (backs ? backwardRate : 1);
        steering.speed = steering.movement.forwardSpeed * (runs ? physics::runSpeed : physics::walkSpeed);
    }
    return steering;
}

std::optional<Steering> moveTo(Object& object, const Object* target, bool isPlayer) {
    Order& order = *object.order;
    const net::MoveParameters& parameters = order.movement.parameters;
    const bool setsOut = !order.start.cell;
    if (setsOut) {
        order.start = object.position();
    }
    const WayLeft left = wayLeftOf(object, target);
    if (setsOut) {
        order.retreating = asksFor(order, net::move_flag::moveAway) && left.distance < parameters.minDistance;
    }
    if (!order.finalHeading && !hasArrived(order, left.distance)) {
        const bool tooFar = glm::length(levelWay(object, order.start)) > parameters.failDistance;
        return tooFar ? std::nullopt : std::optional(steerAlong(object, left, isPlayer));
    }
    if (!order.finalHeading && asksFor(order, net::move_flag::useFinalHeading)) {
        order.finalHeading = parameters.heading + (target != nullptr ? left.bearing : 0);
    }
    const std::optional<Steering> turn = order.finalHeading ? turnTo(object, *order.finalHeading) : std::nullopt;
    if (!turn && target != nullptr && asksFor(order, net::move_flag::sticky)) {
        stickTo(object, target->id());
    }
    return turn;
}

std::optional<Steering> steerByOrder(const ClientState& state, Object& object) {
    using enum net::MovementType;
    Order& order = *object.order;
    const net::Movement& sent = order.movement;
    const Object* target = sent.type == MoveToObject || sent.type == TurnToObject ? state.object(sent.target) : nullptr;
    if (target != nullptr && !target->inWorld()) {
        target = nullptr;
    }
    if (target == &object || (target == nullptr && order.targetSeen)) {
        return std::nullopt;
    }
    order.targetSeen = target != nullptr;
    switch (sent.type) {
    case MoveToObject:
    case MoveToPosition: return moveTo(object, target, object.id() == state.player.id);
    case TurnToObject:
        return turnTo(object, target == nullptr ? sent.targetHeading : headingOf(levelWay(object, target->position())));
    case TurnToHeading: return turnTo(object, sent.parameters.heading);
    default: return std::nullopt;
    }
}

} // namespace

Vec3 levelWay(const Object& from, const Position& to) {
    return {Vec2(to.originIn(from.position().landblock()) - from.position().frame.origin), 0};
}

float radiusOf(const Object& object) {
    return object.model->placeholder ? 0 : object.model->radius * object.scale();
}

std::optional<Steering> followOrder(const ClientState& state, Object& object) {
    if (!object.order) {
        return std::nullopt;
    }
    ++object.order->ticks;
    const std::optional<Steering> steering = steerByOrder(state, object);
    if (!steering) {
        object.order.reset();
    }
    return steering;
}

} // namespace ps::client
