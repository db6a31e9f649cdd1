#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// With a shot or a spell, from where it stands.
bool canAttackFromAfar(ServerState& server, const WorldObject& creature, const Player& prey);

/// One blow, shot or spell.
void attackPrey(ServerState& server, WorldObject& creature, Player& prey);

} // namespace ps::server
