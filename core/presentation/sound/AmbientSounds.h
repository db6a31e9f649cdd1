#pragma once

#include "core/effects/Arithmetic.h"
#include "core/presentation/sound/BackgroundSound.h"
#include "core/presentation/sound/Surroundings.h"

#include <map>
#include <memory>

namespace ps::dat {
struct AmbientSound;
}

namespace ps::effects {
class EffectLibrary;
}

namespace ps::presentation {

/// The sounds of the land, by the game's rules. A steady one is centred, repeats at its least interval, and is as loud
/// as its land's share. The others come due at random, play by a chance that goes with the share, and come from where
/// that land lies. Shares are weighed anew when the listener changes cell.
class AmbientSounds {
public:
    static constexpr std::size_t mostPerAmbience = 64;
    static constexpr float shortestInterval = 0.25F; ///< Seconds. The game would repeat a sound at every frame.

    AmbientSounds(std::shared_ptr<const effects::EffectLibrary> library, std::uint64_t seed);

    /// Lets time pass, and gives the sounds that begin. A listener with no cell hears none.
    std::vector<BackgroundSound> advance(double seconds, const world::World& world, const Position& listener);

    /// Zero once it is out of hearing.
    float volumeOf(SteadyId steady) const;

private:
    std::optional<BackgroundSound> roll(const AmbientLand& land, const dat::AmbientSound& sound, SteadyId id,
                                        const Position& listener);
    Position placeOn(const AmbientLand& land, const Position& listener);
    double intervalOf(const dat::AmbientSound& sound);

    std::shared_ptr<const effects::EffectLibrary> m_library;
    effects::Random m_random;
    double m_now = 0;
    CellId m_weighedIn;
    int m_weighedBlocks = 0;
    std::vector<AmbientLand> m_lands;
    std::map<SteadyId, double> m_due; ///< Of each sound that waits for its next turn, steady or not.
};

} // namespace ps::presentation
