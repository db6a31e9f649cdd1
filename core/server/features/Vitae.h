#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

constexpr std::uint16_t vitaeSpell = 666;

/// For a death: 5% more, up to 40%. A character that has earned no experience is spared.
void incurVitae(ServerState& server, Player& player);

void workOffVitae(ServerState& server, Player& player, std::uint64_t experience);

} // namespace ps::server
