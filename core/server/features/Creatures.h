#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

bool isLiveCreature(const WorldObject& object);

Dice& diceFor(ServerState& server, const WorldObject& creature);

/// It turns on that player, or if it is passive away.
void provoke(const ServerState& server, WorldObject& creature, const Player& attacker);

/// It falls, leaves its loot or its corpse, and in time comes back at home.
void slay(ServerState& server, WorldObject& creature, ObjectId killer = {});

} // namespace ps::server
