#pragma once

#include "views/render/frame/FramePlan.h"

namespace ps::render {

class ModelPlacer;

/// Puts on the plan the dome, all that moves over it, the rain, and those particles that have no cell.
void placeSky(FramePlan& plan, GpuWorld& world, const PlanInputs& inputs, ModelPlacer& placer);

} // namespace ps::render
