#include "core/audit/sight/Tangents.h"

#include <array>

namespace ps::audit {

Tangents::Tangents(std::span<const Vec3> outline, std::size_t first, std::span<const Vec3> others, float side) {
    // Edges beyond the outline's last have no length.
    const auto corner = [&](std::size_t step) -> const Vec3& {
        return outline[first + step == 0 ? outline.size() - 1 : std::min(first + step, outline.size()) - 1];
    };
    const auto vectorsOf = [](const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
        return Vectors{Lanes{a.x, b.x, c.x, d.x}, Lanes{a.y, b.y, c.y, d.y}, Lanes{a.z, b.z, c.z, d.z}};
    };
    const Vectors from = vectorsOf(corner(0), corner(1), corner(2), corner(3));
    const Vectors to = vectorsOf(corner(1), corner(2), corner(3), corner(4));
    const Vectors edge{to.x - from.x, to.y - from.y, to.z - from.z};
    const Lanes shortest = edge.dot(edge) * clearOfPlane * clearOfPlane;
    const Lanes zero{};

    // The plane swings out to each corner that is on its wrong side.
    Vectors normal;
    Lanes wanted = zero - 1.0F; // below zero until it has a direction
    for (const Vec3& other : others) {
        const Vectors way = from.towards(other);
        const Vectors candidate = way.cross(edge);
        const Lanes swing = whereLess(shortest, candidate.dot(candidate), side * normal.dot(way) + wanted, zero);
        normal = {whereLess(swing, zero, candidate.x, normal.x), whereLess(swing, zero, candidate.y, normal.y),
                  whereLess(swing, zero, candidate.z, normal.z)};
        wanted = whereLess(swing, zero, zero, wanted);
    }
    Lanes deepest{};
    for (const Vec3& other : others) {
        deepest = lesserOf(side * normal.dot(from.towards(other)), deepest);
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
        const Lanes distance = side * m_normal.dot(m_from.towards(corner));
        least = lesserOf(distance, least);
        most = greaterOf(distance, most);
    }
    return m_found & (lanesLess(least, Lanes{}) | ~lanesLess(Lanes{}, most));
}

} // namespace ps::audit
