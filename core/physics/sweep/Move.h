#pragma once

#include "core/physics/Barriers.h"
#include "core/physics/sweep/MovingBody.h"

namespace ps::physics {

/// Carries one tick's offset out in sub-steps no longer than the lower sphere's radius. A sub-step that is blocked is
/// dropped whole, as in the game, so a body stops a little short of a wall.
class Move {
public:
    /// The body's velocity must already be that of the end of the tick.
    Move(const Body& body, const BodyShape& shape, bool stopsAtLedges, Surroundings& surroundings,
         const Barriers& barriers);

    /// False if the floor and the wall being slid along leave nothing of the offset. The body is then unchanged.
    bool run(const Vec3& offset);

    const MovingBody& moving() const { return m_moving; }
    const Vec3& wallNormal() const { return m_wallNormal; }
    int stalledTicks() const { return m_stalledTicks; }
    bool blocked() const { return m_blocked; }

    /// After so many fruitless ticks a falling body slips off what it has caught on, or else stands on it.
    static constexpr int wedgedAfter = 3;

private:
    bool breakFree(const Vec3& offset);
    Vec3 alongSurfaces(const Vec3& offset) const;
    void liftOffContact();
    bool advance(const Vec3& offset);
    bool advanceAlongBarriers(const Vec3& offset);
    std::optional<Vec3> meetBarrier();
    bool keep();
    bool drop();
    bool slipOff();
    void conclude(bool gotOn);

    MovingBody m_moving;
    const Barriers& m_barriers;
    bool m_stopsAtLedges;
    Vec3 m_wallNormal;
    int m_stalledTicks;
    bool m_blocked = false;
};

/// Whether an offset is too small to act on.
inline bool negligible(const Vec3& offset) {
    const Vec3 size = glm::abs(offset);
    return size.x <= tolerance && size.y <= tolerance && size.z <= tolerance;
}

} // namespace ps::physics
