#include "core/client/motion/Sticking.h"

#include "core/client/ClientState.h"
#include "core/client/motion/Orders.h"

#include <algorithm>
#include <cmath>

namespace ps::client {

void stickTo(Object& object, ObjectId target) {
    object.sticking = Sticking{.target = target, .ticksLeft = physics::ticksPerSecond};
}

std::optional<physics::Intent> followSticking(const ClientState& state, Object& object) {
    constexpr float keptGap = 0.3F; // metres
    constexpr float closeEnough = 0.005F;
    constexpr float fastestPull = 15; // metres a second
    if (!object.sticking) {
        return std::nullopt;
    }
    const Object* const target = state.object(object.sticking->target);
    if (object.sticking->ticksLeft-- <= 0 || target == nullptr || target == &object || !target->inWorld()) {
        object.sticking.reset();
        return std::nullopt;
    }
    const Vec3 way = levelWay(object, target->position());
    const float distance = glm::length(way);
    if (distance < closeEnough) {
        return physics::Intent{};
    }
    const float excess = distance - radiusOf(object) - radiusOf(*target) - keptGap;
    const float speed =
        std::abs(excess) < closeEnough ? 0 : std::clamp(excess / physics::tickSeconds, -fastestPull, fastestPull);
    return physics::Intent{.velocity = way * (speed / distance), .heading = headingOf(way)};
}

} // namespace ps::client
