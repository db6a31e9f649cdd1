#include "core/physics/solids/RoundSolids.h"

#include <cmath>

namespace ps::physics {

bool SphereSolid::cuts(const Sphere& sphere) const {
    const float reach = m_sphere.radius + sphere.radius - tolerance;
    return lengthSquared(sphere.centre - m_sphere.centre) <= reach * reach;
}

bool SphereSolid::overlaps(const Probe& probe) const {
    return std::ranges::any_of(probe.used(), [this](const Sphere& sphere) { return cuts(sphere); });
}

std::optional<Bump> SphereSolid::bump(const Sphere& sphere, const Vec3& travel) const {
    if (!cuts(sphere)) {
        return std::nullopt;
    }
    const Vec3 away = sphere.centre - m_sphere.centre;
    return Bump{directionOf(away - travel), m_sphere.radius + sphere.radius - away.z};
}

Rest SphereSolid::rest(const Probe& probe, const Descent& descent) const {
    if (!overlaps(probe)) {
        return {};
    }
    // Where the path, followed backwards, leaves the sphere of both radii.
    const Vec3 away = probe.lower().centre - m_sphere.centre;
    const float reach = m_sphere.radius + probe.lower().radius;
    const float pathSquared = lengthSquared(descent.path);
    const float along = glm::dot(descent.path, away);
    const float discriminant = along * along - (lengthSquared(away) - reach * reach) * pathSquared;
    if (pathSquared < tolerance || discriminant < 0) {
        return {Rest::Kind::Forbids};
    }
    const float fraction = (along + std::sqrt(discriminant)) / pathSquared;
    if (!descent.allows(fraction)) {
        return {Rest::Kind::Forbids};
    }
    const Vec3 offset = -descent.path * fraction;
    const Vec3 normal = (away + offset) / reach;
    if (normal.z <= descent.leastNormalZ) {
        return {};
    }
    const Plane tangent{normal, -glm::dot(normal, m_sphere.centre + normal * m_sphere.radius)};
    return {Rest::Kind::Holds, offset, descent.after(fraction), {tangent, Contact::Kind::Rounded}};
}

bool CylinderSolid::inColumn(const Vec3& centre, float radius) const {
    const Vec2 away(centre - m_base);
    const float reach = m_radius + radius - tolerance;
    return glm::dot(away, away) <= reach * reach;
}

bool CylinderSolid::cuts(const Sphere& sphere) const {
    const float fromMiddle = std::abs(m_base.z + m_height / 2 - sphere.centre.z);
    return inColumn(sphere.centre, sphere.radius) && fromMiddle <= m_height / 2 + sphere.radius - tolerance;
}

bool CylinderSolid::overlaps(const Probe& probe) const {
    return std::ranges::any_of(probe.used(), [this](const Sphere& sphere) { return cuts(sphere); });
}

std::optional<Bump> CylinderSolid::bump(const Sphere& sphere, const Vec3& travel) const {
    if (!cuts(sphere)) {
        return std::nullopt;
    }
    const Vec3 before = sphere.centre - travel;
    const Vec3 throughEnd(0, 0, travel.z <= 0 ? 1 : -1);
    const Vec3 throughSide = directionOf(Vec3(Vec2(before - m_base), 0));
    return Bump{inColumn(before, sphere.radius) ? throughEnd : throughSide, riseToTop(sphere)};
}

Rest CylinderSolid::rest(const Probe& probe, const Descent& descent) const {
    if (!overlaps(probe)) {
        return {};
    }
    if (std::abs(descent.path.z) < tolerance) {
        return {Rest::Kind::Forbids};
    }
    const float fraction = riseToTop(probe.lower()) / -descent.path.z;
    const Vec3 offset = -descent.path * fraction;
    if (!inColumn(probe.lower().centre + offset, probe.lower().radius)) {
        return {};
    }
    if (!descent.allows(fraction)) {
        return {Rest::Kind::Forbids};
    }
    const Plane top{{0, 0, 1}, -(m_base.z + m_height)};
    return {Rest::Kind::Holds, offset, descent.after(fraction), {top, Contact::Kind::Rounded}};
}

} // namespace ps::physics
