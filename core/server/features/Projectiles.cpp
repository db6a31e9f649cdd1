#include "core/server/features/Projectiles.h"

#include "core/physics/Camera.h"
#include "core/server/EffectCues.h"

#include <algorithm>

namespace ps::server {
namespace {

Position chestOf(ServerState& server, const WorldObject& body) {
    constexpr float chestHeight = 1.2F;
    return physics::moveFreely(body.position(), {0, 0, chestHeight}, server.worldAround(body.position().landblock()));
}

Vec3 wayBetween(const WorldObject& from, const WorldObject& to) {
    return to.position().originIn(from.position().landblock()) - from.position().frame.origin;
}

const ObjectDefinition& projectileDefinition() {
    static const ObjectDefinition projectile{
        .game = {.flags = net::object_flag::stuck | net::object_flag::hiddenFromInterface}};
    return projectile;
}

/// ACE's for arrows, and for spells of the first level.
constexpr float projectileIntensity = 0;

/// It stays, unseen and still, while its particles play.
void explode(ServerState& server, WorldObject& shot) {
    constexpr int ticksToLinger = 5 * physics::ticksPerSecond;
    server.broadcastState(shot, shot.description.physics.state | net::physics_state::noDraw);
    server.broadcast(shot, net::PlayEffect{shot.id(), effect_cue::explode, projectileIntensity});
    shot.description.physics.velocity.reset();
    server.broadcast(shot, net::VectorUpdate{.object = shot.id(),
                                             .instanceSequence = shot.sequences().instance,
                                             .vectorSequence = ++shot.sequences().vector});
    server.after(ticksToLinger, shot, [](ServerState& later, WorldObject& spent) { later.destroy(spent); });
}

} // namespace

bool hasClearShot(ServerState& server, const WorldObject& from, const WorldObject& to) {
    constexpr float closeEnough = 1; // metres
    const LandblockId block = from.position().landblock();
    if (block != to.position().landblock()) {
        return true; // only one landblock is sure to be loaded
    }
    const Position start = chestOf(server, from);
    const Vec3 way = wayBetween(from, to);
    const Position end = physics::sweepCamera(start, way, server.worldAround(block));
    return glm::distance(end.originIn(block), start.originIn(block) + way) < closeEnough;
}

void launch(ServerState& server, const WorldObject& shooter, const WorldObject& target, const ObjectDefinition& look,
            float velocity, ImpactRule impact) {
    const Vec3 way = wayBetween(shooter, target);
    const float ticks = std::clamp(glm::length(way) / std::max(velocity, 1.0F) * physics::ticksPerSecond, 1.0F, 300.0F);
    Position start = chestOf(server, shooter);
    start.frame.orientation = facing(headingOf(way));
    WorldObject& shot = server.make(projectileDefinition());
    shot.description.game.name = look.game.name;
    shot.description.appearance = look.appearance;
    shot.description.physics = look.physics;
    shot.description.physics.state = net::physics_state::missile | net::physics_state::ethereal;
    shot.description.physics.velocity = way * (physics::ticksPerSecond / ticks);
    server.objects.moveTo(shot, start);
    server.reveal(shot);
    server.broadcast(shot, net::PlayEffect{shot.id(), effect_cue::launch, projectileIntensity});
    server.after(
        static_cast<int>(ticks), shot,
        [from = shooter.id(), to = target.id(), strike = std::move(impact)](ServerState& later, WorldObject& flown) {
            if (flown.description.physics.effectTable) {
                explode(later, flown);
            } else {
                later.destroy(flown);
            }
            WorldObject* const source = later.findObject(from);
            WorldObject* const struck = later.findObject(to);
            if (source != nullptr && struck != nullptr && struck->inWorld()) {
                strike(later, *source, *struck);
            }
        });
}

} // namespace ps::server
