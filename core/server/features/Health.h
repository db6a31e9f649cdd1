#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

void setHealth(ServerState& server, Player& player, int health);

/// The player lies dead for a moment, and then wakes at home.
void die(ServerState& server, Player& player, const std::string& deathMessage);

} // namespace ps::server
