#pragma once

#include "core/sandbox/server/Commons.h"

// The local server's rules for a character in the world, by the file that defines them. Each `…Request` function is
// offered every message from a client, and takes the kinds that concern it.

namespace ps::sandbox {

/// Every character has this much of Run and of Jump.
constexpr int characterRunSkill = 100;

// Travel.cpp
void travelRequest(Commons& commons, Visitor& visitor, const net::Message& message);

/// In ACE's order: the announcement, the destination, the hidden state, and the destination again.
void teleport(Commons& commons, Visitor& visitor, const Position& destination);
void die(Commons& commons, Visitor& visitor, const std::string& epitaph);
void setHealth(Commons& commons, Visitor& visitor, int health);

/// Runs the errand at once if its target is in reach, and otherwise tells the client to walk there.
void sendOnErrand(Commons& commons, Visitor& visitor, Visitor::Errand errand);
void pursueErrand(Commons& commons, Visitor& visitor);
bool inReach(const Commons& commons, const Thing& one, const Thing& other);

// Handling.cpp
void handlingRequest(Commons& commons, Visitor& visitor, const net::Message& message);
int loadOf(const Commons& commons, const Thing& carrier);

// Fighting.cpp
void fightingRequest(Commons& commons, Visitor& visitor, const net::Message& message);
void takeStance(Commons& commons, Visitor& visitor, net::CombatMode mode);
void tickFighter(Commons& commons, Visitor& visitor);

// Creatures.cpp
void tickCreature(Commons& commons, Thing& creature);

// Talking.cpp
void talkingRequest(Commons& commons, Visitor& visitor, const net::Message& message);

} // namespace ps::sandbox
