#pragma once

#include "core/net/messages/Growth.h"
#include "core/server/ServerState.h"

namespace ps::server {

/// For a kill or a quest. Features::shareExperience may divide it.
void earnExperience(ServerState& server, Player& player, std::uint64_t amount);

/// To this player alone, with the levels and credits that it brings.
void grantExperience(ServerState& server, Player& player, std::uint64_t amount);

/// At no cost. Nothing happens if it is trained already.
void trainSkill(ServerState& server, Player& player, std::uint32_t skill);

inline net::Titles& titlesOf(WorldObject& character) {
    return character.state.get<net::Titles>();
}

/// False if the player has it already.
bool grantTitle(ServerState& server, Player& player, std::uint32_t title);

} // namespace ps::server
