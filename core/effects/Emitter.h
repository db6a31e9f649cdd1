#pragma once

#include "core/effects/EffectLibrary.h"
#include "core/effects/Particle.h"

namespace ps::effects {

/// Seconds between the game's updates of an object. An emitter's rate depends on it, for each makes one particle at
/// most.
constexpr double updateInterval = 1.0 / 30;

/// The game's updates come a little late, so a time that falls exactly on one has passed.
constexpr bool hasCome(double time, double now) {
    return now + 1e-6 > time;
}

/// Where an object and its parts are.
struct Anchor {
    Position position;
    float scale = 1;
    std::span<const Frame> parts; ///< Relative to the object, before scaling.

    /// The object's own for a part that it lacks.
    Position placeOf(std::int32_t part) const;
};

/// Makes particles and keeps those that live. A value.
class Emitter {
public:
    /// The initial particles are there at once. The design must have a shape.
    Emitter(std::shared_ptr<const EmitterDesign> design, const dat::CreateParticleHook& hook, double now,
            const Anchor& anchor, std::uint64_t seed);

    /// Without `room` it makes no particle this time.
    void update(double now, const Anchor& anchor, bool room = true);

    /// Makes no more, and lets the rest live out their lives.
    void stop() { m_stopped = true; }

    /// Adds those that show at `now`, which may be after the last update, as may `anchor`.
    void show(double now, const Anchor& anchor, Particles& particles) const;

    bool hasEnded() const { return m_stopped && m_particles.empty(); }
    const EmitterDesign& design() const { return *m_design; }
    std::uint32_t name() const { return m_name; } ///< What hooks call it. Zero is no name.
    std::size_t alive() const { return m_particles.size(); }
    std::int64_t made() const { return m_made; }

private:
    bool isDue(double now, const Frame& parent) const;
    bool isSpent() const;
    void makeParticle(double now, const Frame& parent);

    std::shared_ptr<const EmitterDesign> m_design;
    std::uint32_t m_name;
    std::int32_t m_part;
    Vec3 m_offset;
    Random m_random;
    LandblockId m_landblock; ///< Which all places here are measured from.
    double m_start;
    double m_lastBirth;
    Vec3 m_lastBirthplace{0};
    std::int64_t m_made = 0;
    bool m_stopped = false;
    std::vector<Particle> m_particles;
};

} // namespace ps::effects
