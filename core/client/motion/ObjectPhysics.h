#pragma once

#include "core/client/objects/Object.h"

namespace ps::client {

class ObstacleGrid;

/// Gives a body that the server has just placed its footing, if its landblock is loaded. One that is buried is lifted
/// out and one in the air begins to fall. Any other stays exactly where it was sent.
void settle(Object& object, const world::World& world, ObstacleGrid& grid);

/// Carries an object on by a tick: its own `intent`, and the velocity, spin and gravity that its state allows.
void applyPhysics(Object& object, physics::Intent intent, const world::World& world, ObstacleGrid& grid);

} // namespace ps::client
