#include "core/client/motion/Obstacles.h"

#include "core/client/ClientState.h"

namespace ps::client {
namespace {

physics::Obstacle::Kind obstacleKind(const Object& object, const Object& avatar) {
    const bool rivals = object.has(net::object_flag::playerKiller) && avatar.has(net::object_flag::playerKiller);
    const bool passable = (object.physicsState & (net::physics_state::ethereal | net::physics_state::missile)) != 0 ||
                          (object.has(net::object_flag::player) && !rivals) ||
                          object.animator.movement().forward == animation::MotionCommand::Dead;
    if (passable) {
        return physics::Obstacle::Kind::Ethereal;
    }
    return object.isCreature() ? physics::Obstacle::Kind::Creature : physics::Obstacle::Kind::Solid;
}

} // namespace

Obstacles obstaclesNear(const ClientState& state, float reach) {
    Obstacles obstacles;
    const Position here = state.position();
    for (const auto& [id, object] : state.objects) {
        const physics::Obstacle::Kind kind = obstacleKind(object, *state.avatar());
        const bool matters = kind != physics::Obstacle::Kind::Ethereal || object.has(net::object_flag::portal);
        if (!matters || id == state.player.id || !object.inWorld() || object.hidden() || object.model->placeholder) {
            continue;
        }
        const float size = object.model->bounds.empty() ? 0 : glm::length(object.model->bounds.size()) * object.scale();
        if (glm::distance(object.position().originIn(here.landblock()), here.frame.origin) < reach + size) {
            obstacles.add({.id = id,
                           .model = object.model.get(),
                           .position = object.position(),
                           .scale = object.scale(),
                           .kind = kind});
        }
    }
    return obstacles;
}

} // namespace ps::client
