#pragma once

#include "views/render/frame/FramePlan.h"

namespace ps::render {

class ModelPlacer;

/// Puts the dome and all that moves over it on the plan.
void placeSky(FramePlan& plan, GpuWorld& world, const PlanInputs& inputs, ModelPlacer& placer);

} // namespace ps::render
