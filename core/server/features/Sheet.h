#pragma once

#include "core/net/messages/Player.h"
#include "core/server/ServerState.h"

namespace ps::server {

/// Of a character, whether or not it is in the world, or of a Fighter or a Sociable.
int levelOf(WorldObject& someone);

struct VitalLevel {
    int current = 0;
    int most = 0;
};

/// `vital` is Health, Stamina or Mana. Anything but a character has as much of the others as it has health at most.
VitalLevel vitalOf(const ServerState& server, WorldObject& someone, net::VitalId vital);

/// By the number that SetOption gives it. It is kept across log-off.
bool hasOption(WorldObject& character, std::uint32_t option);

} // namespace ps::server
