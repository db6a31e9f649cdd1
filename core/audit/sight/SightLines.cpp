#include "core/audit/sight/SightLines.h"

#include "core/visibility/Clipping.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

namespace ps::audit {
namespace {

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

SightLine lineTo(const Vec3& start, std::vector<Vec3> seen) {
    const Vec3 to = std::accumulate(seen.begin(), seen.end(), Vec3(0)) / static_cast<float>(seen.size());
    const Vec3 ahead = glm::normalize(to - start);
    for (Vec3& corner : seen) {
        corner -= to + ahead * glm::dot(corner - to, ahead);
    }
    Vec3 twiceArea(0);
    for (std::size_t i = 2; i < seen.size(); ++i) {
        twiceArea += glm::cross(seen[i - 1] - seen[0], seen[i] - seen[0]);
    }
    const auto [one, other] = longestSpan(seen);
    return {start, to, glm::length(twiceArea) / (2 * std::max(glm::distance(one, other), clearOfPlane))};
}

} // namespace

float SightLine::clarity() const {
    constexpr float plainWidth = 0.5F;    // metres
    constexpr float plainAngle = 0.0175F; // radians
    return width / std::min(plainWidth, plainAngle * (glm::distance(from, to) + stepBack));
}

Vec3 Aperture::centre() const {
    return std::accumulate(corners.begin(), corners.end(), Vec3(0)) / static_cast<float>(corners.size());
}

bool SightLines::keepInFront(std::vector<Vec3>& corners, const Vec3& normal, const Vec3& through) {
    return visibility::keepPositiveSide(corners, m_scratch,
                                        [&](const Vec3& point) { return glm::dot(normal, point - through); });
}

bool SightLines::keepWithin(std::vector<Vec3>& corners, const Plane& plane, std::span<const Vec3> outline,
                            float inset) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec3 inward = glm::normalize(glm::cross(plane.normal, outline[(i + 1) % outline.size()] - outline[i]));
        keepInFront(corners, inward, outline[i] + inward * inset);
    }
    return !corners.empty();
}

// A plane through an edge of one aperture and a corner of the other, with the two on opposite sides, bounds every line
// through both: beyond the second (`side` 1) lines stay on its side, and before the first (`side` -1) on the other.
bool SightLines::keepInShadow(std::vector<Vec3>& corners, const Aperture& first, const Aperture& second, float side) {
    Shadow& shadow = m_shadows[side > 0 ? 0 : 1];
    if (shadow.first != first.corners || shadow.second != second.corners) {
        shadow.first = first.corners;
        shadow.second = second.corners;
        shadow.bounds.clear();
        for (std::size_t edge = 0; edge < second.corners.size(); edge += Tangents::count) {
            shadow.bounds.emplace_back(second.corners, edge, first.corners, -1);
        }
        for (std::size_t edge = 0; edge < first.corners.size(); edge += Tangents::count) {
            shadow.bounds.emplace_back(first.corners, edge, second.corners, 1);
        }
    }
    for (const Tangents& tangents : shadow.bounds) {
        for (unsigned left = tangents.cutting(corners, side); left != 0; left &= left - 1) {
            const int edge = std::countr_zero(left);
            if (!keepInFront(corners, tangents.normal(edge) * side, tangents.through(edge))) {
                return false;
            }
        }
    }
    return true;
}

