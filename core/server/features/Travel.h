#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// In ACE's order: the announcement, the destination, the hidden state, and the destination again.
void teleport(ServerState& server, Player& player, Position destination);

} // namespace ps::server
