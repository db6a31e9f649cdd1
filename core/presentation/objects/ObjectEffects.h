#pragma once

#include "core/client/cues/ServerCues.h"
#include "core/client/objects/Posing.h"
#include "core/effects/PlacedSound.h"
#include "core/presentation/objects/Performer.h"

#include <vector>

namespace ps::presentation {

/// What an event brought about that a picture cannot show.
struct EffectNews {
    std::vector<effects::PlacedSound> sounds;
    world::Problems problems;
};

/// The effects of all the server's objects after some event. A value that depends only on the states it has followed.
class ObjectEffects {
public:
    /// By ascending id. Copies share each until it changes.
    using Performers = std::vector<std::pair<ObjectId, std::shared_ptr<Performer>>>;

    /// Begins with nothing playing, after that event.
    explicit ObjectEffects(std::shared_ptr<const effects::EffectLibrary> library, client::EventNumber event = 0);

    /// The last that it followed.
    client::EventNumber event() const { return m_event; }

    /// Give it the state after each event in turn. It appends to `news`.
    void follow(const client::ClientState& state, EffectNews& news);

    /// Those of the objects that had a place in the world at the last tick or cue.
    const Performers& performers() const { return m_performers; }
    const Performer* performer(ObjectId id) const;

    /// Poses an object that may be hidden, or in a hand. False if it has no place. `holder` is for working in.
    bool pose(const client::ClientState& state, const client::Object& object, float fraction,
              client::PosedObject& posed, client::PosedObject& holder) const;

    /// Where something in a hand is, now that hooks may have resized its holder.
    Position inResizedHand(const Position& held, const client::Object& holder, float fraction, double now) const;

    /// An estimate of what it shares with no copy.
    std::size_t ownBytes() const;

private:
    /// Kept only for its memory.
    struct Scratch {
        client::PosedObject posed;
        client::PosedObject holder;
        animation::FiredHooks hooks;
        effects::Cues cues;
    };

    std::size_t placeOf(ObjectId id) const;
    bool holdsAt(std::size_t place, ObjectId id) const;
    std::shared_ptr<Performer>& seat(std::size_t place, ObjectId id);
    void tick(const client::ClientState& state, EffectNews& news);
    void update(const client::ClientState& state, const client::Object& object, Performer& performer, EffectNews& news);
    void playOnHeld(const client::ClientState& state, const client::Object& holder, std::int32_t part, double now);
    void obey(const client::ClientState& state, const client::ServerCue& cue, EffectNews& news);
    void playSound(const client::ClientState& state, const client::Object& object, const net::PlaySound& sound,
                   EffectNews& news) const;
    Performer& fitted(std::shared_ptr<Performer>& performer, const client::ClientState& state,
                      const client::Object& object, double now) const;

    std::shared_ptr<const effects::EffectLibrary> m_library;
    client::EventNumber m_event;
    std::int64_t m_ticks = 0;
    Performers m_performers;
    Scratch m_scratch;
};

} // namespace ps::presentation
