#pragma once

#include "core/base/Geometry.h"

#include <span>
#include <vector>

namespace ps::visibility {

/// Makes one outline of two convex, counter-clockwise pieces of the screen. False unless they share a whole edge and
/// are convex together, so that it covers just what they did.
bool joinOutlines(std::span<const Vec2> one, std::span<const Vec2> other, std::vector<Vec2>& joined);

} // namespace ps::visibility
