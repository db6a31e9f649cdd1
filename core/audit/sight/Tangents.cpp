#include "core/audit/sight/Tangents.h"

namespace ps::audit {

Tangents::Tangents(std::span<const Vec3> outline, std::size_t first, std::span<const Vec3> others, float side) {
    const FourVectors from = FourVectors::along(outline, first, 0);
    const FourVectors edge = FourVectors::along(outline, first, 1) - from;
    const Lanes shortest = edge.dot(edge) * clearOfPlane * clearOfPlane;
    const Lanes zero{};

    // The plane swings out to each corner that is on its wrong side.
    FourVectors normal;
    Lanes wanted = zero - 1.0F; // below zero until it has a direction
    for (const Vec3& other : others) {
        const FourVectors way = FourVectors::of(other) - from;
        const FourVectors candidate = way.cross(edge);
        const Lanes swing = whereLess(shortest, candidate.dot(candidate), side * normal.dot(way) + wanted, zero);
        normal = {whereLess(swing, zero, candidate.x, normal.x), whereLess(swing, zero, candidate.y, normal.y),
                  whereLess(swing, zero, candidate.z, normal.z)};
        wanted = whereLess(swing, zero, zero, wanted);
    }
    Lanes deepest{};
    for (const Vec3& other : others) {
        deepest = lesserOf(side * normal.dot(FourVectors::of(other) - from), deepest);
    }
    const Lanes slackSquared = normal.dot(normal) * (clearOfPlane * clearOfPlane);
    m_from = from;
    m_normal = normal;
    m_found = lanesLess(zero, slackSquared) &
              ~(lanesLess(shortest, zero + 1e-12F) | lanesLess(slackSquared, deepest * deepest));
}

unsigned Tangents::cutting(std::span<const Vec3> corners, float side) const {
    Lanes least{};
    Lanes most{};
    for (const Vec3& corner : corners) {
        const Lanes distance = side * m_normal.dot(FourVectors::of(corner) - m_from);
        least = lesserOf(distance, least);
        most = greaterOf(distance, most);
    }
    return m_found & (lanesLess(least, Lanes{}) | ~lanesLess(Lanes{}, most));
}

} // namespace ps::audit
