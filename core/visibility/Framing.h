#pragma once

#include "core/visibility/Sight.h"

namespace ps::visibility {

/// Adds the eight corners of a box that is given in `frame`. Bits 0, 1 and 2 of their order choose the high side in X,
/// Y and Z.
void addCorners(std::vector<Vec3>& points, const Box& box, const Frame& frame = {});

/// Where an eye that is turned and shaped like this one must be for the points to fill that part of its screen.
Vec3 originFraming(const Eye& eye, std::span<const Vec3> points, const ScreenRect& part);

} // namespace ps::visibility
