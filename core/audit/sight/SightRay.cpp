#include "core/audit/sight/SightRay.h"

namespace ps::audit {
namespace {

bool apertureHolds(const Aperture& aperture, const Vec3& point) {
    Vec3 from = aperture.corners.back();
    for (const Vec3& to : aperture.corners) {
        if (glm::dot(glm::cross(to - from, point - from), aperture.plane.normal) <= 0) {
            return false;
        }
        from = to;
    }
    return true;
}

std::optional<Sighting> followRay(const SightGraph& graph, std::size_t source, std::size_t target, const Vec3& start,
                                  const Vec3& aim) {
    constexpr float leastStep = 0.01F; // metres
    const Vec3 ahead = glm::normalize(aim - start);
    Sighting sighting;
    float gone = 0;
    for (std::size_t place = source; place != target;) {
        const Opening* passed = nullptr;
        float nearest = glm::distance(start, aim) + leastStep;
        for (const std::size_t index : graph.outOf(place)) {
            const Opening& opening = graph.openings()[index];
            const float closing = -glm::dot(opening.aperture.plane.normal, ahead);
            const float along = closing > 0.001F ? opening.aperture.plane.distanceTo(start) / closing : 0;
            if (along > gone + leastStep && along < nearest && apertureHolds(opening.aperture, start + ahead * along)) {
                passed = &opening;
                nearest = along;
            }
        }
        if (passed == nullptr || passed->to == source) {
            return std::nullopt;
        }
        gone = nearest;
        place = passed->to;
        sighting.line.to = start + ahead * gone;
        sighting.line.from = sighting.path.empty() ? sighting.line.to : sighting.line.from;
        sighting.path.push_back(graph.idOf(place));
    }
    return sighting;
}

} // namespace

std::optional<Sighting> castRays(const SightGraph& graph, std::size_t cell, std::size_t opening) {
    // As shares of the cell's size. They are uneven, so that on a grid no line runs through the cells' edges.
    constexpr std::array<Vec3, 5> offsets{{{0.071F, -0.043F, 0.029F},
                                           {0.41F, 0.37F, -0.13F},
                                           {-0.39F, 0.43F, 0.17F},
                                           {-0.42F, -0.38F, -0.11F},
                                           {0.36F, -0.44F, 0.19F}}};
    const Box& bounds = graph.block().cells[cell].bounds;
    const Opening& last = graph.openings()[opening];
    const Vec3 aim = last.aperture.centre();
    for (const Vec3& offset : offsets) {
        const Vec3 start = bounds.centre() + bounds.size() * offset;
        if (last.aperture.plane.distanceTo(start) <= 0) {
            continue;
        }
        if (auto sighting = followRay(graph, cell, last.to, start, aim)) {
            return sighting;
        }
    }
    return std::nullopt;
}

} // namespace ps::audit
