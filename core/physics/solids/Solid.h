#pragma once

#include "core/physics/Tick.h"

namespace ps::physics {

/// Lengths below this count as nothing.
constexpr float tolerance = 0.0002F;

inline float lengthSquared(const Vec3& vector) {
    return glm::dot(vector, vector);
}

/// Zero if the vector is too short to have a direction.
inline Vec3 directionOf(const Vec3& vector) {
    const float length = glm::length(vector);
    return length < tolerance ? Vec3(0) : vector * (1 / length);
}

/// A body's spheres where it is trying to be.
struct Probe {
    std::array<Sphere, 2> spheres;
    int count = 1;
    Vec3 travel{0}; ///< From where the body last stood clear.

    const Sphere& lower() const { return spheres[0]; }
    std::span<const Sphere> used() const { return std::span(spheres).first(count); }
};

/// One sphere cutting into a solid.
struct Bump {
    Vec3 normal{0};        ///< Zero if no way out can be told.
    float climb = 0;       ///< How far the sphere must rise to get over, where that is known.
    bool receding = false; ///< It is moving along or away from every face that it cuts.
    int polygon = -1;      ///< Index in the mesh.
};

/// A body that has sunk into things and is to be backed out until it rests on them.
struct Descent {
    Vec3 path{0};           ///< The way it came, as far as that is not yet undone.
    float remaining = 1;    ///< The share of the whole way that `path` is.
    float leastNormalZ = 0; ///< Steeper surfaces give no rest.

    /// The share of the whole way that is left after backing out by `fraction` of `path`.
    float after(float fraction) const { return (1 - fraction) * remaining; }

    /// Whether that is a retreat, and ends at most `overshoot` of the whole way before the start.
    bool allows(float fraction, float overshoot = 0.1F) const {
        return after(fraction) < remaining && after(fraction) >= -overshoot;
    }
};

/// What a solid does to a Descent.
struct Rest {
    enum class Kind { Misses, Forbids, Holds };

    Kind kind = Kind::Misses;
    Vec3 offset{0};
    float remaining = 0;
    Contact contact;
    int polygon = -1;
};

/// Something in the way, placed in the space of the move. It answers questions of geometry and decides nothing.
class Solid {
public:
    virtual ~Solid() = default;

    virtual bool overlaps(const Probe& probe) const = 0;
    virtual std::optional<Bump> bump(const Sphere& sphere, const Vec3& travel) const = 0;
    virtual Rest rest(const Probe& probe, const Descent& descent) const = 0;

    /// Whether the lower sphere has sunk into a floor that is well under it, not just at its rim.
    virtual bool underlies(const Probe& probe, float leastNormalZ) const = 0;
};

} // namespace ps::physics
