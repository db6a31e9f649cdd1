#pragma once

#include "core/net/messages/Combat.h"
#include "core/server/ServerState.h"

namespace ps::server {

net::UpdateHealth healthUpdateOf(const WorldObject& object);

/// What it wears or grows, with enchantments.
int armourOf(ServerState& server, WorldObject& body);

/// What is left of a blow after the target's armour, and with its weakness. At least 1.
int damageThrough(ServerState& server, WorldObject& target, int damage, std::uint32_t damageType,
                  bool ignoresArmour = false);

/// A player's skill of that id. A Fighter's for defence, which is the same for every kind but Magic Defence.
int defenceOf(WorldObject& body, std::uint32_t skill);

/// Takes health from a player or a creature, and deals with its death.
void wound(ServerState& server, const WorldObject& attacker, WorldObject& victim, int damage);

} // namespace ps::server
