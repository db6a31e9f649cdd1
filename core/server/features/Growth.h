#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// For a kill or a quest. Features::shareExperience may divide it.
void earnExperience(ServerState& server, Player& player, std::uint64_t amount);

/// To this player alone, with the levels and credits that it brings.
void grantExperience(ServerState& server, Player& player, std::uint64_t amount);

/// At no cost. Nothing happens if it is trained already.
void trainSkill(ServerState& server, Player& player, std::uint32_t skill);

/// False if the player has it already.
bool grantTitle(ServerState& server, Player& player, std::uint32_t title);

} // namespace ps::server
