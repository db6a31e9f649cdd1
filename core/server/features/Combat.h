#pragma once

#include "core/net/messages/Combat.h"
#include "core/server/ServerState.h"

namespace ps::server {

net::CombatMode combatModeOf(Player& player);
void setCombatMode(ServerState& server, Player& player, net::CombatMode mode);

/// After a change of weapon: a player who is fighting takes the stance for it.
void renewStance(ServerState& server, Player& player);

} // namespace ps::server
