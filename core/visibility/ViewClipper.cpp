#include "core/visibility/ViewClipper.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ps::visibility {

void ViewClipper::aim(const Eye& eye) {
    m_eye = eye;
    const Frame& frame = eye.position.frame;
    const Vec2 extent = eye.halfExtent();
    m_axes = {frame.directionToParent({1, 0, 0}) / extent.x, frame.directionToParent({0, 0, 1}) / extent.y,
              frame.forward()};
    m_origin = frame.origin;
    m_halfSize = Vec2(std::max(eye.width, 1), std::max(eye.height, 1)) / 2.0F;
    m_edges.clear();
}

FourVectors ViewClipper::homogeneous(const FourVectors& points) const {
    const FourVectors directions = points - FourVectors::of(m_origin);
    return {directions.dot(FourVectors::of(m_axes[0])), directions.dot(FourVectors::of(m_axes[1])),
            directions.dot(FourVectors::of(m_axes[2]))};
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
                          static_cast<std::uint32_t>((portal.polygon.size() + 3) / 4)};
    const std::span<const Vec3> corners = portal.polygon;
    for (std::size_t first = 0; first < corners.size(); first += 4) {
        const FourVectors from = homogeneous(FourVectors::along(corners, first, 0));
        const FourVectors edge = homogeneous(FourVectors::along(corners, first, 1)) - from;
        FourVectors lines = distance > 0 ? from.cross(edge) : edge.cross(from);
        const Lanes spare = Lanes{0, 1, 2, 3} - static_cast<float>(corners.size() - first);
        lines.z = whereLess(spare, Lanes{}, lines.z, Lanes{1, 1, 1, 1});
        m_edges.push_back(lines);
    }
    return opening;
}

bool ViewClipper::narrowTo(const Opening& opening) {
    for (const FourVectors& edges : std::span(m_edges).subspan(opening.first, opening.count)) {
        Lanes least{};
        Lanes most{};
        for (const Vec2& point : m_view) {
            const Lanes side = edges.x * point.x + edges.y * point.y + edges.z;
            least = lesserOf(side, least);
            most = greaterOf(side, most);
        }
        if (lanesLess(Lanes{}, most) != 0b1111) {
            return false;
        }
        for (unsigned cutting = lanesLess(least, Lanes{}); cutting != 0; cutting &= cutting - 1) {
            const int edge = std::countr_zero(cutting);
            if (!cutAlong(edges.at(edge))) {
                return false;
            }
        }
    }
    return !opening.shut;
}

/// Which corners stay cannot be foreseen, so every point is written, and only the count depends on whether it is kept.
bool ViewClipper::cutAlong(const Vec3& line) {
    m_lastCut = 1 - m_lastCut;
    std::vector<Vec2>& room = m_cuts[m_lastCut];
    if (room.size() < 2 * m_view.size()) {
        room.resize(2 * m_view.size());
    }
    if (m_view.size() == 4 && cutAcrossQuad(line, room.data())) {
        m_view = {room.data(), 4};
        return true;
    }
    const auto sideOf = [line](const Vec2& point) { return line.x * point.x + line.y * point.y + line.z; };
    Vec2* next = room.data();
    Vec2 from = m_view.back();
    float fromSide = sideOf(from);
    float deepest = 0;
    for (const Vec2 to : m_view) {
        const float toSide = sideOf(to);
        *next = from + (to - from) * (fromSide / (fromSide - toSide));
        next += static_cast<int>(std::min(fromSide, toSide) < 0) & static_cast<int>(std::max(fromSide, toSide) > 0);
        *next = to;
        next += static_cast<int>(toSide >= 0);
        deepest = std::max(deepest, toSide);
        from = to;
        fromSide = toSide;
    }
    m_view = {room.data(), next};
    return deepest > 0;
}

/// Most cuts take one side off a view with four, and just slide two corners along. False if this one is not such.
bool ViewClipper::cutAcrossQuad(const Vec3& line, Vec2* cut) const {
    const Lanes x{m_view[0].x, m_view[1].x, m_view[2].x, m_view[3].x};
    const Lanes y{m_view[0].y, m_view[1].y, m_view[2].y, m_view[3].y};
    const Lanes side = x * line.x + y * line.y + line.z;
    const Lanes zero{};
    const unsigned out = lanesLess(side, zero);
    constexpr unsigned neighbouringPairs = 1U << 0b0011 | 1U << 0b0110 | 1U << 0b1100 | 1U << 0b1001;
    if ((neighbouringPairs >> out & 1U) == 0 || (out | lanesLess(zero, side)) != 0b1111) {
        return false;
    }
    const auto following = [](Lanes lanes) { return Lanes{lanes[1], lanes[2], lanes[3], lanes[0]}; };
    const auto ofKeptNeighbour = [&](Lanes lanes) {
        return whereLess(zero, following(side), following(lanes), Lanes{lanes[3], lanes[0], lanes[1], lanes[2]});
    };
    const Lanes share = whereLess(side, zero, side / (side - ofKeptNeighbour(side)), zero);
    const Lanes cutX = x + (ofKeptNeighbour(x) - x) * share;
    const Lanes cutY = y + (ofKeptNeighbour(y) - y) * share;
    for (int corner = 0; corner < 4; ++corner) {
        cut[corner] = {cutX[corner], cutY[corner]};
    }
    return true;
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
    const float pixels = twice / 2 * m_halfSize.x * m_halfSize.y;
    const float longestVisible = twice / 2 * std::max({m_halfSize.x, m_halfSize.y, leastHalfSide}) / thinnest;
    if (longestVisible > 3) { // more than the screen's diagonal
        return pixels;
    }
    ScreenRect around;
    around.extend(m_view);
    return longestVisible > glm::distance(around.min, around.max) ? pixels : 0;
}

} // namespace ps::visibility
