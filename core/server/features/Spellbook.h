#pragma once

#include "core/dat/records/Mappers.h"
#include "core/dat/records/Spells.h"
#include "core/server/ServerState.h"

namespace ps::server {

/// The data's tables of magic. One that is absent or damaged is empty.
struct SpellRecords {
    explicit SpellRecords(const world::Assets& assets);

    dat::SpellTable spells;
    dat::SpellComponentTable components;
    dat::DualDidMapper componentClasses;
};

const SpellRecords& spellRecords(const ServerState& server);

/// Null if the data lacks it.
const dat::Spell* findSpell(const ServerState& server, std::uint32_t spell);

bool knowsSpell(Player& player, std::uint32_t spell);

/// False, with the reason told, if the player knows it or the data lacks it.
bool learnSpell(ServerState& server, Player& player, std::uint32_t spell);

} // namespace ps::server
