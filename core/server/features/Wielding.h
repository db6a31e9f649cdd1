#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// The slots that it would take if it were asked into `asked`. Zero, with the move refused, if it cannot go there.
std::uint32_t checkSlot(ServerState& server, Player& player, const WorldObject& item, std::uint32_t asked,
                        bool wholeStack = true);

void wield(ServerState& server, Player& player, WorldObject& item, std::uint32_t slot);

/// Undoes what wielding it in `slot` did to the player.
void afterUnwielding(ServerState& server, Player& player, const WorldObject& item, std::uint32_t slot);

} // namespace ps::server
