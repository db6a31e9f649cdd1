#include "core/physics/sweep/Fitting.h"
#include "core/physics/sweep/Stride.h"

namespace ps::physics {
namespace {

/// Looks for anything in the way. Once the lower sphere has struck something, looks for a place to land instead.
class Flight final : public CollisionQuery {
public:
    explicit Flight(MovingBody& moving) : m_moving(moving) {}

    Verdict meet(const Ground& ground) override { return keepAboveTerrain(m_moving, ground); }

    Verdict meet(const Solid& solid, const Source& source) override {
        const Probe& probe = m_moving.probe();
        if (m_struck) {
            m_descent.path = probe.travel;
            return restOn(m_moving, solid, source, m_descent);
        }
        if (const auto bump = solid.bump(probe.lower(), probe.travel)) {
            m_moving.noteHit(source, bump->polygon);
            m_struck = bump->normal;
            return Verdict::Moved;
        }
        if (const auto bump = probe.count > 1 ? solid.bump(probe.spheres[1], probe.travel) : std::nullopt) {
            m_moving.noteHit(source, bump->polygon);
            m_moving.hitNormal = bump->normal;
            return Verdict::Blocked;
        }
        return Verdict::Clear;
    }

    bool run() {
        constexpr int attempts = 3;
        if (m_moving.surveyUntilSettled(*this, attempts) != Verdict::Clear) {
            return false;
        }
        const bool done = !m_struck || (m_moving.contact && fits(m_moving, attempts));
        m_moving.footing.reset();
        if (!done) {
            rebound();
        }
        return done;
    }

private:
    /// A body that strikes something as it takes off is stopped. Later it bounces.
    void rebound() {
        m_moving.contact.reset();
        if (m_moving.lastContact) {
            m_moving.lastContact.reset();
            m_moving.halted = true;
        } else {
            m_moving.hitNormal = m_struck;
        }
    }

    MovingBody& m_moving;
    std::optional<Vec3> m_struck; ///< The normal of what the lower sphere met.
    Descent m_descent{Vec3(0), 1, landingNormalZ};
};

} // namespace

bool fly(MovingBody& moving) {
    return Flight(moving).run();
}

} // namespace ps::physics
