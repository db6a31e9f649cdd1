#pragma once

#include "core/demo/dungeon/FloorPlan.h"
#include "core/demo/kit/MeshRecords.h"

namespace ps::demo {

struct Materials;

constexpr float hallHalfWidth = 2.5F;
constexpr float passageHalfWidth = 1.5F;

/// The room of a bay, centred on the origin. A flight of stairs rises northward from it.
Enclosure shapeOf(const Bay& bay, const Materials& materials);

/// Drawn steps that rise northward through `box`, centred on the ramp that a body walks on.
Mesh stepsIn(const Box& box, const Material& treads, const Material& risers);

} // namespace ps::demo
