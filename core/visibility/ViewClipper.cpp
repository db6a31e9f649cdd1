#include "core/visibility/ViewClipper.h"

#include "core/visibility/Clipping.h"

#include <algorithm>
#include <cmath>

namespace ps::visibility {

void ViewClipper::aim(const Eye& eye) {
    m_eye = eye;
    const Frame& frame = eye.position.frame;
    const Vec2 extent = eye.halfExtent();
    m_axes = {frame.directionToParent({1, 0, 0}) / extent.x, frame.directionToParent({0, 0, 1}) / extent.y,
              frame.forward()};
    m_origin = frame.origin;
    m_edges.clear();
}

Vec3 ViewClipper::homogeneous(const Vec3& point) const {
    const Vec3 direction = point - m_origin;
    return {glm::dot(direction, m_axes[0]), glm::dot(direction, m_axes[1]), glm::dot(direction, m_axes[2])};
}

bool ViewClipper::standsIn(const world::Portal& portal) const {
    constexpr float margin = 0.001F;
    Vec3 from = portal.polygon.back();
    for (const Vec3& to : portal.polygon) {
        if (glm::dot(glm::cross(to - from, m_origin - from), portal.plane.normal) < -margin * glm::distance(from, to)) {
            return false;
        }
        from = to;
    }
    return true;
}

ViewClipper::Opening ViewClipper::openingOf(const world::Portal& portal) {
    const float distance = portal.plane.distanceTo(m_origin);
    if (std::abs(distance) <= inPlane) {
        return {.shut = !standsIn(portal)};
    }
    const Opening opening{static_cast<std::uint32_t>(m_edges.size()),
                          static_cast<std::uint32_t>(portal.polygon.size())};
    Vec3 from = homogeneous(portal.polygon.back());
    for (const Vec3& corner : portal.polygon) {
        const Vec3 to = homogeneous(corner);
        m_edges.push_back(distance > 0 ? glm::cross(from, to - from) : glm::cross(to - from, from));
        from = to;
    }
    return opening;
}

bool ViewClipper::narrowTo(const Opening& opening) {
    const auto cutAlong = [this](const Vec3& line) {
        return keepPositiveSide(m_view, m_scratch,
                                [&](const Vec2& point) { return line.x * point.x + line.y * point.y + line.z; });
    };
    return !opening.shut &&
           std::ranges::all_of(std::span(m_edges).subspan(opening.firstEdge, opening.edgeCount), cutAlong);
}

float ViewClipper::area() const {
    // Measured on a screen of at least this size, so that a tiny window sees what a large one does.
    constexpr float leastHalfSide = 240;
    constexpr float thinnest = 0.01F; // pixels
    float twice = 0;
    for (std::size_t i = 2; i < m_view.size(); ++i) {
        const Vec2 first = m_view[i - 1] - m_view[0];
        const Vec2 second = m_view[i] - m_view[0];
        twice += first.x * second.y - first.y * second.x;
    }
    ScreenRect around;
    around.extend(m_view);
    const Vec2 halfSize = Vec2(std::max(m_eye.width, 1), std::max(m_eye.height, 1)) / 2.0F;
    const float halfSide = std::max({halfSize.x, halfSize.y, leastHalfSide});
    const bool visible = twice / 2 * halfSide > thinnest * glm::distance(around.min, around.max);
    return visible ? twice / 2 * halfSize.x * halfSize.y : 0;
}

} // namespace ps::visibility
