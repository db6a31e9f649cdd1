#include "core/presentation/objects/ShownObjects.h"

#include "core/client/ClientState.h"
#include "core/presentation/ShownTime.h"
#include "core/presentation/objects/ObjectEffects.h"
#include "core/world/Model.h"

#include <algorithm>

namespace ps::presentation {
namespace {

void findLook(const client::PosedObject& posed, const Performer* performer, double now, effects::ObjectLook& look) {
    const client::Object& object = *posed.object;
    if (performer != nullptr) {
        performer->player().lookAt(now, object.model->parts.size(), look);
    } else {
        look = {.scale = object.scale()};
    }
    look.lightsOn = look.lightsOn.value_or(object.hasState(net::physics_state::lightingOn));
    // A hook sets how much shows, but no more than the server described.
    for (effects::PartLook& part : look.parts) {
        part.opacity = part.opacity < posed.opacity ? part.opacity / posed.opacity : 1;
    }
}

float mostOpaquePart(const effects::ObjectLook& look) {
    return look.parts.empty() ? 1 : std::ranges::max_element(look.parts, {}, &effects::PartLook::opacity)->opacity;
}

bool mayBeInRange(const effects::EffectPlayer& player, const Position& place, const Position& eye) {
    constexpr float farthestOffset = 30; // metres from an object to its emitter
    const float distance = glm::distance(place.originIn(eye.landblock()), eye.frame.origin) - farthestOffset;
    return std::ranges::any_of(player.emitters(),
                               [distance](const effects::Emitter& one) { return distance < one.design().range; });
}

void showParticles(const client::PosedObject& posed, const effects::EffectPlayer& player, float scale, double now,
                   const std::optional<Position>& eye, effects::Particles& particles) {
    if (player.emitters().empty() || (eye && !mayBeInRange(player, posed.position, *eye))) {
        return;
    }
    const std::size_t first = particles.groups.size();
    player.show(now, {posed.position, scale, posed.partFrames}, particles);
    for (effects::ParticleGroup& group : std::span(particles.groups).subspan(first)) {
        group.id.owner = posed.object->id();
    }
}

} // namespace

void ShownObjects::show(const client::ClientState& state, const ObjectEffects& playing, float fraction,
                        const std::optional<Position>& eye, effects::Particles& particles) {
    const double now = shownSeconds(state, fraction);
    client::poseObjects(state, fraction, m_posed, eye ? client::Landblocks::Loaded : client::Landblocks::Any);
    m_looks.resize(std::max(m_looks.size(), m_posed.size()));

    // Those that stand come first and then those in hands, each in the order of their ids.
    const auto firstHeld =
        std::ranges::partition_point(m_posed, [](const client::PosedObject& one) { return one.object->inWorld(); });
    const auto find = [&](ObjectId id) {
        const auto idOf = [](const client::PosedObject& one) { return one.object->id(); };
        const auto standing = std::ranges::lower_bound(m_posed.begin(), firstHeld, id, {}, idOf);
        const auto found = standing != firstHeld && idOf(*standing) == id
                               ? standing
                               : std::ranges::lower_bound(firstHeld, m_posed.end(), id, {}, idOf);
        return found != m_posed.end() && idOf(*found) == id ? found : m_posed.end();
    };

    for (std::size_t index = 0; index < m_posed.size(); ++index) {
        client::PosedObject& posed = m_posed[index];
        const Performer* const performer = playing.performer(posed.object->id());
        findLook(posed, performer, now, m_looks[index]);
        if (!posed.object->inWorld()) {
            const auto holder = find(posed.object->parent->object);
            posed.position = playing.inResizedHand(posed.position, *holder->object, fraction, now);
            if (holder->object->hidden()) { // the player, whose weapon must not stay behind when it fades
                posed.opacity *= mostOpaquePart(m_looks[static_cast<std::size_t>(holder - m_posed.begin())]);
            }
        }
        if (performer != nullptr) {
            showParticles(posed, performer->player(), m_looks[index].scale, now, eye, particles);
        }
    }

    // The particles of what is hidden still show, as when a missile bursts.
    for (const auto& [id, performer] : playing.performers()) {
        const effects::EffectPlayer& player = performer->player();
        const client::Object* const object =
            player.emitters().empty() || find(id) != m_posed.end() ? nullptr : state.object(id);
        if (object != nullptr && playing.pose(state, *object, fraction, m_hidden, m_holder)) {
            showParticles(m_hidden, player, player.lookAt(now, 0).scale, now, eye, particles);
        }
    }
}

} // namespace ps::presentation
