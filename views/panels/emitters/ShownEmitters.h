#pragma once

#include "core/effects/Looks.h"
#include "core/world/Picking.h"

#include <QObject>

namespace ps::panels {

/// The emitters that had particles in the viewport's last picture.
class ShownEmitters : public QObject {
    Q_OBJECT

public:
    struct Hit {
        effects::EmitterId emitter;
        float distance = 0;
    };

    using QObject::QObject;

    /// Leaves those of the picture before in their place.
    void exchange(effects::Particles& particles);
    void clear();

    std::span<const effects::ParticleGroup> all() const { return m_particles.groups; }

    /// Null if it had none.
    const effects::ParticleGroup* find(const effects::EmitterId& id) const;

    /// The nearest particle that is dense enough to be aimed at, along a ray measured from `block`.
    std::optional<Hit> pick(LandblockId block, const world::Ray& ray,
                            const std::function<bool(const effects::ParticleGroup&)>& isDrawn) const;

signals:
    void changed();

private:
    effects::Particles m_particles;
};

} // namespace ps::panels
