#include "core/presentation/objects/ObjectParticles.h"

#include "core/base/Prefetch.h"
#include "core/presentation/objects/Performer.h"

#include <algorithm>

namespace ps::presentation {
namespace {

bool mayBeInRange(const effects::EffectPlayer& player, const Position& place, const Position& eye) {
    constexpr float farthestOffset = 30; // metres from an object to its emitter
    const float distance = glm::distance(place.originIn(eye.landblock()), eye.frame.origin) - farthestOffset;
    return std::ranges::any_of(player.emitters(),
                               [distance](const effects::Emitter& one) { return distance < one.design().range; });
}

} // namespace

void ObjectParticles::add(const client::PosedObject& posed, const std::shared_ptr<Performer>& performer) {
    if (performer->hasEmitters()) {
        m_sources.push_back(
            {posed.object->id(), performer, posed.object->model.shared(), posed.position, posed.instant});
    }
}

void ObjectParticles::show(effects::Particles& particles) const {
    std::vector<Frame> parts;
    for (std::size_t index = 0; index < m_sources.size(); ++index) {
        fetchAhead(index);
        const Source& source = m_sources[index];
        const effects::EffectPlayer& player = source.performer->player();
        if (m_eye && !mayBeInRange(player, source.position, *m_eye)) {
            continue;
        }
        const std::int32_t lastPart = std::ranges::max_element(player.emitters(), {}, &effects::Emitter::part)->part();
        parts.clear();
        if (lastPart >= 0) {
            source.instant.pose(*source.model, parts, static_cast<std::size_t>(lastPart) + 1);
        }
        const std::size_t first = particles.groups.size();
        player.show(m_now, {source.position, player.scaleAt(m_now), parts}, particles);
        for (effects::ParticleGroup& group : std::span(particles.groups).subspan(first)) {
            group.id.owner = source.owner;
        }
    }
}

/// Each step from a performer to its particles waits for memory, unless it was begun an object earlier.
void ObjectParticles::fetchAhead(std::size_t index) const {
    if (index + 3 < m_sources.size()) {
        prefetch(std::span(m_sources[index + 3].performer.get(), 1));
        prefetch(m_sources[index + 2].performer->player().emitters());
        for (const effects::Emitter& emitter : m_sources[index + 1].performer->player().emitters()) {
            prefetch(emitter.particles());
        }
    }
}

} // namespace ps::presentation
