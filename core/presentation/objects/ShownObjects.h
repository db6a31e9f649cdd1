#pragma once

#include "core/effects/Alterations.h"
#include "core/presentation/objects/ObjectParticles.h"

#include <span>

namespace ps::presentation {

class ObjectEffects;

/// The server's objects as one picture has them: posed, and with what hooks have made of them. Keep it from frame to
/// frame, for its memory.
class ShownObjects {
public:
    /// Gives their particles. With an `eye`, what is not loaded and emitters out of range are left out. `playing` has
    /// followed up to `state`, and `fraction` runs from 0, the tick before last, to 1, the last.
    ObjectParticles show(const client::ClientState& state, const ObjectEffects& playing, float fraction,
                         const std::optional<Position>& eye, client::PartsOf parts = client::PartsOf::All);

    /// They point into the state.
    std::span<const client::PosedObject> posed() const { return m_posed; }

    /// Of the one at that place in posed(). Its parts' opacities are shares of the object's, and `lightsOn` is set.
    const effects::ObjectLook& look(std::size_t index) const { return m_looks[index]; }

private:
    std::span<client::PosedObject> standing();
    void matchPerformers(const client::ClientState& state, const ObjectEffects& playing, float fraction,
                         const std::optional<Position>& eye, ObjectParticles& particles);

    std::vector<client::PosedObject> m_posed;
    std::vector<effects::ObjectLook> m_looks;                    ///< At least as many.
    std::vector<const std::shared_ptr<Performer>*> m_performers; ///< For each of m_posed; null if it has none.
    client::PosedObject m_hidden;
    client::PosedObject m_holder;
};

} // namespace ps::presentation
