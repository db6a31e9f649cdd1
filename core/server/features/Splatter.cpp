#include "core/server/features/Splatter.h"

#include "core/server/EffectCues.h"

namespace ps::server {

void showSplatter(ServerState& server, const WorldObject& attacker, const WorldObject& victim, int damage,
                  net::AttackHeight height) {
    if (damage >= victim.health || !attacker.inWorld()) {
        return;
    }
    const Position& struck = victim.position();
    const Vec3 side = struck.frame.toLocal(attacker.position().originIn(struck.landblock()));
    server.broadcast(victim, net::PlayEffect{victim.id(), effect_cue::splatter(height, side.x > 0, side.y >= 0)});
}

} // namespace ps::server
