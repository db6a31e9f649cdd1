#include "views/panels/emitters/ShownEmitters.h"

#include <algorithm>

namespace ps::panels {

void ShownEmitters::exchange(effects::Particles& particles) {
    if (!particles.groups.empty() || !m_particles.groups.empty()) {
        std::swap(m_particles, particles);
        emit changed();
    }
}

void ShownEmitters::clear() {
    effects::Particles none;
    exchange(none);
}

const effects::ParticleGroup* ShownEmitters::find(const effects::EmitterId& id) const {
    const auto found = std::ranges::find(m_particles.groups, id, &effects::ParticleGroup::id);
    return found != m_particles.groups.end() ? &*found : nullptr;
}

std::optional<ShownEmitters::Hit>
ShownEmitters::pick(LandblockId block, const world::Ray& ray,
                    const std::function<bool(const effects::ParticleGroup&)>& isDrawn) const {
    // A click through thin smoke is meant for the wall behind it, and a sprite's rim is clear.
    constexpr float leastOpacity = 0.4F;
    constexpr float denseShare = 0.3F; // of the model's diagonal
    std::optional<Hit> nearest;
    for (const effects::ParticleGroup& group : m_particles.groups) {
        if (group.shape->bounds.empty() || !isDrawn(group)) {
            continue;
        }
        const Vec3 offset = landblockOffset(block, group.position.landblock());
        const float radius = denseShare * glm::length(group.shape->bounds.size());
        for (const effects::ParticleLook& look : m_particles.of(group)) {
            const Vec3 toMiddle = look.frame.toParent(group.shape->bounds.centre() * look.scale) + offset - ray.origin;
            const float along = glm::dot(toMiddle, ray.direction);
            if (look.opacity >= leastOpacity && along > 0 && along < (nearest ? nearest->distance : ray.length) &&
                glm::distance(toMiddle, ray.direction * along) < radius * look.scale) {
                nearest = {group.id, along};
            }
        }
    }
    return nearest;
}

} // namespace ps::panels
