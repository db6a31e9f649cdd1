#include "core/visibility/ViewClipper.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ps::visibility {
namespace {

/// A corner this near a line is on it: under a 500th of a pixel on a screen 640 wide. Portals that follow each other
/// share corners, and rounding would otherwise have each cut a crumb off the view and leave it two corners for one.
constexpr float onLine = 2e-6F;

Lanes sizeOf(Lanes lanes) {
    return greaterOf(lanes, -lanes);
}

Lanes following(Lanes corners) {
    return Lanes{corners[1], corners[2], corners[3], corners[0]};
}

/// So that a side is about a distance on the screen.
FourVectors normalised(const FourVectors& lines) {
    const Lanes scale = 1.0F / (sizeOf(lines.x) + sizeOf(lines.y) + sizeOf(lines.z) + 1e-30F);
    return {lines.x * scale, lines.y * scale, lines.z * scale};
}

} // namespace

void ViewClipper::aim(const Eye& eye) {
    m_eye = eye;
    const Frame& frame = eye.position.frame;
    const Vec2 extent = eye.halfExtent();
    m_axes = {frame.directionToParent({1, 0, 0}) / extent.x, frame.directionToParent({0, 0, 1}) / extent.y,
              frame.forward()};
    m_origin = frame.origin;
    m_halfSize = Vec2(std::max(eye.width, 1), std::max(eye.height, 1)) / 2.0F;
    m_edges.clear();
    m_quads.clear();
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
    Opening opening{static_cast<std::uint32_t>(m_edges.size()),
                    static_cast<std::uint32_t>((portal.polygon.size() + 3) / 4)};
    const std::span<const Vec3> corners = portal.polygon;
    if (corners.size() == 4) {
        const FourVectors from = homogeneous(FourVectors::of(corners[0], corners[1], corners[2], corners[3]));
        const FourVectors edge = FourVectors{following(from.x), following(from.y), following(from.z)} - from;
        m_edges.push_back(normalised(distance > 0 ? from.cross(edge) : edge.cross(from)));
        opening.quad = keepIfOnScreen(from, distance > 0);
        return opening;
    }
    for (std::size_t first = 0; first < corners.size(); first += 4) {
        const FourVectors from = homogeneous(FourVectors::along(corners, first, 0));
        const FourVectors edge = homogeneous(FourVectors::along(corners, first, 1)) - from;
        FourVectors lines = distance > 0 ? from.cross(edge) : edge.cross(from);
        const Lanes spare = Lanes{0, 1, 2, 3} - static_cast<float>(corners.size() - first);
        lines.z = whereLess(spare, Lanes{}, lines.z, Lanes{1, 1, 1, 1});
        m_edges.push_back(normalised(lines));
    }
    return opening;
}

std::int32_t ViewClipper::keepIfOnScreen(const FourVectors& corners, bool fromFront) {
    if (lanesLess(greaterOf(sizeOf(corners.x), sizeOf(corners.y)), corners.z) != 0b1111) {
        return -1;
    }
    const auto inOrder = [fromFront](Lanes lanes) {
        return fromFront ? lanes : Lanes{lanes[3], lanes[2], lanes[1], lanes[0]};
    };
    m_quads.push_back({inOrder(corners.x / corners.z), inOrder(corners.y / corners.z)});
    return static_cast<std::int32_t>(m_quads.size() - 1);
}

bool ViewClipper::holds(const Quad& quad) const {
    Lanes least{};
    Vec2 from = m_view.back();
    for (const Vec2 to : m_view) {
        const Vec2 edge = to - from;
        const float slack = onLine * (std::abs(edge.x) + std::abs(edge.y));
        least = lesserOf((quad.y - from.y) * edge.x - (quad.x - from.x) * edge.y + slack, least);
        from = to;
    }
    return lanesLess(least, Lanes{}) == 0;
}

/// Never that of the present view.
std::vector<Vec2>& ViewClipper::roomFor(std::size_t corners) {
    m_lastCut = 1 - m_lastCut;
    std::vector<Vec2>& room = m_cuts[m_lastCut];
    if (room.size() < corners) {
        room.resize(corners);
    }
    return room;
}

bool ViewClipper::narrowTo(const Opening& opening) {
    if (opening.quad >= 0 && holds(m_quads[opening.quad])) {
        const Quad& quad = m_quads[opening.quad];
        std::vector<Vec2>& room = roomFor(4);
        for (int corner = 0; corner < 4; ++corner) {
            room[corner] = {quad.x[corner], quad.y[corner]};
        }
        m_view = {room.data(), 4};
        return true;
    }
    for (const FourVectors& edges : std::span(m_edges).subspan(opening.first, opening.count)) {
        Lanes least{};
        Lanes most{};
        for (const Vec2& point : m_view) {
            const Lanes side = edges.x * point.x + edges.y * point.y + edges.z;
            least = lesserOf(side, least);
            most = greaterOf(side, most);
        }
        if (lanesLess(Lanes{} + onLine, most) != 0b1111) {
            return false;
        }
        for (unsigned cutting = lanesLess(least, Lanes{} - onLine); cutting != 0; cutting &= cutting - 1) {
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
    std::vector<Vec2>& room = roomFor(2 * m_view.size());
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
        next += static_cast<int>(std::min(fromSide, toSide) < -onLine) &
                static_cast<int>(std::max(fromSide, toSide) > onLine);
        *next = to;
        next += static_cast<int>(toSide >= -onLine);
        deepest = std::max(deepest, toSide);
        from = to;
        fromSide = toSide;
    }
    m_view = {room.data(), next};
    return deepest > onLine;
}

/// Most cuts take one side off a view with four, and just slide two corners along. False if this one is not such.
bool ViewClipper::cutAcrossQuad(const Vec3& line, Vec2* cut) const {
    const Lanes x{m_view[0].x, m_view[1].x, m_view[2].x, m_view[3].x};
    const Lanes y{m_view[0].y, m_view[1].y, m_view[2].y, m_view[3].y};
    const Lanes side = x * line.x + y * line.y + line.z;
    const Lanes zero{};
    const unsigned out = lanesLess(side, zero - onLine);
    constexpr unsigned neighbouringPairs = 1U << 0b0011 | 1U << 0b0110 | 1U << 0b1100 | 1U << 0b1001;
    if ((neighbouringPairs >> out & 1U) == 0 || (out | lanesLess(zero + onLine, side)) != 0b1111) {
        return false;
    }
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
