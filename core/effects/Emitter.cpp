#include "core/effects/Emitter.h"

#include "core/base/Plausible.h"

#include <algorithm>
#include <queue>

namespace ps::effects {
namespace {

/// A whole number of the rounds in which it makes its particles, so that one without chance keeps its rhythm.
Updates renewalInterval(const EmitterDesign& design) {
    constexpr Updates least = 4096;
    const bool fills = design.birthGap * design.info.maxParticles < design.longestLife;
    const Updates round = fills ? design.longestLife : design.birthGap;
    return (std::max(least, 4 * design.longestLife) / round + 1) * round;
}

} // namespace

Position Anchor::placeOf(std::int32_t part) const {
    if (part < 0 || static_cast<std::size_t>(part) >= parts.size()) {
        return position;
    }
    const Frame& posed = parts[static_cast<std::size_t>(part)];
    return {position.cell, position.frame.toParent(Frame{posed.origin * scale, posed.orientation})};
}

Emitter::Emitter(std::shared_ptr<const EmitterDesign> design, const dat::CreateParticleHook& hook, Updates start,
                 const Anchor& anchor, std::uint64_t seed, std::uint32_t serial)
    : m_design(std::move(design)),
      m_name(hook.emitter),
      m_serial(serial),
      m_part(hook.part),
      m_offset(plausibleOrZero(hook.offset.origin)),
      m_seed(seed),
      m_landblock(anchor.position.landblock()),
      m_updated(start),
      m_nextBirth(start + m_design->birthGap),
      m_renewed(start),
      m_made(m_design->info.initialParticles) {
    const dat::ParticleEmitterInfo& info = m_design->info;
    if (info.totalSeconds > 0) {
        m_end = start + updatesIn(info.totalSeconds);
    }
    if (info.totalParticles == 0) {
        m_nextRenewal = (m_made > 0 ? start : m_nextBirth) + renewalInterval(*m_design);
    }
    const Frame parent = anchor.placeOf(m_part).frame;
    m_lastBirthplace = parent.toParent(m_offset);
    for (Updates key = -m_made; key < 0; ++key) {
        m_particles.emplace_back(info, parent, m_offset, start, chanceFor(key));
    }
}

void Emitter::update(Updates number, const Anchor& anchor) {
    m_updated = number;
    measureFrom(anchor.position.landblock());
    dropDead(number);
    if (m_stopped) {
        return;
    }
    if (number >= m_nextRenewal) {
        renew(number);
    }
    if (number >= m_nextBirth && !isSpent() && hasRoom(sinceRenewal().size())) {
        if (const Frame parent = anchor.placeOf(m_part).frame; isDue(parent)) {
            m_particles.emplace_back(m_design->info, parent, m_offset, number, chanceFor(number));
            countBirth(number, parent);
        }
    }
    m_stopped = isSpent() || number >= m_end;
}

void Emitter::skipTo(Updates last, const Course& course) {
    if (last <= m_updated) {
        return;
    }
    measureFrom(course.at(timeOfUpdate(last)).position.landblock());
    if (!m_stopped) {
        skipBirths(last, course);
        m_stopped = isSpent() || last >= m_end;
    }
    dropDead(last);
    m_updated = last;
}

void Emitter::show(double now, const Anchor& anchor, Particles& particles) const {
    if (m_particles.empty()) {
        return;
    }
    const Position place = anchor.placeOf(m_part);
    const std::size_t first = particles.looks.size();
    const Box bounds = Particle::show(m_particles, *m_design, now, place.frame,
                                      landblockOffset(place.landblock(), m_landblock), particles.looks);
    if (particles.looks.size() > first) {
        particles.groups.push_back({.emitter = m_design->info.id,
                                    .shape = m_design->shape,
                                    .position = {place.cell, {place.frame.toParent(m_offset)}},
                                    .range = m_design->range,
                                    .bounds = bounds,
                                    .first = first,
                                    .count = particles.looks.size() - first,
                                    .id = {.serial = m_serial},
                                    .part = m_part});
    }
}

void Emitter::measureFrom(LandblockId landblock) {
    if (landblock == m_landblock) {
        return;
    }
    const Vec3 offset = landblockOffset(landblock, m_landblock);
    if (!m_design->info.followsParent) {
        for (Particle& particle : m_particles) {
            particle.shift(offset);
        }
    }
    if (m_lastBirthplace) {
        *m_lastBirthplace += offset;
    }
    m_landblock = landblock;
}

void Emitter::dropDead(Updates number) {
    std::erase_if(m_particles, [number](const Particle& particle) { return particle.death() <= number; });
}

std::span<const Particle> Emitter::sinceRenewal() const {
    return {std::ranges::lower_bound(m_particles, m_renewed, {}, &Particle::birth), m_particles.end()};
}

/// Of those that are still to come, of which there must be one by then.
Updates Emitter::lastRenewalBy(Updates number) const {
    return number - (number - m_nextRenewal) % renewalInterval(*m_design);
}

void Emitter::renew(Updates number) {
    m_nextRenewal = lastRenewalBy(number) + renewalInterval(*m_design);
    m_renewed = number;
    m_nextBirth = number;
    m_lastBirthplace.reset();
    m_spacedBirths = m_design->info.lifespanSpread > 0 ? m_design->info.maxParticles - 1 : 0;
}

/// Of those that die by `last`, only the deaths are worked out.
void Emitter::skipBirths(Updates last, const Course& course) {
    const EmitterDesign& design = *m_design;
    const Updates end = std::min(last, m_end);
    const Updates allDead = std::min(last - design.longestLife, end);
    Updates number = allDead >= m_nextRenewal ? lastRenewalBy(allDead) : m_updated + 1;

    std::priority_queue<Updates, std::vector<Updates>, std::greater<>> deaths;
    for (const Particle& particle : sinceRenewal()) {
        deaths.push(particle.death());
    }
    const auto parentNow = [&] { return course.at(timeOfUpdate(number)).placeOf(m_part).frame; };
    const bool byDistance = design.trigger == EmitterDesign::Trigger::Distance;
    while (number <= end && !isSpent()) {
        if (number >= m_nextRenewal) {
            renew(number);
            deaths = {};
        }
        while (!deaths.empty() && deaths.top() <= number) {
            deaths.pop();
        }
        Updates next = number + 1;
        if (number < m_nextBirth) {
            next = m_nextBirth;
        } else if (!hasRoom(deaths.size())) {
            next = deaths.empty() ? never : deaths.top();
        } else if (const Frame parent = byDistance ? parentNow() : Frame(); isDue(parent)) {
            const Updates death = number + Particle::lifeIn(design.info, chanceFor(number));
            if (death > last) {
                m_particles.emplace_back(design.info, parentNow(), m_offset, number, chanceFor(number));
            }
            deaths.push(death);
            countBirth(number, parent);
            next = m_nextBirth;
        } else if (!byDistance || !course.moves) {
            next = never;
        }
        number = std::min(next, m_nextRenewal);
    }
}

/// Once the least time between births has passed. After a renewal, distance counts from where this first asks.
bool Emitter::isDue(const Frame& parent) {
    if (m_design->trigger != EmitterDesign::Trigger::Distance) {
        return m_design->trigger == EmitterDesign::Trigger::Time;
    }
    const Vec3 place = parent.toParent(m_offset);
    m_lastBirthplace = m_lastBirthplace.value_or(place);
    return glm::distance(place, *m_lastBirthplace) > m_design->info.birthInterval;
}

bool Emitter::isSpent() const {
    return m_design->info.totalParticles != 0 && m_made >= m_design->info.totalParticles;
}

void Emitter::countBirth(Updates number, const Frame& parent) {
    const dat::ParticleEmitterInfo& info = m_design->info;
    m_nextBirth = number + m_design->birthGap;
    if (m_spacedBirths > 0) {
        --m_spacedBirths;
        m_nextBirth = std::max(m_nextBirth, number + updatesIn(info.lifespan) / info.maxParticles);
    }
    if (m_design->trigger == EmitterDesign::Trigger::Distance) {
        m_lastBirthplace = parent.toParent(m_offset);
    }
    ++m_made;
}

} // namespace ps::effects
