#include "core/physics/sweep/Stride.h"

#include "core/physics/solids/MeshSolid.h"
#include "core/physics/sweep/Fitting.h"

#include <utility>

namespace ps::physics {
namespace {

/// How far up or down a body on too steep a slope follows it.
constexpr float slippingStep = 0.04F;

class Stride final : public CollisionQuery {
public:
    Stride(MovingBody& moving, bool stopsAtLedges)
        : m_moving(moving),
          m_guardsLedges(stopsAtLedges && moving.grounded),
          m_leastNormalZ(moving.grounded ? walkableNormalZ : landingNormalZ),
          m_stepDown(moving.shape(), moving.grounded ? moving.shape().stepDown : slippingStep) {}

    bool run();

    Verdict meet(const Ground& ground) override { return keepAboveTerrain(m_moving, ground); }
    Verdict meet(const Solid& solid, const Source& source) override;

private:
    /// A face that the body overlaps while it moves away. It is dealt with only if nothing else is in the way.
    struct Graze {
        Vec3 normal;
        bool low;
    };

    Verdict climbOrSlide(const Vec3& normal);
    Verdict slide(const Vec3& normal);
    bool stepDownOnce();
    bool followFloor();
    std::optional<Verdict> meetDrop();
    void turnFromSlope(const Vec3& slopeNormal);
    Verdict turnFromEdge(const Footing& footing, const Sphere& sphere);
    void backOff();

