#include "core/visibility/Framing.h"

#include <algorithm>

namespace ps::visibility {

void addCorners(std::vector<Vec3>& points, const Box& box, const Frame& frame) {
    for (int i = 0; i < 8 && !box.empty(); ++i) {
        points.push_back(frame.toParent(box.min + box.size() * Vec3(i & 1, i >> 1 & 1, i >> 2)));
    }
}

/// Each side of the part is a plane through the eye, which is pushed up against the points.
Vec3 originFraming(const Eye& eye, std::span<const Vec3> points, const ScreenRect& part) {
    if (points.empty()) {
        return eye.position.frame.origin;
    }
    const Frame turned{points.front(), eye.position.frame.orientation};
    const Vec2 lowSlope = part.min * eye.halfExtent();
    const Vec2 highSlope = part.max * eye.halfExtent();
    Vec2 low(0);
    Vec2 high(0);
    for (const Vec3& point : points) {
        const Vec3 local = turned.toLocal(point);
        low = glm::min(low, Vec2(local.x, local.z) - lowSlope * local.y);
        high = glm::max(high, Vec2(local.x, local.z) - highSlope * local.y);
    }
    const Vec2 depths = (low - high) / (highSlope - lowSlope);
    const float depth = std::min(depths.x, depths.y);
    const Vec2 across = (low + high + (lowSlope + highSlope) * depth) / 2.0F;
    return turned.toParent(Vec3(across.x, depth, across.y));
}

} // namespace ps::visibility
