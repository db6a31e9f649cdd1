#include "core/effects/Particle.h"

#include "core/effects/EffectLibrary.h"
#include "core/world/Model.h"

#include <algorithm>

namespace ps::effects {
namespace {

using Motion = dat::ParticleMotion;

constexpr float turnsInRadian = std::numbers::inv_pi_v<float> / 2;

float cosineOfTurns(float turns) {
    const Vec2 half = halfAngleOf(turns);
    return 1 - 2 * half.y * half.y;
}

float sineOfTurns(float turns) {
    const Vec2 half = halfAngleOf(turns);
    return 2 * half.x * half.y;
}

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
    : m_birth(birth) {
    const float lifespan = drawLifespan(info, chance);
    m_death = birth + updatesIn(lifespan);
    m_agingRate = lifespan > 1e-6F ? 1 / lifespan : std::numeric_limits<float>::infinity();
    const Vec2 scale = glm::clamp(drawEnds(info.startScale, info.finalScale, info.scaleSpread, chance), 0.1F, 10.0F);
    m_translucency = glm::clamp(
        drawEnds(info.startTranslucency, info.finalTranslucency, info.translucencySpread, chance), 0.0F, 1.0F);
    Vec3 start = parent.directionToParent(hookOffset + drawAcross(info.offset, chance));
    const Quat orientation = info.followsParent ? Frame().orientation : parent.orientation;
    m_orientation = lanesOf(orientation);

    const auto draw = [&](const dat::RandomVector& range, int place) {
        const Vec3 vector = drawAlong(range, chance);
        return place < localVectors(info.motion) ? parent.directionToParent(vector) : vector;
    };
    const Vec3 a = draw(info.a, 0);
    const Vec3 b = draw(info.b, 1);
    const Vec3 c = draw(info.c, 2);
    Vec3 velocity(0);
    switch (info.motion) {
    case Motion::LocalVelocity:
    case Motion::GlobalVelocity: velocity = a; break;
    case Motion::LocalVelocityGlobalAcceleration:
    case Motion::LocalVelocityGlobalAccelerationSpin:
    case Motion::LocalVelocityLocalAcceleration:
    case Motion::LocalVelocityLocalAccelerationSpin:
    case Motion::GlobalVelocityGlobalAcceleration:
    case Motion::GlobalVelocityGlobalAccelerationSpin:
        velocity = a;
        m_halfAcceleration = lanesOf(b / 2.0F);
        if (const float radians = glm::length(c); radians > 0) {
            m_amplitude = lanesOf(orientation * Quat(0, c / radians));
            m_frequency.x = radians * turnsInRadian;
        }
        break;
    case Motion::Swarm:
        velocity = a;
        m_frequency = b * turnsInRadian;
        m_amplitude = lanesOf(c);
        break;
    case Motion::Explode:
        velocity = drawBurst(c, chance) * a.x + Vec3(0, 0, a.z);
        m_halfAcceleration = lanesOf(b);
        break;
    case Motion::Implode:
        start *= c;
        m_halfAcceleration = lanesOf(b);
        m_frequency = a * turnsInRadian;
        m_amplitude = lanesOf(start);
        break;
    default: break;
    }
    m_start = lanesOf(info.followsParent ? start : start + parent.origin, scale.x);
    m_velocity = lanesOf(velocity, (scale.y - scale.x) * m_agingRate);
}

Updates Particle::lifeIn(const dat::ParticleEmitterInfo& info, Random chance) {
    return updatesIn(drawLifespan(info, chance));
}

Box Particle::show(std::span<const Particle> particles, const EmitterDesign& design, double now, const Frame& parent,
                   const Vec3& offset, std::vector<ParticleLook>& looks) {
    const Motion motion = design.info.motion;
    const bool spinning = spins(motion) && !alwaysFacesViewer(design);
    const bool follows = design.info.followsParent;
    const ParentFrame followed(parent);
    const Lanes base = lanesOf(follows ? parent.origin : offset);
    Lanes least = lanesOf(Box().min);
    Lanes most = lanesOf(Box().max);
    for (const Particle& particle : particles) {
        const float age = std::max(static_cast<float>(now - timeOfUpdate(particle.m_birth)), 0.0F);
        const float spent = age * particle.m_agingRate;
        const Vec2& ends = particle.m_translucency;
        const float opacity = 1 - (ends.x + (ends.y - ends.x) * spent);
        if (!(spent < 1 && opacity > 0)) {
            continue;
        }
        Lanes placeAndScale = base + particle.m_start + (particle.m_velocity + particle.m_halfAcceleration * age) * age;
        Lanes turn{0, 0, 0, 1};
        if (spinning) {
            const Vec2 half = halfAngleOf(particle.m_frequency.x * age);
            turn = particle.m_orientation * half.x + particle.m_amplitude * half.y;
            turn = follows ? followed.turn(turn) : turn;
        } else if (motion == Motion::Swarm) {
            const Vec3 turns = particle.m_frequency * age;
            placeAndScale +=
                particle.m_amplitude * Lanes{cosineOfTurns(turns.x), sineOfTurns(turns.y), cosineOfTurns(turns.z), 0};
        } else if (motion == Motion::Implode) {
            placeAndScale += particle.m_amplitude * cosineOfTurns(particle.m_frequency.x * age);
        }
        least = lesserOf(placeAndScale, least);
        most = greaterOf(placeAndScale, most);
        ParticleLook& look = looks.emplace_back();
        look.frame.origin = toVec3(placeAndScale);
        look.frame.orientation = toQuat(turn);
        look.scale = placeAndScale[3];
        look.opacity = opacity;
    }
    return Box{toVec3(least), toVec3(most)}.grownBy(design.radius * most[3]);
}

} // namespace ps::effects
