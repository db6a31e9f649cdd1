#include "core/presentation/objects/ObjectEffects.h"

#include "core/base/CopyOnWrite.h"
#include "core/base/Plausible.h"
#include "core/client/ClientState.h"
#include "core/client/objects/ObjectRules.h"
#include "core/presentation/ShownTime.h"
#include "core/world/Model.h"

#include <algorithm>

namespace ps::presentation {
namespace {

/// The object itself or the one in whose hand it is, if that is in the world. The player counts from its creation, as
/// in the game, although we place it only once its surroundings are loaded.
const client::Object* standingFor(const client::ClientState& state, const client::Object& object) {
    const client::Object* const one =
        object.parent && !object.inWorld() ? state.object(object.parent->object) : &object;
    if (one == nullptr || one->inWorld()) {
        return one;
    }
    const std::optional<Position>& described = one->description->physics.position;
    return one->id() == state.player.id && described && client::isUsable(*described) ? one : nullptr;
}

Position standingPlace(const client::Object& standing, float fraction) {
    return standing.inWorld() ? client::drawnPosition(standing, fraction) : *standing.description->physics.position;
}

/// What is carried sounds from its carrier, and a player in portal space from nowhere in particular.
std::optional<Position> soundingPlace(const client::ClientState& state, const client::Object& object) {
    constexpr int deepestNesting = 4; // itself, in a pack, in a chest, and one to spare
    const client::Object* one = &object;
    for (int depth = 0; depth < deepestNesting && one != nullptr; ++depth) {
        if (one->id() == state.player.id && !state.playing()) {
            return Position();
        }
        if (one->inWorld()) {
            return one->position();
        }
        one = state.object(one->parent ? one->parent->object : one->holder());
    }
    return std::nullopt;
}

/// As footsteps are, which make up most hooks.
bool isOnlyHeard(const dat::Hook* hook) {
    return std::holds_alternative<dat::SoundHook>(hook->detail) ||
           std::holds_alternative<dat::SoundTableHook>(hook->detail);
}

void placeSounds(const client::ClientState& state, const client::Object& maker, const effects::Cues& cues,
                 EffectNews& news) {
    if (const auto place = cues.sounds.empty() ? std::nullopt : soundingPlace(state, maker)) {
        for (const effects::Sound& sound : cues.sounds) {
            news.sounds.push_back({sound.wave, sound.volume, sound.priority, *place});
        }
    }
}

} // namespace

ObjectEffects::ObjectEffects(std::shared_ptr<const effects::EffectLibrary> library, client::EventNumber event)
    : m_library(std::move(library)), m_event(event) {}

void ObjectEffects::follow(const client::ClientState& state, EffectNews& news) {
    m_event = state.event;
    if (std::exchange(m_ticks, state.ticks) != state.ticks) {
        tick(state, news);
    }
    if (const auto& cues = state.slice<client::ServerCues>(); cues.event == state.event) {
        for (const client::ServerCue& cue : cues.all) {
            obey(state, cue, news);
        }
    }
}

std::size_t ObjectEffects::placeOf(ObjectId id) const {
    const auto found = std::ranges::lower_bound(m_performers, id, {}, &Performers::value_type::first);
    return static_cast<std::size_t>(found - m_performers.begin());
}

bool ObjectEffects::holdsAt(std::size_t place, ObjectId id) const {
    return place < m_performers.size() && m_performers[place].first == id;
}

/// Null if it is new there.
std::shared_ptr<Performer>& ObjectEffects::seat(std::size_t place, ObjectId id) {
    if (!holdsAt(place, id)) {
        m_performers.emplace(m_performers.begin() + static_cast<std::ptrdiff_t>(place), id, nullptr);
    }
    return m_performers[place].second;
}

const Performer* ObjectEffects::performer(ObjectId id) const {
    const std::size_t place = placeOf(id);
    return holdsAt(place, id) ? m_performers[place].second.get() : nullptr;
}

bool ObjectEffects::pose(const client::ClientState& state, const client::Object& object, float fraction,
                         client::PosedObject& posed, client::PosedObject& holder) const {
    const client::Object* const standing = standingFor(state, object);
    if (standing == nullptr) {
        return false;
    }
    posed.object = &object;
    posed.position = standingPlace(*standing, fraction);
    client::poseParts(posed, fraction);
    if (standing != &object) {
        holder.object = standing;
        holder.position = posed.position;
        client::poseParts(holder, fraction);
        const std::optional<Position> held = client::inHand(holder, object.parent->location);
        if (!held) {
            return false;
        }
        posed.position = inResizedHand(*held, *standing, fraction, shownSeconds(state, fraction));
    }
    return true;
}

Position ObjectEffects::inResizedHand(const Position& held, const client::Object& holder, float fraction,
                                      double now) const {
    const Performer* const resizer = performer(holder.id());
    const float scale = resizer != nullptr ? resizer->player().scaleAt(now) : holder.scale();
    if (scale == holder.scale()) {
        return held;
    }
    const Vec3 feet = standingPlace(holder, fraction).frame.origin;
    return {held.cell, {feet + (held.frame.origin - feet) * (scale / holder.scale()), held.frame.orientation}};
}

std::size_t ObjectEffects::ownBytes() const {
    constexpr std::size_t overhead = 64; // of an allocation, or of a few scripts and alterations
    std::size_t total = sizeof(*this) + m_performers.size() * overhead;
    for (const auto& [id, each] : m_performers) {
        if (each.use_count() == 1) {
            const effects::EffectPlayer& player = each->player();
            total += sizeof(Performer) + overhead + player.emitters().size_bytes() +
                     player.alive() * sizeof(effects::Particle);
        }
    }
    return total;
}

/// A tick is drawn from its start to its end, and so effects are updated as of its start.
void ObjectEffects::tick(const client::ClientState& state, EffectNews& news) {
    const double now = shownSeconds(state, 0);
    std::size_t next = 0;
    for (const auto& [id, object] : state.objects) {
        if (standingFor(state, object) == nullptr) {
            continue;
        }
        const auto first = m_performers.begin() + static_cast<std::ptrdiff_t>(next);
        m_performers.erase(first, std::find_if(first, m_performers.end(),
                                               [wanted = id](const auto& each) { return each.first >= wanted; }));
        if (constexpr std::size_t lead = 4; next + lead < m_performers.size()) {
            m_performers[next + lead].second->prefetch();
        }
        std::shared_ptr<Performer>& performer = seat(next++, id);
        if (!performer || !performer->isAtRest(object)) {
            update(state, object, fitted(performer, state, object, now), news);
        }
    }
    m_performers.resize(next);
}

void ObjectEffects::update(const client::ClientState& state, const client::Object& object, Performer& performer,
                           EffectNews& news) {
    const double now = shownSeconds(state, 0);
    auto& [posed, holder, hooks, cues] = m_scratch;
    effects::EffectPlayer& player = performer.rouse();
    hooks.clear();
    performer.takeHooks(object.animator, hooks);
    if (!hooks.empty() || !player.isIdle(now)) {
        if (!object.inWorld() || player.needsParts(now) || !std::ranges::all_of(hooks, isOnlyHeard)) {
            pose(state, object, 0, posed, holder);
        } else {
            posed.position = client::drawnPosition(object, 0);
            posed.partFrames.clear();
        }
        const effects::Anchor anchor{posed.position, player.scaleAt(now), posed.partFrames};
        cues.sounds.clear();
        cues.others.clear();
        for (const dat::Hook* const hook : hooks) {
            player.perform(*hook, now, anchor, cues);
        }
        player.update(now, anchor, cues);
        placeSounds(state, object, cues, news);
        for (const dat::Hook& hook : cues.others) {
            if (const auto* const onPart = std::get_if<dat::PartScriptHook>(&hook.detail)) {
                playOnHeld(state, object, onPart->part, now);
            }
        }
    }
    performer.takeProblems(news.problems);
    performer.restIfIdle(now);
}

/// The default effect of the first thing that is held at that part.
void ObjectEffects::playOnHeld(const client::ClientState& state, const client::Object& holder, std::int32_t part,
                               double now) {
    for (const auto& [id, object] : state.objects) {
        if (!object.parent || object.parent->object != holder.id()) {
            continue;
        }
        const auto* const hold = holder.model->holdingLocation(static_cast<int>(object.parent->location));
        if (hold != nullptr && hold->part == part) {
            if (const std::size_t held = placeOf(id); holdsAt(held, id)) {
                const effects::Owner owner = ownerOf(object);
                ownCopy(m_performers[held].second).rouse().playEffect(owner.defaultEffect, owner.defaultIntensity, now);
            }
            return;
        }
    }
}

/// Between two ticks, and so for the update at the start of the next.
void ObjectEffects::obey(const client::ClientState& state, const client::ServerCue& cue, EffectNews& news) {
    const client::Object* const object = state.object(objectOf(cue));
    if (object == nullptr || std::holds_alternative<client::ObjectEnded>(cue)) {
        if (const std::size_t place = placeOf(objectOf(cue)); holdsAt(place, objectOf(cue))) {
            m_performers.erase(m_performers.begin() + static_cast<std::ptrdiff_t>(place));
        }
        return;
    }
    if (const auto* const sound = std::get_if<net::PlaySound>(&cue)) {
        playSound(state, *object, *sound, news);
        return;
    }
    if (standingFor(state, *object) == nullptr) {
        return; // the game plays no script on what is in no cell
    }
    const double now = shownSeconds(state, 1);
    effects::EffectPlayer& player = fitted(seat(placeOf(object->id()), object->id()), state, *object, now).rouse();
    if (const auto* const effect = std::get_if<net::PlayEffect>(&cue)) {
        player.playEffect(effect->script, effect->intensity, now);
    } else if (const auto* const record = std::get_if<net::PlayScriptRecord>(&cue)) {
        // Looked up here, or the player would keep a problem for every id that a server cares to name.
        if (m_library->script(record->script, news.problems)) {
            player.play(record->script, now);
        }
    }
}

/// It needs no Performer, which a thing in a pack lacks.
void ObjectEffects::playSound(const client::ClientState& state, const client::Object& object,
                              const net::PlaySound& sound, EffectNews& news) const {
    effects::EffectPlayer player(m_library, ownerOf(object), seedOf(object.id(), state.ticks) + sound.sound);
    effects::Cues cues;
    player.perform({.kind = dat::HookKind::SoundTable, .detail = dat::SoundTableHook{sound.sound}}, 0, {}, cues);
    for (effects::Sound& chosen : cues.sounds) {
        chosen.volume = std::max(plausibleOrZero(sound.volume), 0.0F); // in place of the table's
    }
    placeSounds(state, object, cues, news);
    world::mergeProblems(news.problems, player.problems());
}

/// Makes `performer`, which may be null, one that suits the object as it is now and that no copy shares.
Performer& ObjectEffects::fitted(std::shared_ptr<Performer>& performer, const client::ClientState& state,
                                 const client::Object& object, double now) const {
    if (!performer || !ownCopy(performer).stillFits(object)) {
        performer = std::make_shared<Performer>(m_library, object, now, seedOf(object.id(), state.ticks));
    }
    performer->obeyFlags(object.physicsState, now);
    return *performer;
}

} // namespace ps::presentation
