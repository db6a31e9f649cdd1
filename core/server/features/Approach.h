#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// Something that a player is to do on reaching an object. Like a timer's, its rules capture only ids and values.
struct Approach {
    ObjectId target;
    InteractionRule arrived;
    PlayerRule failed;
};

/// Arrives at once if the target is in reach, and otherwise tells the client to walk there. An earlier one fails.
void startApproach(ServerState& server, Player& player, Approach approach);
void cancelApproach(ServerState& server, Player& player);
bool isApproaching(Player& player);

bool inReach(const ServerState& server, const WorldObject& one, const WorldObject& other);

} // namespace ps::server
