#pragma once

#include "core/presentation/sound/AmbientSounds.h"

namespace ps::client {
struct ClientState;
}

namespace ps::session {
struct Entry;
}

namespace ps::presentation {

/// All that is heard and that no object makes: the land, portal space, and the sounds that a server orders for
/// everybody. It may begin at any moment of a session, and then follows it entry by entry.
class Soundscape {
public:
    static constexpr DataId interfaceTable{0x2000004B};
    static constexpr DataId portalHum{0x0A000316}; ///< The game has it in a hook of the tunnel's animation.
    static constexpr float portalHumVolume = 0.3F;

    Soundscape(std::shared_ptr<const effects::EffectLibrary> library, std::uint64_t seed);

    /// The sounds that begin with an entry. `state` is the one after it.
    std::vector<BackgroundSound> hear(const session::Entry& entry, const client::ClientState& state);

    /// Lets time pass, and gives the land's sounds that begin.
    std::vector<BackgroundSound> advance(double seconds, const client::ClientState& state, const Position& listener);

    float volumeOf(SteadyId steady) const;

private:
    std::shared_ptr<const effects::EffectLibrary> m_library;
    effects::Random m_random;
    AmbientSounds m_ambient;
    bool m_humming = false;
};

/// The cue in the interface's table for an option of AdminEnvirons, if that is a sound.
std::optional<std::uint32_t> environmentCue(std::uint32_t option);

} // namespace ps::presentation
