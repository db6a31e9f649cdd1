#include "core/client/motion/Orders.h"

#include "core/client/ClientState.h"

#include <algorithm>
#include <cmath>

namespace ps::client {
namespace {

constexpr float orderedTurnPerTick = 12; // degrees
constexpr int ticksToReachAnOrder = 20 * physics::ticksPerSecond;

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

std::optional<Steering> moveTo(const Object& object, const Object* target, const net::Movement& order) {
    const net::MoveParameters& parameters = order.parameters;
    const auto has = [&](std::uint32_t flag) { return (parameters.flags & flag) != 0; };
    const Position goal = target != nullptr ? target->position() : Position{order.destinationCell, {order.destination}};
    const Vec3 way = goal.originIn(object.position().landblock()) - object.position().frame.origin;
    float distance = glm::length(Vec2(way));
    if (target != nullptr && has(net::move_flag::useSpheres)) {
        const auto radius = [](const Object& one) {
            return one.model->placeholder ? 0 : one.model->radius * one.scale();
        };
        distance -= radius(object) + radius(*target);
    }
    // A little closer than asked, since the server measures for itself.
    if (!(distance > std::max(parameters.distanceToObject - 0.1F, 0.15F)) || distance > parameters.failDistance) {
        return has(net::move_flag::useFinalHeading) && target == nullptr ? turnTo(object, parameters.heading)
                                                                         : std::nullopt;
    }
    Steering steering{.heading = turnedTowards(object, headingOf(way))};
    if (std::abs(turnBetween(steering.heading, headingOf(way))) < 30) {
        const bool runs =
            has(net::move_flag::canRun) &&
            (distance > parameters.walkRunThreshold || has(net::move_flag::canCharge) || !has(net::move_flag::canWalk));
        const float rate = parameters.speed * (runs ? order.runRate : 1);
        steering.movement.forward = runs ? animation::MotionCommand::RunForward : animation::MotionCommand::WalkForward;
        steering.movement.forwardSpeed = rate > 0 && rate < 10 ? rate : 1;
        steering.speed = steering.movement.forwardSpeed * (runs ? physics::runSpeed : physics::walkSpeed);
    }
    return steering;
}

std::optional<Steering> steerByOrder(const ClientState& state, const Object& object) {
    const net::Movement& order = object.order->movement;
    const Object* target = state.object(order.target);
    if (target != nullptr && !target->inWorld()) {
        target = nullptr;
    }
    switch (order.type) {
    case net::MovementType::MoveToObject: return moveTo(object, target, order);
    case net::MovementType::MoveToPosition: return moveTo(object, nullptr, order);
    case net::MovementType::TurnToObject:
        return turnTo(object, target == nullptr ? order.targetHeading
                                                : headingOf(target->position().originIn(object.position().landblock()) -
                                                            object.position().frame.origin));
    case net::MovementType::TurnToHeading: return turnTo(object, order.parameters.heading);
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Steering> followOrder(const ClientState& state, Object& object) {
    std::optional<Steering> steering;
    if (object.order && ++object.order->ticks < ticksToReachAnOrder) {
        steering = steerByOrder(state, object);
    }
    if (!steering) {
        object.order.reset();
    }
    return steering;
}

} // namespace ps::client
