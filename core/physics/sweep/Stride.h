#pragma once

#include "core/physics/sweep/Trial.h"

namespace ps::physics {

/// Takes a body that has touched the ground one sub-step on: up steps, along walls, down after the floor, and not
/// over ledges if it `stopsAtLedges`. The trial is already at the wanted spot. False if the sub-step must be dropped.
bool stride(Trial& trial, bool stopsAtLedges);

/// The same for a body in the air, which lands on what it can and is stopped by the rest.
bool fly(Trial& trial);

} // namespace ps::physics
