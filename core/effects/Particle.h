#pragma once

#include "core/effects/Arithmetic.h"
#include "core/effects/Looks.h"

namespace ps::dat {
struct ParticleEmitterInfo;
}

namespace ps::effects {

/// All that chance decides of a particle. The rest follows from its age.
class Particle {
public:
    /// `parent` is the frame of the part or object that the emitter hangs from, and `hookOffset` is in that frame.
    Particle(const dat::ParticleEmitterInfo& info, const Frame& parent, const Vec3& hookOffset, double now,
             Random& random);

    bool isAlive(double now) const { return now - m_birth < m_lifespan; }

    /// `parent` is the same frame as it is at `now`.
    ParticleLook lookAt(double now, const dat::ParticleEmitterInfo& info, const Frame& parent) const;

    /// For when its emitter measures from another landblock.
    void shift(const Vec3& offset) { m_parentAtBirth.origin += offset; }

private:
    Vec3 displacement(const dat::ParticleEmitterInfo& info, float age) const;

    double m_birth;
    float m_lifespan = 0;
    Frame m_parentAtBirth;
    Vec3 m_offset{0};
    Vec3 m_a{0};
    Vec3 m_b{0};
    Vec3 m_c{0};
    Vec2 m_scale{1}; ///< At birth and at death, as is the next.
    Vec2 m_translucency{0};
};

} // namespace ps::effects
