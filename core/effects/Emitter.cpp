#include "core/effects/Emitter.h"

#include "core/base/Plausible.h"

namespace ps::effects {

Position Anchor::placeOf(std::int32_t part) const {
    if (part < 0 || static_cast<std::size_t>(part) >= parts.size()) {
        return position;
    }
    const Frame& posed = parts[static_cast<std::size_t>(part)];
    return {position.cell, position.frame.toParent(Frame{posed.origin * scale, posed.orientation})};
}

Emitter::Emitter(std::shared_ptr<const EmitterDesign> design, const dat::CreateParticleHook& hook, double now,
                 const Anchor& anchor, std::uint64_t seed)
    : m_design(std::move(design)),
      m_name(hook.emitter),
      m_part(hook.part),
      m_offset(plausibleOrZero(hook.offset.origin)),
      m_random(seed),
      m_landblock(anchor.position.landblock()),
      m_start(now),
      m_lastBirth(now) {
    const Frame parent = anchor.placeOf(m_part).frame;
    m_lastBirthplace = parent.toParent(m_offset);
    for (int i = 0; i < m_design->info.initialParticles; ++i) {
        makeParticle(now, parent);
    }
}

void Emitter::update(double now, const Anchor& anchor, bool room) {
    if (const LandblockId landblock = anchor.position.landblock(); landblock != m_landblock) {
        const Vec3 offset = landblockOffset(landblock, m_landblock);
        for (Particle& particle : m_particles) {
            particle.shift(offset);
        }
        m_lastBirthplace += offset;
        m_landblock = landblock;
    }
    std::erase_if(m_particles, [now](const Particle& particle) { return !particle.isAlive(now); });
    if (m_stopped) {
        return;
    }
    const dat::ParticleEmitterInfo& info = m_design->info;
    if (room && !isSpent() && m_particles.size() < static_cast<std::size_t>(info.maxParticles)) {
        if (const Frame parent = anchor.placeOf(m_part).frame; isDue(now, parent)) {
            makeParticle(now, parent);
        }
    }
    m_stopped = isSpent() || (info.totalSeconds > 0 && hasCome(m_start + info.totalSeconds, now));
}

void Emitter::show(double now, const Anchor& anchor, Particles& particles) const {
    const Position place = anchor.placeOf(m_part);
    const Frame parent{place.originIn(m_landblock), place.frame.orientation};
    const Vec3 offset = landblockOffset(place.landblock(), m_landblock);
    const std::size_t first = particles.looks.size();
    Box bounds;
    for (const Particle& particle : m_particles) {
        ParticleLook look = particle.lookAt(now, m_design->info, parent);
        if (particle.isAlive(now) && look.opacity > 0) {
            look.frame.origin += offset;
            bounds.extend(Box{look.frame.origin, look.frame.origin}.grownBy(m_design->radius * look.scale));
            particles.looks.push_back(look);
        }
    }
    if (particles.looks.size() > first) {
        particles.groups.push_back({.emitter = m_design->info.id,
                                    .shape = m_design->shape,
                                    .position = {place.cell, {place.frame.toParent(m_offset)}},
                                    .range = m_design->range,
                                    .bounds = bounds,
                                    .first = first,
                                    .count = particles.looks.size() - first});
    }
}

bool Emitter::isDue(double now, const Frame& parent) const {
    const dat::ParticleEmitterInfo& info = m_design->info;
    // The game reads the kind as flags.
    const auto is = [&info](dat::EmitterKind kind) {
        return (static_cast<std::uint32_t>(info.kind) & static_cast<std::uint32_t>(kind)) != 0;
    };
    if (is(dat::EmitterKind::PerSecond)) {
        return now > m_lastBirth && hasCome(m_lastBirth + info.birthInterval, now);
    }
    return is(dat::EmitterKind::PerMetre) &&
           glm::distance(parent.toParent(m_offset), m_lastBirthplace) > info.birthInterval;
}

bool Emitter::isSpent() const {
    return m_design->info.totalParticles != 0 && m_made >= m_design->info.totalParticles;
}

void Emitter::makeParticle(double now, const Frame& parent) {
    m_particles.emplace_back(m_design->info, parent, m_offset, now, m_random);
    m_lastBirth = now;
    m_lastBirthplace = parent.toParent(m_offset);
    ++m_made;
}

} // namespace ps::effects
