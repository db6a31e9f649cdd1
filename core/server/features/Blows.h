#pragma once

#include "core/net/messages/Combat.h"
#include "core/server/ServerState.h"

// A player's single attacks. Combat repeats them.

namespace ps::server {

struct Aim {
    ObjectId target;
    net::AttackHeight height = net::AttackHeight::Medium;
    float power = 0.5F; ///< Or accuracy. 0 to 1.
};

/// Plays the motion. Call landSwing() when the weapon arrives.
void startSwing(ServerState& server, Player& player, const WorldObject& target, const Aim& aim);
void landSwing(ServerState& server, Player& player, WorldObject& target, const Aim& aim);

net::ErrorCode whyNotShoot(ServerState& server, Player& player, const WorldObject& target);

/// Only if there is no reason not to. Gives false if that was the last of the ammunition.
bool shoot(ServerState& server, Player& player, const WorldObject& target, const Aim& aim);

} // namespace ps::server
