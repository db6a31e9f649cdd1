#pragma once

#include "core/physics/sweep/Surroundings.h"

namespace ps::physics {

/// Flatter than this can be landed on, though not walked on.
constexpr float landingNormalZ = 0.0871557F;

/// The floor that a body was set down on, and where its lower sphere then was.
struct Footing {
    Source source;
    Sphere sphere;
};

/// A body part-way through a move: where it last stood clear, where it is trying to be, and what it has learnt.
class MovingBody {
public:
    MovingBody(const BodyShape& shape, const Quat& orientation, const Spot& start, Surroundings& surroundings);

    const BodyShape& shape() const { return m_shape; }
    const Spot& start() const { return m_start; }
    const Spot& spot() const { return m_spot; }
    const Probe& probe() const { return m_probe; }
    Surroundings& surroundings() const { return m_surroundings; }

    void moveTo(const Spot& spot);
    void shift(const Vec3& offset) { moveTo({m_spot.feet + offset, m_spot.cell}); }
    void accept();
    void retract() { moveTo(m_start); }

    /// Puts `query` to the body's cell until that is content, at most `attempts` times, and then once to each of
    /// the other cells that the body reaches. If all are content, the spot takes the cell that now holds it.
    Verdict survey(CollisionQuery& query, int attempts);

    /// Repeats survey() while the body is only being moved about, at most `attempts` times.
    Verdict surveyUntilSettled(CollisionQuery& query, int attempts);

    // How the body stood at start().
    bool touching = false;
    bool grounded = false;

    std::optional<Contact> contact;     ///< At spot().
    std::optional<Contact> lastContact; ///< At start().
    std::optional<Footing> footing;
    std::optional<Vec3> hitNormal; ///< The latest in the whole move.
    bool halted = false;           ///< The body has lost its velocity.

    // For the report.
    std::optional<Source> lastHit;
    std::optional<Source> lastFloor;
    InplaceList<ObjectId, 8> bumped;

    void noteHit(const Source& source, int polygon = -1);

private:
    Verdict surveyNeighbours(CollisionQuery& query);

    const BodyShape& m_shape;
    Surroundings& m_surroundings;
    std::array<Vec3, 2> m_centres; ///< From the feet, on the world's axes.
    Spot m_start;
    Spot m_spot;
    Probe m_probe;
};

} // namespace ps::physics
