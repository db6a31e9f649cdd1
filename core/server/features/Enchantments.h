#pragma once

#include "core/dat/records/Spells.h"
#include "core/server/ServerState.h"
#include "core/server/traits/SpellEffects.h"

namespace ps::server {

/// On a player or a creature. The same spell from the same caster is renewed. A negative duration never ends.
void enchant(ServerState& server, WorldObject& target, ObjectId caster, const dat::Spell& spell,
             const effect::Enchant& change, double seconds);

/// `figure` as the enchantments of that type change it, whatever their keys.
int enchantedFigure(WorldObject& target, std::uint32_t type, int figure);

/// Ends the harmful ones, and gives how many there were.
std::size_t dispelHarm(ServerState& server, WorldObject& target);

/// At death: all that would end of themselves.
void purgeEnchantments(ServerState& server, Player& player);

void startItemSpells(ServerState& server, Player& player, const WorldObject& item);
void endItemSpells(ServerState& server, Player& player, const WorldObject& item);

} // namespace ps::server
