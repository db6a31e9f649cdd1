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

} // namespace

/// Those that stand come first and then those in hands, each in the order of their ids.
std::vector<client::PosedObject>::iterator ShownObjects::find(ObjectId id) {
    const auto orderOf = [](const client::PosedObject& one) {
        return std::pair(!one.object->inWorld(), one.object->id());
    };
    for (const bool held : {false, true}) {
        const auto found = std::ranges::lower_bound(m_posed, std::pair(held, id), {}, orderOf);
        if (found != m_posed.end() && found->object->id() == id) {
            return found;
        }
    }
    return m_posed.end();
}

ObjectParticles ShownObjects::show(const client::ClientState& state, const ObjectEffects& playing, float fraction,
                                   const std::optional<Position>& eye, client::PartsOf parts) {
    const double now = shownSeconds(state, fraction);
    client::poseObjects(state, fraction, m_posed, eye ? client::Landblocks::Loaded : client::Landblocks::Any, parts);
    m_looks.resize(std::max(m_looks.size(), m_posed.size()));

    m_performers.assign(m_posed.size(), nullptr);
    ObjectParticles particles(now, eye);
    particles.reserve(playing.performers().size());
    auto next = m_posed.begin(); // nearly always the one, as both are in the order of their ids
    for (const auto& [id, performer] : playing.performers()) {
        const auto posed = next != m_posed.end() && next->object->id() == id ? next : find(id);
        next = posed != m_posed.end() && posed->object->inWorld() ? std::next(posed) : next;
        if (posed != m_posed.end()) {
            m_performers[static_cast<std::size_t>(posed - m_posed.begin())] = &performer;
        } else if (const client::Object* const object =
                       performer->player().emitters().empty() ? nullptr : state.object(id);
                   object != nullptr && playing.pose(state, *object, fraction, m_hidden, m_holder)) {
            particles.add(m_hidden, performer); // they still show, as when a missile bursts
        }
    }

    for (std::size_t index = 0; index < m_posed.size(); ++index) {
        client::PosedObject& posed = m_posed[index];
        const std::shared_ptr<Performer>* const performer = m_performers[index];
        findLook(posed, performer != nullptr ? performer->get() : nullptr, now, m_looks[index]);
        if (!posed.object->inWorld()) {
            const auto holder = find(posed.object->parent->object);
            posed.position = playing.inResizedHand(posed.position, *holder->object, fraction, now);
            if (holder->object->hidden()) { // the player, whose weapon must not stay behind when it fades
                posed.opacity *= mostOpaquePart(m_looks[static_cast<std::size_t>(holder - m_posed.begin())]);
            }
        }
        if (performer != nullptr) {
            particles.add(posed, *performer);
        }
    }
    return particles;
}

} // namespace ps::presentation
