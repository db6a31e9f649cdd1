#pragma once

#include "core/base/Geometry.h"

#include <cstdint>
#include <optional>

namespace ps::dat {
struct SkyObject;
}

namespace ps::world {

/// How much of its time in the sky has passed, 0 to 1. Nothing while it is not there, and 0 if it always is.
std::optional<float> progressOf(const dat::SkyObject& object, float timeOfDay);

/// Where a SkyObject with those properties is for a viewer, in the viewer's landblock.
Vec3 skyOrigin(std::uint32_t skyProperties, const Vec3& viewer);

} // namespace ps::world
