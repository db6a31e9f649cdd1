#include "core/physics/sweep/Questions.h"

#include "core/physics/solids/MeshSolid.h"

namespace ps::physics {
namespace {

void standOnTerrain(Trial& trial, const Ground& ground) {
    trial.contact = Contact{ground.plane, ground.waterDepth > 0 ? Contact::Kind::Water : Contact::Kind::Firm};
    trial.lastFloor = ground.source;
}

class DoesItFit final : public Question {
public:
    explicit DoesItFit(Trial& trial) : m_trial(trial) {}

    Verdict meet(const Ground& ground) override { return keepAboveTerrain(m_trial, ground); }
    Verdict meet(const Solid& solid, const Source& /*source*/) override {
        return solid.overlaps(m_trial.probe()) ? Verdict::Blocked : Verdict::Clear;
    }

private:
    Trial& m_trial;
};

/// Leaves furniture and obstacles alone: the way out of those is found by trying other spots.
class WhichWayOut final : public Question {
public:
    explicit WhichWayOut(Trial& trial) : m_trial(trial) {}

    Verdict meet(const Ground& ground) override { return keepAboveTerrain(m_trial, ground); }
    Verdict meet(const Solid& solid, const Source& source) override {
        if ((source.owner != Touch::Owner::Cell && source.owner != Touch::Owner::Building) ||
            !solid.overlaps(m_trial.probe())) {
            return Verdict::Clear;
        }
        const std::optional<Vec3> way = MeshSolid(source.mesh).wayOut(m_trial.probe());
        if (!way) {
            return Verdict::Blocked;
        }
        m_trial.shift(*way);
        return Verdict::Moved;
    }

private:
    Trial& m_trial;
};

class WhatHoldsIt final : public Question {
public:
    WhatHoldsIt(Trial& trial, float reach, float leastNormalZ)
        : m_trial(trial), m_reach(reach), m_descent{{0, 0, -reach}, 1, leastNormalZ} {}

    Verdict meet(const Ground& ground) override {
        if (ground.sea) {
            return Verdict::Blocked;
        }
        const float clearance = ground.clearanceOf(m_trial.probe().lower());
        if (clearance > tolerance) {
            return Verdict::Clear;
        }
        standOnTerrain(m_trial, ground);
        if (clearance >= -tolerance) {
            return Verdict::Clear;
        }
        const float rise = -clearance / ground.plane.normal.z;
        const float fraction = rise / (m_reach * m_descent.remaining);
        if (!m_descent.allows(fraction)) {
            return Verdict::Blocked;
        }
        m_descent.remaining = m_descent.after(fraction);
        m_trial.shift({0, 0, rise});
        return Verdict::Moved;
    }

    Verdict meet(const Solid& solid, const Source& source) override {
        m_descent.path.z = -m_reach * m_descent.remaining;
        return restOn(m_trial, solid, source, m_descent);
    }

private:
    Trial& m_trial;
    float m_reach;
    Descent m_descent;
};

class IsAnythingUnder final : public Question {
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

Verdict keepAboveTerrain(Trial& trial, const Ground& ground) {
    if (ground.sea) {
        trial.noteHit(ground.source);
        return Verdict::Blocked;
    }
    const float clearance = ground.clearanceOf(trial.probe().lower());
    if (clearance > tolerance) {
        return Verdict::Clear;
    }
    const bool sunk = clearance < -tolerance;
    const bool refused = trial.grounded && ground.plane.normal.z < walkableNormalZ;
    if (!refused) {
        standOnTerrain(trial, ground);
        trial.shift({0, 0, sunk ? -clearance / ground.plane.normal.z : 0});
    }
    if (!trial.touching) {
        trial.hitNormal = ground.plane.normal;
    }
    if (refused || !trial.touching) {
        trial.noteHit(ground.source);
    }
    return sunk ? Verdict::Moved : Verdict::Clear;
}

Verdict restOn(Trial& trial, const Solid& solid, const Source& source, Descent& descent) {
    const Rest rest = source.creature ? Rest{} : solid.rest(trial.probe(), descent);
    if (rest.kind != Rest::Kind::Holds) {
        return rest.kind == Rest::Kind::Misses ? Verdict::Clear : Verdict::Blocked;
    }
    descent.remaining = rest.remaining;
    trial.shift(rest.offset);
    trial.contact = rest.contact;
    trial.lastFloor = source;
    trial.lastFloor->polygon = rest.polygon;
    if (rest.polygon >= 0) {
        trial.footing = Footing{*trial.lastFloor, trial.probe().lower()};
    }
    return Verdict::Moved;
}

bool fits(Trial& trial, int attempts) {
    DoesItFit question(trial);
    return trial.insist(question, attempts) == Verdict::Clear;
}

bool pushClear(Trial& trial) {
    WhichWayOut question(trial);
    return trial.insist(question, 3) == Verdict::Clear;
}

bool surface(Trial& trial, float reach, float leastNormalZ) {
    WhatHoldsIt question(trial, reach, leastNormalZ);
    return trial.insist(question, 5) == Verdict::Clear && trial.contact &&
           trial.contact->plane.normal.z >= leastNormalZ;
}

bool hasFirmFooting(Trial& trial, float leastNormalZ) {
    const std::optional<Footing>& footing = trial.footing;
    if (!footing || MeshSolid(footing->source.mesh).isWellOver(footing->source.polygon, footing->sphere)) {
        return true;
    }
    // At the rim of one polygon there may be another, a little lower.
    const Spot rested = trial.spot();
    trial.shift({0, 0, -StepDown(trial.shape(), trial.shape().stepDown).length});
    IsAnythingUnder question(trial.probe(), leastNormalZ);
    const bool found = trial.survey(question, 1) != Verdict::Clear;
    trial.moveTo(rested);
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
