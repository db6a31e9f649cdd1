#include "core/physics/sweep/Fitting.h"

#include "core/physics/solids/MeshSolid.h"

namespace ps::physics {
namespace {

void standOnTerrain(MovingBody& moving, const Ground& ground) {
    moving.contact = Contact{ground.plane, ground.waterDepth > 0 ? Contact::Kind::Water : Contact::Kind::Firm};
    moving.lastFloor = ground.source;
}

class DoesItFit final : public CollisionQuery {
public:
    explicit DoesItFit(MovingBody& moving) : m_moving(moving) {}

    Verdict meet(const Ground& ground) override { return keepAboveTerrain(m_moving, ground); }
    Verdict meet(const Solid& solid, const Source& /*source*/) override {
        return solid.overlaps(m_moving.probe()) ? Verdict::Blocked : Verdict::Clear;
    }

private:
    MovingBody& m_moving;
};

/// Leaves furniture and obstacles alone: the way out of those is found by trying other spots.
class WhichWayOut final : public CollisionQuery {
public:
    explicit WhichWayOut(MovingBody& moving) : m_moving(moving) {}

    Verdict meet(const Ground& ground) override { return keepAboveTerrain(m_moving, ground); }
    Verdict meet(const Solid& solid, const Source& source) override {
        if ((source.owner != Touch::Owner::Cell && source.owner != Touch::Owner::Building) ||
            !solid.overlaps(m_moving.probe())) {
            return Verdict::Clear;
        }
        const std::optional<Vec3> way = MeshSolid(source.mesh).wayOut(m_moving.probe());
        if (!way) {
            return Verdict::Blocked;
        }
        m_moving.shift(*way);
        return Verdict::Moved;
    }

private:
    MovingBody& m_moving;
};

class WhatHoldsIt final : public CollisionQuery {
public:
    WhatHoldsIt(MovingBody& moving, float reach, float leastNormalZ)
        : m_moving(moving), m_reach(reach), m_descent{{0, 0, -reach}, 1, leastNormalZ} {}

    Verdict meet(const Ground& ground) override {
        if (ground.sea) {
            return Verdict::Blocked;
        }
        const float clearance = ground.clearanceOf(m_moving.probe().lower());
        if (clearance > tolerance) {
            return Verdict::Clear;
        }
        standOnTerrain(m_moving, ground);
        if (clearance >= -tolerance) {
            return Verdict::Clear;
        }
        const float rise = -clearance / ground.plane.normal.z;
        const float fraction = rise / (m_reach * m_descent.remaining);
        if (!m_descent.allows(fraction)) {
            return Verdict::Blocked;
        }
        m_descent.remaining = m_descent.after(fraction);
        m_moving.shift({0, 0, rise});
        return Verdict::Moved;
    }

    Verdict meet(const Solid& solid, const Source& source) override {
        m_descent.path.z = -m_reach * m_descent.remaining;
        return restOn(m_moving, solid, source, m_descent);
    }

private:
    MovingBody& m_moving;
    float m_reach;
    Descent m_descent;
};

class IsAnythingUnder final : public CollisionQuery {
public:
    IsAnythingUnder(const Probe& probe, float leastNormalZ) : m_probe(probe), m_leastNormalZ(leastNormalZ) {}

    Verdict meet(const Ground& ground) override {
        return ground.sea || ground.clearanceOf(m_probe.lower()) < -tolerance ? Verdict::Blocked : Verdict::Clear;
    }
    Verdict meet(const Solid& solid, const Source& /*source*/) override {
        return solid.underlies(m_probe, m_leastNormalZ) ? Verdict::Blocked : Verdict::Clear;
    }

private:
    const Probe& m_probe;
    float m_leastNormalZ;
};

} // namespace

Verdict keepAboveTerrain(MovingBody& moving, const Ground& ground) {
    if (ground.sea) {
        moving.noteHit(ground.source);
        return Verdict::Blocked;
    }
    const float clearance = ground.clearanceOf(moving.probe().lower());
    if (clearance > tolerance) {
        return Verdict::Clear;
    }
    const bool sunk = clearance < -tolerance;
    const bool refused = moving.grounded && ground.plane.normal.z < walkableNormalZ;
    if (!refused) {
        standOnTerrain(moving, ground);
        moving.shift({0, 0, sunk ? -clearance / ground.plane.normal.z : 0});
    }
    if (!moving.touching) {
        moving.hitNormal = ground.plane.normal;
    }
    if (refused || !moving.touching) {
        moving.noteHit(ground.source);
    }
    return sunk ? Verdict::Moved : Verdict::Clear;
}

Verdict restOn(MovingBody& moving, const Solid& solid, const Source& source, Descent& descent) {
    const Rest rest = source.creature ? Rest{} : solid.rest(moving.probe(), descent);
    if (rest.kind != Rest::Kind::Holds) {
        return rest.kind == Rest::Kind::Misses ? Verdict::Clear : Verdict::Blocked;
    }
    descent.remaining = rest.remaining;
    moving.shift(rest.offset);
    moving.contact = rest.contact;
    moving.lastFloor = source;
    moving.lastFloor->polygon = rest.polygon;
    if (rest.polygon >= 0) {
        moving.footing = Footing{*moving.lastFloor, moving.probe().lower()};
    }
    return Verdict::Moved;
}

bool fits(MovingBody& moving, int attempts) {
    DoesItFit query(moving);
    return moving.surveyUntilSettled(query, attempts) == Verdict::Clear;
}

bool pushClear(MovingBody& moving) {
    WhichWayOut query(moving);
    return moving.surveyUntilSettled(query, 3) == Verdict::Clear;
}

bool surface(MovingBody& moving, float reach, float leastNormalZ) {
    WhatHoldsIt query(moving, reach, leastNormalZ);
    return moving.surveyUntilSettled(query, 5) == Verdict::Clear && moving.contact &&
           moving.contact->plane.normal.z >= leastNormalZ;
}

bool hasFirmFooting(MovingBody& moving, float leastNormalZ) {
    const std::optional<Footing>& footing = moving.footing;
    if (!footing || MeshSolid(footing->source.mesh).isWellOver(footing->source.polygon, footing->sphere)) {
        return true;
    }
    // At the rim of one polygon there may be another, a little lower.
    const Spot rested = moving.spot();
    moving.shift({0, 0, -StepDown(moving.shape(), moving.shape().stepDown).length});
    IsAnythingUnder query(moving.probe(), leastNormalZ);
    const bool found = moving.survey(query, 1) != Verdict::Clear;
    moving.moveTo(rested);
    return found;
}

StepDown::StepDown(const BodyShape& shape, float height) : length(height) {
    const float radius = shape.spheres[0].radius;
    if (height > 2 * radius) {
        length = shape.sphereCount == 1 ? radius / 2 : height / 2;
        count = shape.sphereCount == 1 ? 1 : 2;
    }
}

} // namespace ps::physics
