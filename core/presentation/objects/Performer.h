#pragma once

#include "core/base/Prefetch.h"
#include "core/client/objects/Object.h"
#include "core/effects/EffectPlayer.h"

namespace ps::presentation {

/// The tables and the default effect that the server named, or else those of the Setup.
effects::Owner ownerOf(const client::Object& object);

/// The same in a replay, which may number its events otherwise.
std::uint64_t seedOf(ObjectId object, std::int64_t tick);

/// Plays the effects of one of the server's objects, for as long as it has a place in the world. A value.
class Performer {
public:
    /// Its Setup's default script begins at `now`.
    Performer(std::shared_ptr<const effects::EffectLibrary> library, const client::Object& object, double now,
              std::uint64_t seed);

    /// Whether a tick would leave it as it is.
    bool isAtRest(const client::Object& object) const;

    /// At the end of its tick. If nothing plays, it rests until it is next changed.
    void restIfIdle(double now);

    bool hasEmitters() const { return !m_restingLook && !m_player.emitters().empty(); }
    void lookAt(double now, const world::Model& model, effects::ObjectLook& look) const;

    /// False if the server has since made another thing of it, which needs a Performer of its own.
    bool stillFits(const client::Object& object);

    /// Does what the game does when a physics flag changes, such as playing the table's Hidden and Unhide.
    void obeyFlags(std::uint32_t physicsState, double now);

    /// Appends the hooks that the object's animation has fired since the last call, which was a tick ago.
    void takeHooks(const animation::Animator& animator, animation::FiredHooks& hooks);

    /// Appends those that have come up since the last call.
    void takeProblems(world::Problems& problems);

    /// Starts to fetch what is read of one at rest, for a loop over many.
    void prefetch() const { ps::prefetch(std::as_bytes(std::span(this, 1)).first(128)); }

    /// Ends its rest, and gives its player to be changed.
    effects::EffectPlayer& rouse();
    const effects::EffectPlayer& player() const { return m_player; }

private:
    // Of one at rest, as most are, ticks and pictures read only these four.
    std::shared_ptr<const net::CreateObject> m_description;
    std::uint32_t m_physicsState;
    std::uint32_t m_firings = 0;
    std::optional<effects::ObjectLook> m_restingLook; ///< As if it had one part.

    effects::EffectPlayer m_player;
    std::size_t m_problemsTaken = 0;
};

} // namespace ps::presentation
