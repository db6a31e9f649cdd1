#pragma once

#include "core/server/ServerState.h"
#include "core/server/SoundCues.h"

// PlaySound, sent to those whom ACE sends it to.

namespace ps::server {

/// For everyone who can see it.
void playSound(ServerState& server, const WorldObject& source, std::uint32_t cue, float volume = 1);

/// From its own character, and for that player alone.
void playSoundTo(ServerState& server, Player& player, std::uint32_t cue);

// Before the damage is done. A blow that kills is silent, as the animation of the death has its own sounds.
void soundBlowOnCreature(ServerState& server, Player& attacker, const WorldObject& creature, int damage);
void soundBlowOnPlayer(ServerState& server, const WorldObject& character, int damage, std::uint32_t damageType);

} // namespace ps::server
