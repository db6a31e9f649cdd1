#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// Does `then` at once with an item that the player has. For one on the ground or in the open container the player
/// first walks there and stoops. Otherwise the move is refused. Like a timer's rule, `then` captures only ids and
/// values.
void reachFor(ServerState& server, Player& player, ObjectId id, const InteractionRule& then);

// Each of these gives false once it has refused the move. `count` is how many of the stack are to move.
bool checkWeight(ServerState& server, Player& player, const WorldObject& item, int count);
bool checkContainer(ServerState& server, Player& player, const WorldObject& item, int count, ObjectId container);

/// Null, with the move refused, unless the player has it and can let go of it.
WorldObject* toPartWith(ServerState& server, Player& player, ObjectId item);

} // namespace ps::server
