#include "core/physics/sweep/Questions.h"
#include "core/physics/sweep/Stride.h"

namespace ps::physics {
namespace {

/// Looks for anything in the way. Once the lower sphere has struck something, looks for a place to land instead.
class Flight final : public Question {
public:
    explicit Flight(Trial& trial) : m_trial(trial) {}

    Verdict meet(const Ground& ground) override { return keepAboveTerrain(m_trial, ground); }

    Verdict meet(const Solid& solid, const Source& source) override {
        const Probe& probe = m_trial.probe();
        if (m_struck) {
            m_descent.path = probe.travel;
            return restOn(m_trial, solid, source, m_descent);
        }
        if (const auto bump = solid.bump(probe.lower(), probe.travel)) {
            m_trial.noteHit(source, bump->polygon);
            m_struck = bump->normal;
            return Verdict::Moved;
        }
        if (const auto bump = probe.count > 1 ? solid.bump(probe.spheres[1], probe.travel) : std::nullopt) {
            m_trial.noteHit(source, bump->polygon);
            m_trial.hitNormal = bump->normal;
            return Verdict::Blocked;
        }
        return Verdict::Clear;
    }

    bool run() {
        constexpr int attempts = 3;
        if (m_trial.insist(*this, attempts) != Verdict::Clear) {
            return false;
        }
        const bool done = !m_struck || (m_trial.contact && fits(m_trial, attempts));
        m_trial.footing.reset();
        if (!done) {
            rebound();
        }
        return done;
    }

private:
    /// A body that strikes something as it takes off is stopped. Later it bounces.
    void rebound() {
        m_trial.contact.reset();
        if (m_trial.lastContact) {
            m_trial.lastContact.reset();
            m_trial.halted = true;
        } else {
            m_trial.hitNormal = m_struck;
        }
    }

    Trial& m_trial;
    std::optional<Vec3> m_struck; ///< The normal of what the lower sphere met.
    Descent m_descent{Vec3(0), 1, landingNormalZ};
};

} // namespace

bool fly(Trial& trial) {
    return Flight(trial).run();
}

} // namespace ps::physics
