#include "core/physics/sweep/MovingBody.h"

namespace ps::physics {

MovingBody::MovingBody(const BodyShape& shape, const Quat& orientation, const Spot& start, Surroundings& surroundings)
    : m_shape(shape),
      m_surroundings(surroundings),
      m_centres{orientation * shape.spheres[0].centre, orientation * shape.spheres[1].centre},
      m_start(start),
      m_probe{shape.spheres, shape.sphereCount} {
    moveTo(start);
}

void MovingBody::moveTo(const Spot& spot) {
    m_spot = spot;
    m_probe.spheres[0].centre = spot.feet + m_centres[0];
    m_probe.spheres[1].centre = spot.feet + m_centres[1];
    m_probe.travel = spot.feet - m_start.feet;
}

void MovingBody::accept() {
    m_start = m_spot;
    m_probe.travel = Vec3(0);
}

Verdict MovingBody::survey(CollisionQuery& query, int attempts) {
    const CellId cell = m_spot.cell;
    Verdict verdict = Verdict::Moved;
    for (int attempt = 0; attempt < attempts && verdict == Verdict::Moved; ++attempt) {
        verdict = m_surroundings.askCell(cell, m_probe, query);
    }
    return verdict == Verdict::Clear ? surveyNeighbours(query) : verdict;
}

Verdict MovingBody::surveyNeighbours(CollisionQuery& query) {
    const Spot before = m_spot;
    CellId holder = m_surroundings.reachFrom(before.cell, m_probe);
    const Verdict verdict = m_surroundings.askOtherCells(before.cell, m_probe, query);
    if (verdict != Verdict::Clear) {
        return verdict;
    }
    // A step up leaves all content and yet moves the body.
    if (m_spot.feet != before.feet) {
        holder = m_surroundings.reachFrom(m_spot.cell, m_probe);
    }
    if (!holder) {
        return Verdict::Blocked;
    }
    m_spot.cell = holder;
    return Verdict::Clear;
}

Verdict MovingBody::surveyUntilSettled(CollisionQuery& query, int attempts) {
    Verdict verdict = Verdict::Moved;
    for (int attempt = 0; attempt < attempts && verdict == Verdict::Moved; ++attempt) {
        verdict = survey(query, attempts);
    }
    return verdict;
}

void MovingBody::noteHit(const Source& source, int polygon) {
    lastHit = source;
    lastHit->polygon = polygon;
    if (source.object) {
        bumped.addOnce(source.object);
    }
}

} // namespace ps::physics
