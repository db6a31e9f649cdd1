#include "core/visibility/ViewClipper.h"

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

/// A cut can at worst double them.
void ViewClipper::makeRoomFor(std::size_t corners) {
    if (2 * corners > m_sides.size()) {
        m_view.resize(4 * corners);
        m_scratch.resize(4 * corners);
        m_sides.resize(4 * corners);
    }
}

void ViewClipper::start(std::span<const Vec2> view) {
    makeRoomFor(view.size());
    m_corners = view.size();
    std::ranges::copy(view, m_view.begin());
}

/// As keepPositiveSide(), which would take most of a walk's time to keep its vectors.
inline bool ViewClipper::cutAlong(const Vec3& line) {
    const Vec2* const corners = m_view.data();
    float* const sides = m_sides.data();
    const std::size_t count = m_corners;
    float least = 0;
    float most = 0;
    for (std::size_t i = 0; i < count; ++i) {
        sides[i] = line.x * corners[i].x + line.y * corners[i].y + line.z;
        least = std::min(least, sides[i]);
        most = std::max(most, sides[i]);
    }
    if (least == 0 || most == 0) {
        return most > 0;
    }
    Vec2* const kept = m_scratch.data();
    std::size_t keptCount = 0;
    for (std::size_t from = count - 1, to = 0; to < count; from = to++) {
        if ((sides[from] > 0 && sides[to] < 0) || (sides[from] < 0 && sides[to] > 0)) {
            kept[keptCount++] =
                corners[from] + (corners[to] - corners[from]) * (sides[from] / (sides[from] - sides[to]));
        }
        kept[keptCount] = corners[to];
        keptCount += sides[to] >= 0 ? 1 : 0;
    }
    m_corners = keptCount;
    m_view.swap(m_scratch);
    makeRoomFor(keptCount);
    return true;
}

bool ViewClipper::narrowTo(const Opening& opening) {
    for (const Vec3& edge : std::span(m_edges).subspan(opening.firstEdge, opening.edgeCount)) {
        if (!cutAlong(edge)) {
            m_corners = 0;
            return false;
        }
    }
    return !opening.shut;
}

float ViewClipper::area() const {
    // Measured on a screen of at least this size, so that a tiny window sees what a large one does.
    constexpr float leastHalfSide = 240;
    constexpr float thinnest = 0.01F; // pixels
    float twice = 0;
    for (std::size_t i = 2; i < m_corners; ++i) {
        const Vec2 first = m_view[i - 1] - m_view[0];
        const Vec2 second = m_view[i] - m_view[0];
        twice += first.x * second.y - first.y * second.x;
    }
    ScreenRect around;
    around.extend(view());
    const Vec2 halfSize = Vec2(std::max(m_eye.width, 1), std::max(m_eye.height, 1)) / 2.0F;
    const float halfSide = std::max({halfSize.x, halfSize.y, leastHalfSide});
    const bool visible = twice / 2 * halfSide > thinnest * glm::distance(around.min, around.max);
    return visible ? twice / 2 * halfSize.x * halfSize.y : 0;
}

} // namespace ps::visibility
