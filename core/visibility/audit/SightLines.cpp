#include "core/visibility/audit/SightLines.h"

#include "core/visibility/Clipping.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

namespace ps::visibility {
namespace {

constexpr float clearOfPlane = 0.001F; // metres; nearer than this, two apertures are in one plane

/// The normal of the plane through an edge that touches `others` and has all of them on its `side`.
/// Nothing where rounding would decide which way it points.
std::optional<Vec3> tangentThrough(const Vec3& from, const Vec3& edge, std::span<const Vec3> others, float side) {
    const float shortest = glm::dot(edge, edge) * clearOfPlane * clearOfPlane;
    if (shortest < 1e-12F) {
        return std::nullopt;
    }
    std::optional<Vec3> normal;
    for (const Vec3& other : others) {
        if (!normal || side * glm::dot(*normal, other - from) < 0) {
            const Vec3 candidate = glm::cross(other - from, edge);
            normal = glm::dot(candidate, candidate) > shortest ? candidate : normal;
        }
    }
    if (!normal) {
        return std::nullopt;
    }
    const float slack = -clearOfPlane * glm::length(*normal);
    const bool separates =
        std::ranges::all_of(others, [&](const Vec3& other) { return side * glm::dot(*normal, other - from) >= slack; });
    return separates ? normal : std::nullopt;
}

/// The two corners that are farthest apart.
std::pair<Vec3, Vec3> longestSpan(std::span<const Vec3> corners) {
    std::pair longest(corners.front(), corners.front());
    for (const Vec3& one : corners) {
        for (const Vec3& other : corners) {
            if (glm::distance(one, other) > glm::distance(longest.first, longest.second)) {
                longest = {one, other};
            }
        }
    }
    return longest;
}

} // namespace

Vec3 Aperture::centre() const {
    return std::accumulate(corners.begin(), corners.end(), Vec3(0)) / static_cast<float>(corners.size());
}

bool SightLines::keepInFront(std::vector<Vec3>& corners, const Vec3& normal, const Vec3& through) {
    return keepPositiveSide(corners, m_scratch, [&](const Vec3& point) { return glm::dot(normal, point - through); });
}

Aperture SightLines::inset(const Plane& plane, std::span<const Vec3> corners, float metres) {
    Aperture aperture{plane, {corners.begin(), corners.end()}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 inward = glm::normalize(glm::cross(plane.normal, corners[(i + 1) % corners.size()] - corners[i]));
        keepInFront(aperture.corners, inward, corners[i] + inward * metres);
    }
    return aperture;
}

// A plane through an edge of one aperture and a corner of the other, with the two on opposite sides, bounds every line
// through both: beyond the second (`side` 1) lines stay on its side, and before the first (`side` -1) on the other.
bool SightLines::keepInShadow(std::vector<Vec3>& corners, const Aperture& first, const Aperture& second, float side) {
    const auto cutAlongEdges = [&](std::span<const Vec3> edges, std::span<const Vec3> others, float othersSide) {
        Vec3 from = edges.back();
        for (const Vec3& to : edges) {
            const auto normal = tangentThrough(from, to - from, others, othersSide);
            if (normal && !keepInFront(corners, *normal * side, from)) {
                return false;
            }
            from = to;
        }
        return true;
    };
    return cutAlongEdges(second.corners, first.corners, -1) && cutAlongEdges(first.corners, second.corners, 1);
}

bool SightLines::extend(const Beam& beam, const Aperture& next, Beam& narrowed) {
    const auto keepBehind = [&](const Plane& plane) {
        return keepPositiveSide(narrowed.pass.corners, m_scratch,
                                [&](const Vec3& point) { return -plane.distanceTo(point) - clearOfPlane; });
    };
    narrowed.single = false;
    narrowed.source = beam.source;
    narrowed.pass = next;
    if (!keepPositiveSide(narrowed.source.corners, m_scratch,
                          [&](const Vec3& point) { return next.plane.distanceTo(point) - clearOfPlane; }) ||
        !keepBehind(beam.source.plane)) {
        return false;
    }
    if (beam.single) {
        return true;
    }
    return keepBehind(beam.pass.plane) && keepInShadow(narrowed.pass.corners, narrowed.source, beam.pass, 1) &&
           keepInShadow(narrowed.source.corners, beam.pass, narrowed.pass, -1);
}

std::vector<Vec3> SightLines::starts(const Beam& beam) {
    const std::vector<Vec3>& corners = beam.source.corners;
    const Vec3 centre = beam.source.centre();
    std::vector<Vec3> points{centre};
    for (const float outward : {0.4F, 0.75F, 0.95F, 0.999F}) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            points.push_back(glm::mix(centre, (corners[i] + corners[(i + 1) % corners.size()]) / 2.0F, outward));
            points.push_back(glm::mix(centre, corners[i], outward));
        }
    }
    return points;
}

std::optional<SightLine> SightLines::lineFrom(const Vec3& start, std::span<const Aperture* const> later) {
    m_seen = later.back()->corners;
    for (const Aperture* const aperture : later) {
        if (aperture->plane.distanceTo(start) <= 0) {
            return std::nullopt;
        }
        Vec3 from = aperture->corners.back();
        for (const Vec3& to : aperture->corners) {
            if (aperture != later.back() && !keepInFront(m_seen, glm::cross(to - from, from - start), start)) {
                return std::nullopt;
            }
            from = to;
        }
    }
    Vec3 twiceArea(0);
    for (std::size_t i = 2; i < m_seen.size(); ++i) {
        twiceArea += glm::cross(m_seen[i - 1] - m_seen[0], m_seen[i] - m_seen[0]);
    }
    const Vec3 to = std::accumulate(m_seen.begin(), m_seen.end(), Vec3(0)) / static_cast<float>(m_seen.size());
    const float distance = glm::distance(start, to);
    return SightLine{start, to, std::abs(glm::dot(twiceArea, to - start)) / (2 * distance * distance * distance)};
}

bool SightLines::mayHaveLine(const Aperture& source, std::span<const Aperture* const> later) {
    m_seen = later.back()->corners;
    return std::ranges::all_of(later.first(later.size() - 1),
                               [&](const Aperture* between) { return keepInShadow(m_seen, source, *between, 1); });
}

std::optional<SightLine> SightLines::anyLineFrom(const Aperture& source, std::span<const Aperture* const> later) {
    constexpr float finestPart = 0.002F; // metres across
    constexpr int mostParts = 20'000;    // only lines that all but graze along a whole doorway come near this
    std::deque<Aperture> parts{source};
    for (int tried = 0; tried < mostParts && !parts.empty(); ++tried, parts.pop_front()) {
        const Aperture& part = parts.front();
        if (!mayHaveLine(part, later)) {
            continue;
        }
        if (const auto line = lineFrom(part.centre(), later)) {
            return line;
        }
        const auto [one, other] = longestSpan(part.corners);
        if (glm::distance(one, other) < finestPart) {
            continue;
        }
        for (const Vec3& towards : {one - other, other - one}) {
            if (Aperture half = part; keepInFront(half.corners, towards, (one + other) / 2.0F)) {
                parts.push_back(std::move(half));
            }
        }
    }
    return std::nullopt;
}

} // namespace ps::visibility
