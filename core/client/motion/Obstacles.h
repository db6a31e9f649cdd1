#pragma once

#include "core/physics/Body.h"
#include "core/physics/InplaceList.h"

namespace ps::client {

struct ClientState;
struct Object;

using Obstacles = physics::InplaceList<physics::Obstacle, 64>;

/// Whether the object stands in anybody's way.
bool isSolid(const Object& object);

/// Whether `other` stops `mover`. Players pass through each other unless their PK status lets them fight.
bool blocks(const Object& other, const Object& mover);

/// It borrows from `other`, and is in its resting pose: a door that is not at rest is passable.
physics::Obstacle obstacleTo(const Object& mover, const Object& other);

/// The objects that come within `reach` metres of the player. Of passable things, only portals are worth knowing about.
Obstacles obstaclesNear(const ClientState& state, float reach);

} // namespace ps::client
