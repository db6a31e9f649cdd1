#include "core/audit/sight/SightFlood.h"

#include <algorithm>
#include <utility>

namespace ps::audit {

SightFlood::Rectangle SightFlood::Face::boundsOf(const std::vector<Vec3>& corners) const {
    Rectangle bounds;
    for (const Vec3& corner : corners) {
        const Vec2 point(glm::dot(corner - centre, across), glm::dot(corner - centre, up));
        bounds = {glm::min(bounds.min, point), glm::max(bounds.max, point)};
    }
    return bounds;
}

bool SightFlood::Face::widen(Rectangle& rectangle, const std::vector<Vec3>& corners) const {
    constexpr float margin = 0.0005F; // metres; so that rounding alone does not widen it again
    const Rectangle bounds = boundsOf(corners);
    const Vec2 low = glm::max(bounds.min, whole.min);
    const Vec2 high = glm::min(bounds.max, whole.max);
    if (glm::min(low, rectangle.min) == rectangle.min && glm::max(high, rectangle.max) == rectangle.max) {
        return false;
    }
    rectangle = {glm::min(low - margin, rectangle.min), glm::max(high + margin, rectangle.max)};
    return true;
}

void SightFlood::Face::outline(const Rectangle& rectangle, Aperture& part) const {
    const auto at = [this](float x, float y) { return centre + across * x + up * y; };
    const auto& [low, high] = rectangle;
    part.plane = aperture.plane;
    part.corners = {at(low.x, low.y), at(high.x, low.y), at(high.x, high.y), at(low.x, high.y)};
}

SightFlood::SightFlood(const SightGraph& graph, Direction direction)
    : m_graph(graph), m_direction(direction), m_merged(graph.openings().size()) {
    m_faces.reserve(graph.openings().size());
    for (const Opening& opening : graph.openings()) {
        Face face{.aperture = opening.aperture, .beyond = opening.to, .centre = opening.aperture.centre()};
        Plane& plane = face.aperture.plane;
        if (direction == Direction::Backward) {
            plane = {-plane.normal, -plane.d};
            std::ranges::reverse(face.aperture.corners);
            face.beyond = opening.from;
        }
        // Upright doorways and hatches on the grid fill their rectangles.
        const Vec3 aside = std::abs(plane.normal.z) < 0.9F ? Vec3(0, 0, 1) : Vec3(1, 0, 0);
        face.across = glm::normalize(glm::cross(aside, plane.normal));
        face.up = glm::cross(plane.normal, face.across);
        face.whole = face.boundsOf(face.aperture.corners);
        m_faces.push_back(std::move(face));
    }
}

std::vector<std::size_t> SightFlood::from(std::size_t first, const CellFilter& passable) {
    const Face& source = m_faces[first];
    m_reached = {first};
    if (passable(source.beyond)) {
        m_beam.source = source.aperture;
        m_beam.single = true;
        leadOn(source, source.beyond);
    }
    while (!m_queue.empty()) {
        const std::size_t opening = m_queue.top().second;
        m_queue.pop();
        m_merged[opening].queued = false;
        if (const Face& face = m_faces[opening]; passable(face.beyond)) {
            source.outline(m_merged[opening].source, m_beam.source);
            face.outline(m_merged[opening].pass, m_beam.pass);
            m_beam.single = false;
            leadOn(source, face.beyond);
        }
    }
    for (const std::size_t opening : m_reached) {
        m_merged[opening] = {};
    }
    std::ranges::sort(m_reached);
    return m_reached;
}

void SightFlood::leadOn(const Face& first, std::size_t cell) {
    for (const std::size_t next : m_direction == Direction::Forward ? m_graph.outOf(cell) : m_graph.into(cell)) {
        if (m_lines.extend(m_beam, m_faces[next].aperture, m_narrowed)) {
            merge(first, next);
        }
    }
}

void SightFlood::merge(const Face& first, std::size_t opening) {
    constexpr int mostRounds = 16;
    const Face& face = m_faces[opening];
    MergedBeam& merged = m_merged[opening];
    const bool sourceGrew = first.widen(merged.source, m_narrowed.source.corners);
    const bool passGrew = face.widen(merged.pass, m_narrowed.pass.corners);
    if ((!sourceGrew && !passGrew) || std::exchange(merged.queued, true)) {
        return;
    }
    if (++merged.rounds == 1) {
        m_reached.push_back(opening);
    } else if (merged.rounds >= mostRounds) {
        // A beam that keeps creeping wider is opened in full, after which it cannot grow.
        merged.source = first.whole;
        merged.pass = face.whole;
    }
    m_queue.emplace(-glm::distance(first.centre, face.centre), opening);
}

} // namespace ps::audit
