#pragma once

#include "core/physics/Body.h"
#include "core/physics/InplaceList.h"

namespace ps::client {

struct ClientState;

using Obstacles = physics::InplaceList<physics::Obstacle, 64>;

/// The objects that come within `reach` metres of the player, for physics. They borrow from `state`, and are in their
/// resting pose: a door that is not at rest is passable. Of passable things, only portals are worth knowing about.
Obstacles obstaclesNear(const ClientState& state, float reach);

} // namespace ps::client
