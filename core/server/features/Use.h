#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// If not, the player has been told why.
bool mayUse(ServerState& server, Player& player, WorldObject& object);

} // namespace ps::server
