#pragma once

#include "core/physics/sweep/MovingBody.h"

namespace ps::physics {

/// Takes a body that has touched the ground one sub-step on: up steps, along walls, down after the floor, and not
/// over ledges if it `stopsAtLedges`. The body is already at the wanted spot. False if the sub-step must be dropped.
bool stride(MovingBody& moving, bool stopsAtLedges);

/// The same for a body in the air, which lands on what it can and is stopped by the rest.
bool fly(MovingBody& moving);

} // namespace ps::physics
