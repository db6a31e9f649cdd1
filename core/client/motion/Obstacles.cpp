#include "core/client/motion/Obstacles.h"

#include "core/client/ClientState.h"

namespace ps::client {
namespace {

bool playersCollide(const Object& one, const Object& other) {
    namespace flag = net::object_flag;
    return one.has(flag::impenetrable) || other.has(flag::impenetrable) ||
           (one.game().flags & other.game().flags & (flag::playerKiller | flag::playerKillerLite)) != 0;
}

bool isPresent(const Object& object) {
    return object.inWorld() && !object.hasState(net::physics_state::hidden) && !object.model.summary().placeholder;
}

} // namespace

bool isSolid(const Object& object) {
    return !object.hasState(net::physics_state::ethereal | net::physics_state::missile) && isPresent(object) &&
           object.model.summary().solid && object.animator.movement().forward != animation::MotionCommand::Dead;
}

bool blocks(const Object& other, const Object& mover) {
    if (&other == &mover || !isSolid(other)) {
        return false;
    }
    if (mover.hasState(net::physics_state::ethereal)) {
        return other.hasState(net::physics_state::fixed);
    }
    return !mover.has(net::object_flag::player) || !other.has(net::object_flag::player) || playersCollide(mover, other);
}

physics::Obstacle obstacleTo(const Object& mover, const Object& other) {
    using Kind = physics::Obstacle::Kind;
    const Kind solid = other.isCreature() ? Kind::Creature : Kind::Solid;
    return {.id = other.id(),
            .model = other.model.get(),
            .position = other.position(),
            .scale = other.scale(),
            .kind = blocks(other, mover) ? solid : Kind::Ethereal};
}

Obstacles obstaclesNear(const ClientState& state, float reach) {
    Obstacles obstacles;
    const Object& avatar = *state.avatar();
    const Position& here = avatar.position();
    for (const auto& [id, object] : state.objects) {
        if (!object.inWorld() || object.position().landblock().distanceTo(here.landblock()) > 1) {
            continue;
        }
        const float size = object.model.summary().diagonal * object.scale();
        if (glm::distance(object.position().originIn(here.landblock()), here.frame.origin) < reach + size &&
            (blocks(object, avatar) ||
             (object.has(net::object_flag::portal) && isPresent(object) && !object.hidden()))) {
            obstacles.add(obstacleTo(avatar, object));
        }
    }
    return obstacles;
}

} // namespace ps::client
