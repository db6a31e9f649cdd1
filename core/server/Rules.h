#pragma once

#include "core/server/ServerState.h"

// The local server's rules for a character in the world, by the file that defines them. Each `…Request` function is
// offered every message from a client, and takes the kinds that concern it.

namespace ps::server {

/// Every character has this much of Run and of Jump.
constexpr int characterRunSkill = 100;

// Travel.cpp
void travelRequest(ServerState& server, Player& visitor, const net::Message& message);

/// In ACE's order: the announcement, the destination, the hidden state, and the destination again.
void teleport(ServerState& server, Player& visitor, const Position& destination);
void die(ServerState& server, Player& visitor, const std::string& epitaph);
void setHealth(ServerState& server, Player& visitor, int health);

/// Runs the approach at once if its target is in reach, and otherwise tells the client to walk there.
void sendOnErrand(ServerState& server, Player& visitor, Player::Approach approach);
void pursueErrand(ServerState& server, Player& visitor);
bool inReach(const ServerState& server, const WorldObject& one, const WorldObject& other);

// Handling.cpp
void handlingRequest(ServerState& server, Player& visitor, const net::Message& message);
int loadOf(const ServerState& server, const WorldObject& carrier);

// Fighting.cpp
void fightingRequest(ServerState& server, Player& visitor, const net::Message& message);
void takeStance(ServerState& server, Player& visitor, net::CombatMode mode);
void tickFighter(ServerState& server, Player& visitor);

// Creatures.cpp
void tickCreature(ServerState& server, WorldObject& creature);

// Talking.cpp
void talkingRequest(ServerState& server, Player& visitor, const net::Message& message);

} // namespace ps::server
