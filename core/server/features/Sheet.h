#pragma once

#include "core/client/play/character/Character.h"
#include "core/server/ServerState.h"

namespace ps::server {

/// Of a character. Its health is the object's, and its enchantments start at a second of the server's clock.
inline client::Character& sheetOf(WorldObject& character) {
    return character.state.get<client::Character>();
}

/// Of a character, whether or not it is in the world, or of a Fighter or a Sociable.
int levelOf(WorldObject& someone);

struct VitalLevel {
    int current = 0;
    int most = 0;
};

/// `vital` is Health, Stamina or Mana. Anything but a character has as much of the others as it has health at most.
VitalLevel vitalOf(const ServerState& server, WorldObject& someone, net::VitalId vital);

/// Within its limits. The player is told.
void setVital(ServerState& server, Player& player, net::VitalId vital, int level);

/// Gives by how much it did change. The player is told only if it did.
int changeVital(ServerState& server, Player& player, net::VitalId vital, int change);

/// After anything that may have changed a maximum.
void settleVitals(ServerState& server, Player& player);

/// With enchantments and vitae.
int skillOf(WorldObject& character, std::uint32_t skill);
bool isTrained(WorldObject& character, std::uint32_t skill);

// These note a property on the sheet, and tell the player.
void setNumber(ServerState& server, Player& player, std::uint32_t property, int value);
void setLongNumber(ServerState& server, Player& player, std::uint32_t property, std::int64_t value);

/// By the number that SetOption gives it. It is kept across log-off.
bool hasOption(WorldObject& character, std::uint32_t option);

} // namespace ps::server
