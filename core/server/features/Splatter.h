#pragma once

#include "core/net/messages/Combat.h"
#include "core/server/ServerState.h"

namespace ps::server {

/// Shows a blow on the side of the victim that is towards the attacker. As in ACE, one that kills shows none.
void showSplatter(ServerState& server, const WorldObject& attacker, const WorldObject& victim, int damage,
                  net::AttackHeight height);

} // namespace ps::server
