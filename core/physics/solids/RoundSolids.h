#pragma once

#include "core/physics/solids/Solid.h"

namespace ps::physics {

class SphereSolid final : public Solid {
public:
    explicit SphereSolid(const Sphere& sphere) : m_sphere(sphere) {}

    bool overlaps(const Probe& probe) const override;
    std::optional<Bump> bump(const Sphere& sphere, const Vec3& travel) const override;
    Rest rest(const Probe& probe, const Descent& descent) const override;
    bool underlies(const Probe& probe, float /*leastNormalZ*/) const override { return overlaps(probe); }

private:
    bool cuts(const Sphere& sphere) const;

    Sphere m_sphere;
};

/// An upright cylinder. As in the game, a sphere meets it as if its rims were square.
class CylinderSolid final : public Solid {
public:
    CylinderSolid(const Vec3& base, float radius, float height) : m_base(base), m_radius(radius), m_height(height) {}

    bool overlaps(const Probe& probe) const override;
    std::optional<Bump> bump(const Sphere& sphere, const Vec3& travel) const override;
    Rest rest(const Probe& probe, const Descent& descent) const override;
    bool underlies(const Probe& probe, float /*leastNormalZ*/) const override { return overlaps(probe); }

private:
    bool inColumn(const Vec3& centre, float radius) const;
    bool cuts(const Sphere& sphere) const;
    float riseToTop(const Sphere& sphere) const { return m_base.z + m_height + sphere.radius - sphere.centre.z; }

    Vec3 m_base;
    float m_radius;
    float m_height;
};

} // namespace ps::physics