    MovingBody& m_moving;
    bool m_guardsLedges;
    float m_leastNormalZ;
    StepDown m_stepDown;
    std::optional<Graze> m_graze;
    Spot m_fallback; ///< Where the body goes back to when no floor will have it.
};

bool Stride::run() {
    constexpr int attempts = 3;
    Verdict verdict = Verdict::Moved;
    for (int attempt = 0; attempt < attempts && verdict != Verdict::Blocked; ++attempt) {
        verdict = m_moving.survey(*this, attempts);
        const std::optional<Graze> graze = std::exchange(m_graze, std::nullopt);
        if (verdict != Verdict::Clear) {
            continue;
        }
        if (graze) {
            verdict = graze->low ? climbOrSlide(-graze->normal) : slide(-graze->normal);
            continue;
        }
        const std::optional<Verdict> setback = m_moving.contact || followFloor() ? std::nullopt : meetDrop();
        if (!setback) {
            return true;
        }
        verdict = *setback;
    }
    return verdict == Verdict::Clear;
}

Verdict Stride::meet(const Solid& solid, const Source& source) {
    const Probe& probe = m_moving.probe();
    const std::optional<Bump> low = solid.bump(probe.lower(), probe.travel);
    if (low && !low->receding) {
        const Verdict verdict = low->climb > m_moving.shape().stepUp ? slide(low->normal) : climbOrSlide(low->normal);
        if (verdict != Verdict::Clear) {
            m_moving.noteHit(source, low->polygon);
        }
        return verdict;
    }
    if (probe.count == 1) {
        return Verdict::Clear;
    }
    const std::optional<Bump> high = solid.bump(probe.spheres[1], probe.travel);
    if (high && !high->receding) {
        m_moving.noteHit(source, high->polygon);
        return slide(high->normal);
    }
    if (high || low) {
        m_graze = Graze{high ? high->normal : low->normal, !high};
    }
    return Verdict::Clear;
}

Verdict Stride::climbOrSlide(const Vec3& normal) {
    const Spot below = m_moving.spot();
    m_graze.reset();
    m_moving.contact.reset();
    const float reach = m_moving.grounded ? m_moving.shape().stepUp : slippingStep;
    const bool climbed = surface(m_moving, reach, m_leastNormalZ) && fits(m_moving, 1);
    m_moving.footing.reset();
    if (climbed) {
        return Verdict::Clear;
    }
    m_moving.moveTo(below);
    m_moving.contact.reset();
    return slide(normal);
}

/// Keeps the part of the move that runs along both the wall and the floor.
Verdict Stride::slide(const Vec3& normal) {
    if (normal == Vec3(0)) {
        return Verdict::Blocked;
    }
    m_moving.hitNormal = normal;
    const Vec3 travel = m_moving.probe().travel;
    const Vec3 floorNormal = m_moving.contact.value_or(*m_moving.lastContact).plane.normal;
    const Vec3 crease = glm::cross(normal, floorNormal);
    Vec3 kept = travel - normal * glm::dot(normal, travel);
    if (lengthSquared(crease) >= tolerance) {
        kept = crease * (glm::dot(crease, travel) / lengthSquared(crease));
        if (lengthSquared(kept) < tolerance) {
            return Verdict::Blocked;
        }
    } else if (glm::dot(normal, floorNormal) < 0) {
        // A ceiling parallel to the floor leaves no crease to follow.
        m_moving.hitNormal = directionOf(-travel);
        return Verdict::Clear;
    }
    m_moving.shift(kept - travel);
    m_moving.contact.reset();
    return Verdict::Moved;
}

bool Stride::stepDownOnce() {
    m_moving.shift({0, 0, -m_stepDown.length});
    if (!surface(m_moving, m_stepDown.length, m_leastNormalZ)) {
        return false;
    }
    if (m_guardsLedges && !hasFirmFooting(m_moving, m_leastNormalZ)) {
        m_fallback = m_moving.spot();
        return false;
    }
    return fits(m_moving, 1);
}

bool Stride::followFloor() {
    m_fallback = m_moving.spot();
    for (int part = 0; part < m_stepDown.count; ++part) {
        if (stepDownOnce()) {
            m_moving.footing.reset();
            return true;
        }
    }
    return false;
}

/// No floor took the body. Gives nothing if it is to go on into the air, and otherwise the state of this attempt.
std::optional<Verdict> Stride::meetDrop() {
    const std::optional<Contact> below = m_moving.contact;
    const bool steep = below && below->plane.normal.z < m_leastNormalZ;
    if (!m_guardsLedges || (below && !steep && !m_moving.footing)) {
        backOff();
        return std::nullopt;
    }
    if (steep) {
        turnFromSlope(below->plane.normal);
        backOff();
        return Verdict::Moved;
    }
    if (m_moving.footing) {
        // The edge only sets the wall to slide along from the next move on. This one is lost.
        const Verdict verdict = turnFromEdge(*m_moving.footing, m_moving.footing->sphere);
        backOff();
        return verdict;
    }
    // Clean over the edge: find the floor that was left, and slide along its rim.
    m_moving.shift(-m_moving.probe().travel);
    stepDownOnce();
    const std::optional<Footing> left = m_moving.footing;
    backOff();
    return left ? turnFromEdge(*left, m_moving.probe().lower()) : Verdict::Blocked;
}

/// Makes a wall of the line where the floor meets a slope too steep to walk down.
void Stride::turnFromSlope(const Vec3& slopeNormal) {
    const Vec3 line = glm::cross(slopeNormal, m_moving.lastContact->plane.normal);
    const Vec3 across = directionOf({-line.y, line.x, 0});
    m_moving.hitNormal = glm::dot(across, m_moving.probe().travel) > 0 ? -across : across;
}

Verdict Stride::turnFromEdge(const Footing& footing, const Sphere& sphere) {
    const std::optional<Vec3> inward =
        MeshSolid(footing.source.mesh).edgeCrossed(footing.source.polygon, sphere.centre);
    if (!inward) {
        return Verdict::Blocked;
    }
    m_moving.noteHit(footing.source, footing.source.polygon);
    return slide(glm::dot(*inward, m_moving.probe().travel) > 0 ? -*inward : *inward);
}

void Stride::backOff() {
    m_moving.moveTo(m_fallback);
    m_moving.contact.reset();
    m_moving.footing.reset();
}

} // namespace

bool stride(MovingBody& moving, bool stopsAtLedges) {
    return Stride(moving, stopsAtLedges).run();
}

} // namespace ps::physics