bool SightLines::extend(const Beam& beam, const Aperture& next, Beam& narrowed) {
    const auto keepBehind = [&](const Plane& plane) {
        return visibility::keepPositiveSide(narrowed.pass.corners, m_scratch,
                                            [&](const Vec3& point) { return -plane.distanceTo(point) - clearOfPlane; });
    };
    const auto inFront = [&](const Vec3& point) { return next.plane.distanceTo(point) - clearOfPlane > 0; };
    if (std::ranges::none_of(beam.source.corners, inFront)) {
        return false; // as for half of all portals, and then nothing need be copied
    }
    narrowed.single = false;
    narrowed.source = beam.source;
    narrowed.pass = next;
    if (!visibility::keepPositiveSide(narrowed.source.corners, m_scratch,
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

bool SightLines::lookFrom(const Vec3& start, std::span<const Aperture* const> later) {
    m_seen = later.back()->corners;
    for (const Aperture* const aperture : later) {
        if (aperture->plane.distanceTo(start) <= 0) {
            return false;
        }
        Vec3 from = aperture->corners.back();
        for (const Vec3& to : aperture->corners) {
            if (aperture != later.back() && !keepInFront(m_seen, glm::cross(to - from, from - start), start)) {
                return false;
            }
            from = to;
        }
    }
    return true;
}

void SightLines::cutOutShadow(Polygons& pieces, const Vec3& start, const Wall& wall) {
    constexpr float seam = 0.005F; // metres by which the shadow is grown, so that no line slips between two walls
    std::array<std::pair<Vec3, Vec3>, 4> bounds; // each an inward normal and a point
    for (std::size_t i = 0; i < wall.corners.size(); ++i) {
        const Vec3& from = wall.corners[i];
        const Vec3 inward = glm::normalize(glm::cross(wall.corners[(i + 1) % 3] - from, from - start));
        bounds[i] = {inward, start - inward * seam};
    }
    bounds.back() = {-wall.plane.normal, wall.corners[0] + wall.plane.normal * seam};

    Polygons lit;
    for (std::vector<Vec3>& piece : pieces) {
        m_seen = piece;
        if (!std::ranges::all_of(bounds,
                                 [&](const auto& bound) { return keepInFront(m_seen, bound.first, bound.second); })) {
            lit.push_back(std::move(piece));
            continue;
        }
        for (const auto& [inward, through] : bounds) {
            if (std::vector<Vec3> outside = piece; keepInFront(outside, -inward, through)) {
                lit.push_back(std::move(outside));
            }
            keepInFront(piece, inward, through);
        }
    }
    pieces = std::move(lit);
}

std::optional<SightLine> SightLines::linePast(const Vec3& start, std::span<const Wall> walls) {
    Polygons pieces{m_seen};
    for (const Wall& wall : walls) {
        if (!pieces.empty() && wall.plane.distanceTo(start) > clearOfPlane) {
            cutOutShadow(pieces, start, wall);
        }
    }
    std::optional<SightLine> widest;
    for (std::vector<Vec3>& piece : pieces) {
        const SightLine line = lineTo(start, std::move(piece));
        widest = widest && widest->width >= line.width ? widest : line;
    }
    return widest;
}

std::optional<SightLine> SightLines::lineFrom(const Vec3& start, std::span<const Aperture* const> later,
                                              std::span<const Wall> walls) {
    return lookFrom(start, later) ? linePast(start, walls) : std::nullopt;
}

bool SightLines::mayHaveLine(const Aperture& source, std::span<const Aperture* const> later) {
    m_seen = later.back()->corners;
    return std::ranges::all_of(later.first(later.size() - 1),
                               [&](const Aperture* between) { return keepInShadow(m_seen, source, *between, 1); });
}

std::optional<SightLine> SightLines::anyLineFrom(const Aperture& source, std::span<const Aperture* const> later,
                                                 std::span<const Wall> walls) {
    constexpr float finestPart = 0.002F; // metres across
    constexpr int mostParts = 20'000;    // only lines that all but graze along a whole doorway come near this
    constexpr int mostStopped = 128;
    int stopped = 0;
    std::deque<Aperture> parts{source};
    for (m_partsTried = 0; m_partsTried < mostParts && !parts.empty(); ++m_partsTried, parts.pop_front()) {
        const Aperture& part = parts.front();
        if (!mayHaveLine(part, later)) {
            continue;
        }
        if (lookFrom(part.centre(), later)) {
            if (const auto line = linePast(part.centre(), walls); line || ++stopped == mostStopped) {
                return line;
            }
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

} // namespace ps::audit
