#include "core/effects/Particle.h"

#include "core/dat/records/Effects.h"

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

} // namespace

Particle::Particle(const dat::ParticleEmitterInfo& info, const Frame& parent, const Vec3& hookOffset, double now,
                   Random& random)
    : m_birth(now), m_parentAtBirth(parent) {
    m_lifespan = random.around(static_cast<float>(info.lifespan), static_cast<float>(info.lifespanSpread));
    m_scale = glm::clamp(drawEnds(info.startScale, info.finalScale, info.scaleSpread, random), 0.1F, 10.0F);
    m_translucency = glm::clamp(
        drawEnds(info.startTranslucency, info.finalTranslucency, info.translucencySpread, random), 0.0F, 1.0F);
    m_offset = parent.directionToParent(hookOffset + drawAcross(info.offset, random));

    const auto draw = [&](const dat::RandomVector& range, int place) {
        const Vec3 vector = drawAlong(range, random);
        return place < localVectors(info.motion) ? parent.directionToParent(vector) : vector;
    };
    m_a = draw(info.a, 0);
    m_b = draw(info.b, 1);
    m_c = draw(info.c, 2);
    if (info.motion == Motion::Explode) {
        m_c = drawBurst(m_c, random);
    } else if (info.motion == Motion::Implode) {
        m_offset *= m_c;
        m_c = m_offset;
    }
}

ParticleLook Particle::lookAt(double now, const dat::ParticleEmitterInfo& info, const Frame& parent) const {
    const auto age = static_cast<float>(std::max(now - m_birth, 0.0));
    const float spent = age < m_lifespan ? age / m_lifespan : 1;
    const auto along = [spent](const Vec2& ends) { return ends.x + (ends.y - ends.x) * spent; };
    const Frame& from = info.followsParent ? parent : m_parentAtBirth;
    return {{from.origin + m_offset + displacement(info, age),
             spins(info.motion) ? from.orientation * turnBy(m_c * age) : Quat(1, 0, 0, 0)},
            along(m_scale),
            1 - along(m_translucency)};
}

Vec3 Particle::displacement(const dat::ParticleEmitterInfo& info, float age) const {
    switch (info.motion) {
    case Motion::LocalVelocity:
    case Motion::GlobalVelocity: return m_a * age;
    case Motion::LocalVelocityGlobalAcceleration:
    case Motion::LocalVelocityGlobalAccelerationSpin:
    case Motion::LocalVelocityLocalAcceleration:
    case Motion::LocalVelocityLocalAccelerationSpin:
    case Motion::GlobalVelocityGlobalAcceleration:
    case Motion::GlobalVelocityGlobalAccelerationSpin: return (m_a + m_b * (age / 2)) * age;
    case Motion::Swarm: return m_a * age + m_c * Vec3(cosine(m_b.x * age), sine(m_b.y * age), cosine(m_b.z * age));
    case Motion::Explode: return (m_b * age + m_c * m_a.x + Vec3(0, 0, m_a.z)) * age;
    case Motion::Implode: return m_c * cosine(m_a.x * age) + m_b * (age * age);
    default: return Vec3(0);
    }
}

} // namespace ps::effects
