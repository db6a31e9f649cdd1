#pragma once

#include "core/effects/EffectLibrary.h"
#include "core/effects/Particle.h"

#include <functional>
#include <optional>

namespace ps::effects {

/// Where an object and its parts are.
struct Anchor {
    Position position;
    float scale = 1;
    std::span<const Frame> parts; ///< Relative to the object, before scaling.

    /// The object's own for a part that it lacks.
    Position placeOf(std::int32_t part) const;
};

/// Where an object is throughout a time that is skipped. It keeps to one landblock.
struct Course {
    std::function<Anchor(double time)> at; ///< What it gives need hold only until the next call.
    bool moves = true;                     ///< If not, emitters that go by distance need not be watched.
};

/// Makes particles and keeps those that live. A value.
///
/// Chance decides each particle by the update that it is born in. Which updates those are depends on all earlier
/// deaths, so every few minutes the emitter is *renewed*: it begins to count afresh, beside the particles that still
/// live. Skipping never has to look further back than that.
class Emitter {
public:
    /// The initial particles are there at once. The design must have a shape.
    Emitter(std::shared_ptr<const EmitterDesign> design, const dat::CreateParticleHook& hook, Updates start,
            const Anchor& anchor, std::uint64_t seed, std::uint32_t serial);

    void update(Updates number, const Anchor& anchor);

    /// As all updates up to and with that one.
    void skipTo(Updates last, const Course& course);

    /// Makes no more, and lets the rest live out their lives.
    void stop() { m_stopped = true; }

    /// Adds those that show at `now`, which may be after the last update, as may `anchor`.
    void show(double now, const Anchor& anchor, Particles& particles) const;

    bool hasEnded() const { return m_stopped && m_particles.empty(); }
    bool isEndless() const { return !m_stopped && m_end == never && m_design->info.totalParticles == 0; }
    const EmitterDesign& design() const { return *m_design; }
    std::uint32_t name() const { return m_name; } ///< What hooks call it. Zero is no name.
    std::uint32_t serial() const { return m_serial; }
    std::int32_t part() const { return m_part; } ///< That it hangs from. Negative is the whole object.
    bool mayGiveBirthIn(Updates number) const { return !m_stopped && number >= std::min(m_nextBirth, m_nextRenewal); }
    std::span<const Particle> particles() const { return m_particles; }
    std::size_t alive() const { return m_particles.size(); }

    /// Unless a total limits them, those of a long time that was skipped are not all counted.
    std::int64_t made() const { return m_made; }

private:
    void measureFrom(LandblockId landblock);
    void dropDead(Updates number);
    std::span<const Particle> sinceRenewal() const;
    Updates lastRenewalBy(Updates number) const;
    void renew(Updates number);
    void skipBirths(Updates last, const Course& course);
    bool hasRoom(std::size_t counted) const { return counted < static_cast<std::size_t>(m_design->info.maxParticles); }
    bool isDue(const Frame& parent);
    bool isSpent() const;
    Random chanceFor(Updates key) const { return Random::keyed(m_seed, static_cast<std::uint64_t>(key)); }
    void countBirth(Updates number, const Frame& parent);

    std::shared_ptr<const EmitterDesign> m_design;
    std::uint32_t m_name;
    std::uint32_t m_serial;
    std::int32_t m_part;
    Vec3 m_offset;
    std::uint64_t m_seed;
    LandblockId m_landblock; ///< Which all places here are measured from.
    Updates m_updated;
    Updates m_end = never; ///< The last in which one may be born.
    Updates m_nextBirth;   ///< At the earliest.
    Updates m_renewed;
    Updates m_nextRenewal = never;
    int m_spacedBirths = 0; ///< How many more are spread over a lifespan, so that a renewal shows as no puff.
    std::optional<Vec3> m_lastBirthplace;
    std::int64_t m_made = 0;
    bool m_stopped = false;
    std::vector<Particle> m_particles; ///< The oldest first.
};

} // namespace ps::effects
