#include "core/effects/Particle.h"

#include "core/effects/EffectLibrary.h"
#include "core/world/Model.h"

#include <algorithm>

namespace ps::effects {
namespace {

using Motion = dat::ParticleMotion;

/// How many of the vectors A, B and C, in that order, turn with the parent at birth.
int localVectors(Motion motion) {
    switch (motion) {
    case Motion::LocalVelocity:
    case Motion::LocalVelocityGlobalAcceleration:
    case Motion::LocalVelocityGlobalAccelerationSpin:
    case Motion::Swarm: return 1;
    case Motion::LocalVelocityLocalAcceleration: return 2;
    case Motion::LocalVelocityLocalAccelerationSpin: return 3;
    default: return 0;
    }
}

bool spins(Motion motion) {
    return motion == Motion::LocalVelocityGlobalAccelerationSpin ||
           motion == Motion::LocalVelocityLocalAccelerationSpin ||
           motion == Motion::GlobalVelocityGlobalAccelerationSpin;
}

/// Then its spin cannot be seen.
bool alwaysFacesViewer(const EmitterDesign& design) {
    return design.shape && std::ranges::all_of(design.shape->levels, [](const world::DetailLevel& level) {
               return !level.mesh || level.mode == 2;
           });
}

Vec3 unitOrZero(const Vec3& vector) {
    const float length = glm::length(vector);
    return length < 0.0002F ? Vec3(0) : vector / length;
}

Vec3 drawAlong(const dat::RandomVector& range, Random& random) {
    return range.direction * random.between(range.least, range.most);
}

/// Without a direction to be across, it may point anywhere.
Vec3 drawAcross(const dat::RandomVector& range, Random& random) {
    Vec3 any(0);
    for (int axis = 0; axis < 3; ++axis) {
        any[axis] = random.between(-1, 1);
    }
    return unitOrZero(any - range.direction * glm::dot(any, range.direction)) * random.between(range.least, range.most);
}

/// A unit vector that favours the axes by `weights`, so that a burst can be a ring.
Vec3 drawBurst(const Vec3& weights, Random& random) {
    constexpr float halfTurn = std::numbers::pi_v<float>;
    const float around = random.between(-halfTurn, halfTurn);
    const float upward = random.between(-halfTurn, halfTurn);
    return unitOrZero(weights * Vec3(Vec2(cosine(around), sine(around)) * cosine(upward), sine(upward)));
}

Vec2 drawEnds(float start, float end, float spread, Random& random) {
    const float first = random.around(start, spread);
    return {first, random.around(end, spread)};
}

float drawLifespan(const dat::ParticleEmitterInfo& info, Random& random) {
    return random.around(static_cast<float>(info.lifespan), static_cast<float>(info.lifespanSpread));
}

} // namespace

Particle::Particle(const dat::ParticleEmitterInfo& info, const Frame& parent, const Vec3& hookOffset, Updates birth,
                   Random chance)
    : m_birth(birth), m_parentAtBirth(parent.orientation) {
    const float lifespan = drawLifespan(info, chance);
    m_death = birth + updatesIn(lifespan);
    m_agingRate = lifespan > 1e-6F ? 1 / lifespan : std::numeric_limits<float>::infinity();
    m_scale = glm::clamp(drawEnds(info.startScale, info.finalScale, info.scaleSpread, chance), 0.1F, 10.0F);
    m_translucency = glm::clamp(
        drawEnds(info.startTranslucency, info.finalTranslucency, info.translucencySpread, chance), 0.0F, 1.0F);
    m_start = parent.directionToParent(hookOffset + drawAcross(info.offset, chance));

    const auto draw = [&](const dat::RandomVector& range, int place) {
        const Vec3 vector = drawAlong(range, chance);
        return place < localVectors(info.motion) ? parent.directionToParent(vector) : vector;
    };
    const Vec3 a = draw(info.a, 0);
    const Vec3 b = draw(info.b, 1);
    const Vec3 c = draw(info.c, 2);
    switch (info.motion) {
    case Motion::LocalVelocity:
    case Motion::GlobalVelocity: m_velocity = a; break;
    case Motion::LocalVelocityGlobalAcceleration:
    case Motion::LocalVelocityGlobalAccelerationSpin:
    case Motion::LocalVelocityLocalAcceleration:
    case Motion::LocalVelocityLocalAccelerationSpin:
    case Motion::GlobalVelocityGlobalAcceleration:
    case Motion::GlobalVelocityGlobalAccelerationSpin:
        m_velocity = a;
        m_halfAcceleration = b / 2.0F;
        m_frequency = c;
        break;
    case Motion::Swarm:
        m_velocity = a;
        m_frequency = b;
        m_amplitude = c;
        break;
    case Motion::Explode:
        m_velocity = drawBurst(c, chance) * a.x + Vec3(0, 0, a.z);
        m_halfAcceleration = b;
        break;
    case Motion::Implode:
        m_start *= c;
        m_halfAcceleration = b;
        m_frequency = a;
        m_amplitude = m_start;
        break;
    default: break;
    }
    if (!info.followsParent) {
        m_start += parent.origin;
    }
}

Updates Particle::lifeIn(const dat::ParticleEmitterInfo& info, Random chance) {
    return updatesIn(drawLifespan(info, chance));
}

Box Particle::show(std::span<const Particle> particles, const EmitterDesign& design, double now, const Frame& parent,
                   const Vec3& offset, std::vector<ParticleLook>& looks) {
    const Motion motion = design.info.motion;
    const bool spinning = spins(motion) && !alwaysFacesViewer(design);
    const bool follows = design.info.followsParent;
    const Vec3 base = follows ? parent.origin : offset;
    Box bounds;
    float largest = 0;
    for (const Particle& particle : particles) {
        const float age = std::max(static_cast<float>(now - timeOfUpdate(particle.m_birth)), 0.0F);
        const float spent = age * particle.m_agingRate;
        const auto along = [spent](const Vec2& ends) { return ends.x + (ends.y - ends.x) * spent; };
        const float opacity = 1 - along(particle.m_translucency);
        if (!(spent < 1 && opacity > 0)) {
            continue;
        }
        Frame frame{base + particle.m_start + (particle.m_velocity + particle.m_halfAcceleration * age) * age};
        const Vec3 phase = particle.m_frequency * age;
        if (spinning) {
            frame.orientation = (follows ? parent.orientation : particle.m_parentAtBirth) * turnBy(phase);
        } else if (motion == Motion::Swarm) {
            frame.origin += particle.m_amplitude * Vec3(cosine(phase.x), sine(phase.y), cosine(phase.z));
        } else if (motion == Motion::Implode) {
            frame.origin += particle.m_amplitude * cosine(phase.x);
        }
        const float scale = along(particle.m_scale);
        bounds.extend(frame.origin);
        largest = std::max(largest, scale);
        looks.push_back({frame, scale, opacity});
    }
    return bounds.grownBy(design.radius * largest);
}

} // namespace ps::effects
