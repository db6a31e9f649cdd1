#include "core/presentation/objects/Performer.h"

#include "core/net/messages/Scripts.h"
#include "core/world/Model.h"

#include <tuple>
#include <utility>

namespace ps::presentation {
namespace {

constexpr std::uint32_t unhideEffect = 0x75;
constexpr std::uint32_t hiddenEffect = 0x76;

auto castingOf(const net::PhysicsDescription& physics) {
    return std::tie(physics.sequences.instance, physics.setup, physics.scale, physics.effectTable, physics.soundTable,
                    physics.defaultScript);
}

DataId namedOr(const std::optional<DataId>& named, DataId otherwise) {
    return named && *named ? *named : otherwise;
}

} // namespace

effects::Owner ownerOf(const client::Object& object) {
    const net::PhysicsDescription& physics = object.description->physics;
    return {.scale = object.scale(),
            .scriptTable = namedOr(physics.effectTable, object.model->defaultScriptTable),
            .soundTable = namedOr(physics.soundTable, object.model->defaultSoundTable),
            .defaultEffect = physics.defaultScript.value_or(0),
            .defaultIntensity = physics.defaultScriptIntensity.value_or(0)};
}

std::uint64_t seedOf(ObjectId object, std::int64_t tick) {
    return effects::Random(std::uint64_t{object.value} << 32 ^ static_cast<std::uint64_t>(tick)).bits();
}

Performer::Performer(std::shared_ptr<const effects::EffectLibrary> library, const client::Object& object, double now,
                     std::uint64_t seed)
    : m_description(object.description.shared()),
      m_physicsState(object.physicsState & ~net::physics_state::hidden),
      m_player(std::move(library), ownerOf(object), seed) {
    m_player.play(object.model->defaultScript, now);
}

bool Performer::isAtRest(const client::Object& object) const {
    return m_restingLook && object.description.shared() == m_description && object.physicsState == m_physicsState &&
           object.animator.firings() == m_firings;
}

void Performer::restIfIdle(double now) {
    if (m_player.isIdle(now)) {
        m_restingLook = m_player.lookAt(now, 1);
    }
}

void Performer::lookAt(double now, const world::Model& model, effects::ObjectLook& look) const {
    if (m_restingLook && m_restingLook->parts.empty()) {
        look = *m_restingLook;
    } else {
        m_player.lookAt(now, model.parts.size(), look);
    }
}

effects::EffectPlayer& Performer::rouse() {
    m_restingLook.reset();
    return m_player;
}

bool Performer::stillFits(const client::Object& object) {
    if (object.description.shared() == m_description) {
        return true;
    }
    const auto before = std::exchange(m_description, object.description.shared());
    return castingOf(before->physics) == castingOf(m_description->physics);
}

void Performer::obeyFlags(std::uint32_t physicsState, double now) {
    namespace flag = net::physics_state;
    m_restingLook.reset();
    const std::uint32_t changed = std::exchange(m_physicsState, physicsState) ^ physicsState;
    if ((changed & flag::hidden) != 0) {
        m_player.playEffect((physicsState & flag::hidden) != 0 ? hiddenEffect : unhideEffect, 1, now);
    }
    // A flag and a hook set the same switch, and the later one holds.
    for (const auto& [bit, kind] :
         {std::pair(flag::noDraw, dat::HookKind::NoDraw), std::pair(flag::lightingOn, dat::HookKind::SetLight)}) {
        if ((changed & bit) != 0) {
            effects::Cues none;
            m_player.perform({.kind = kind, .detail = dat::SwitchHook{(physicsState & bit) != 0}}, now, {}, none);
        }
    }
}

void Performer::takeHooks(const animation::Animator& animator, animation::FiredHooks& hooks) {
    if (std::exchange(m_firings, animator.firings()) == animator.firings()) {
        return;
    }
    animator.firedHooks(hooks);
    // The client's rules obey these.
    std::erase_if(hooks, [](const dat::Hook* hook) {
        using enum dat::HookKind;
        return hook->kind == Ethereal || hook->kind == SetOmega || hook->kind == Attack;
    });
}

void Performer::takeProblems(world::Problems& problems) {
    for (const world::Problems& all = m_player.problems(); m_problemsTaken < all.size(); ++m_problemsTaken) {
        problems.push_back(all[m_problemsTaken]);
    }
}

} // namespace ps::presentation
