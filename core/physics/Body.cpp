#include "core/physics/Body.h"

#include "core/world/Model.h"

namespace ps::physics {

BodyShape BodyShape::of(const world::Model& model, float scale) {
    BodyShape shape;
    if (model.spheres.empty() || !(model.spheres.front().radius * scale > 0)) {
        return shape;
    }
    shape.sphereCount = model.spheres.size() > 1 ? 2 : 1;
    for (int i = 0; i < shape.sphereCount; ++i) {
        shape.spheres[i] = {model.spheres[i].centre * scale, model.spheres[i].radius * scale};
    }
    shape.stepUp = model.stepUp * scale;
    shape.stepDown = model.stepDown * scale;
    return shape;
}

} // namespace ps::physics
