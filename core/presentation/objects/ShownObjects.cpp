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
        performer->lookAt(now, *object.model, look);
    } else {
        look = {.scale = object.scale()};
    }
    look.lightsOn = look.lightsOn.value_or(object.hasState(net::physics_state::lightingOn));
    // A hook sets how much shows, but no more than the server described.
    for (effects::PartLook& part : look.parts) {
        part.opacity = part.opacity < posed.opacity ? part.opacity / posed.opacity : 1;
    }
}

bool isUnloaded(const client::Object& object, const client::ClientState& state) {
    return object.inWorld() && state.world.landblock(object.position().landblock()) == nullptr;
}

float mostOpaquePart(const effects::ObjectLook& look) {
    return look.parts.empty() ? 1 : std::ranges::max_element(look.parts, {}, &effects::PartLook::opacity)->opacity;
}

} // namespace

/// Those that stand come first and then those in hands, each in the order of their ids.
std::span<client::PosedObject> ShownObjects::standing() {
    return {m_posed.begin(), std::ranges::partition_point(
                                 m_posed, [](const client::PosedObject& one) { return one.object->inWorld(); })};
}

void ShownObjects::matchPerformers(const client::ClientState& state, const ObjectEffects& playing, float fraction,
                                   const std::optional<Position>& eye, ObjectParticles& particles) {
    m_performers.assign(m_posed.size(), nullptr);
    const std::size_t firstHeld = standing().size();
    std::array runs{std::pair{std::size_t{0}, firstHeld}, std::pair{firstHeld, m_posed.size()}};
    const auto placeOf = [&](ObjectId id) -> std::optional<std::size_t> {
        for (auto& [next, end] : runs) {
            while (next < end && m_posed[next].object->id() < id) {
                ++next;
            }
            if (next < end && m_posed[next].object->id() == id) {
                return next;
            }
        }
        return std::nullopt;
    };
    const ObjectEffects::Performers& performers = playing.performers();
    for (std::size_t index = 0; index < performers.size(); ++index) {
        if (constexpr std::size_t lead = 8; index + lead < performers.size()) {
            performers[index + lead].second->prefetch();
        }
        const auto& [id, performer] = performers[index];
        if (const std::optional<std::size_t> place = placeOf(id)) {
            m_performers[*place] = &performer;
            continue;
        }
        const client::Object* const object = performer->hasEmitters() ? state.object(id) : nullptr;
        if (object != nullptr && !(eye && isUnloaded(*object, state)) &&
            playing.pose(state, *object, fraction, m_hidden, m_holder)) {
            particles.add(m_hidden, performer); // they still show, as when a missile bursts
        }
    }
}

ObjectParticles ShownObjects::show(const client::ClientState& state, const ObjectEffects& playing, float fraction,
                                   const std::optional<Position>& eye, client::PartsOf parts) {
    const double now = shownSeconds(state, fraction);
    client::poseObjects(state, fraction, m_posed, eye ? client::Landblocks::Loaded : client::Landblocks::Any, parts);
    m_looks.resize(std::max(m_looks.size(), m_posed.size()));

    ObjectParticles particles(now, eye);
    particles.reserve(m_posed.size());
    matchPerformers(state, playing, fraction, eye, particles);

    for (std::size_t index = 0; index < m_posed.size(); ++index) {
        client::PosedObject& posed = m_posed[index];
        const std::shared_ptr<Performer>* const performer = m_performers[index];
        findLook(posed, performer != nullptr ? performer->get() : nullptr, now, m_looks[index]);
        if (!posed.object->inWorld()) {
            const std::span<const client::PosedObject> holders = standing();
            const auto holder =
                std::ranges::lower_bound(holders, posed.object->parent->object, {},
                                         [](const client::PosedObject& one) { return one.object->id(); });
            posed.position = playing.inResizedHand(posed.position, *holder->object, fraction, now);
            if (holder->object->hidden()) { // the player, whose weapon must not stay behind when it fades
                posed.opacity *= mostOpaquePart(m_looks[static_cast<std::size_t>(holder - holders.begin())]);
            }
        }
        if (performer != nullptr) {
            particles.add(posed, *performer);
        }
    }
    return particles;
}

} // namespace ps::presentation
