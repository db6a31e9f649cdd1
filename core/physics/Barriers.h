#pragma once

#include "core/physics/Tick.h"

#include <functional>

namespace ps::physics {

/// Gives the house that keeps a body out of a cell, or none.
using Barriers = std::function<ObjectId(CellId)>;

/// As tick(), for a body that may not touch some cells. One that is inside them already can walk about and out.
TickReport tickAmong(const Barriers& barriers, Body& body, const BodyShape& shape, const Intent& intent,
                     const world::World& world, std::span<const Obstacle> obstacles);

} // namespace ps::physics
