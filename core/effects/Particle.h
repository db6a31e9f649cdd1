#pragma once

#include "core/base/Lanes.h"
#include "core/effects/Arithmetic.h"
#include "core/effects/Looks.h"
#include "core/effects/Updates.h"

namespace ps::dat {
struct ParticleEmitterInfo;
}

namespace ps::effects {

struct EmitterDesign;

/// All that chance decides of a particle. The rest follows from its age.
class Particle {
public:
    /// `parent` is the frame of the part or object that the emitter hangs from, and `hookOffset` is in that frame.
    Particle(const dat::ParticleEmitterInfo& info, const Frame& parent, const Vec3& hookOffset, Updates birth,
             Random chance);

    /// From birth to death, of the one that would be made with that chance.
    static Updates lifeIn(const dat::ParticleEmitterInfo& info, Random chance);

    /// Adds those of one emitter that show at `now`, and gives the bounds of their meshes. `parent` is the same frame
    /// as it is by then, and `offset` leads from its landblock to theirs.
    static Box show(std::span<const Particle> particles, const EmitterDesign& design, double now, const Frame& parent,
                    const Vec3& offset, std::vector<ParticleLook>& looks);

    Updates birth() const { return m_birth; }
    Updates death() const { return m_death; } ///< The first update that it does not outlive.

    /// For when its emitter measures from another landblock. Not for one that follows its parent.
    void shift(const Vec3& offset) { m_start += lanesOf(offset); }

private:
    // Every motion is a parabola, whose fourth lane is the scale. Some add a wave or a spin.
    Lanes m_start{}; ///< From its parent, if it follows that.
    Lanes m_velocity{};
    Lanes m_halfAcceleration{};
    Lanes m_amplitude{};   ///< Of the wave. For a spin, its orientation after half a turn.
    Lanes m_orientation{}; ///< At birth; relative to its parent, if it follows that.
    Vec3 m_frequency{0};   ///< Turns a second, of the wave along each axis; or of the spin, as X.

    float m_agingRate = 0;  ///< Of its lifespan, a second.
    Vec2 m_translucency{0}; ///< At birth and at death.
    Updates m_birth;
    Updates m_death = 0;
};

} // namespace ps::effects
