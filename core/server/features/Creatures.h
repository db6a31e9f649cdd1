#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

bool isLiveCreature(const WorldObject& object);

/// It turns on that player.
void provoke(WorldObject& creature, const Player& attacker);

/// It falls, leaves its loot, and comes back at home a minute later.
void slay(ServerState& server, WorldObject& creature);

} // namespace ps::server
