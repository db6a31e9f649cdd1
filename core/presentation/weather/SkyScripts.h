#pragma once

#include "core/effects/EffectPlayer.h"
#include "core/effects/PlacedSound.h"

#include <map>

namespace ps::dat {
struct SkyObject;
}

namespace ps::presentation {

/// What decides which of the sky's objects there are.
struct SkyMoment {
    std::size_t dayGroup = 0;
    float timeOfDay = 0;
    bool rain = true;
    bool fogOrdered = false;
};

/// Plays the scripts of the sky's objects: the sound of rain, thunder and lightning, and the glows among the stars.
/// Each runs from the session's start, and is seen and heard only while its object is in the sky.
class SkyScripts {
public:
    static constexpr std::size_t mostObjects = 64; ///< Of a day group. The game's have up to 19.

    explicit SkyScripts(std::shared_ptr<const world::Assets> assets);

    const world::Assets& assets() const { return m_library->assets(); }

    /// The sounds that begin in the tick of that number. Call it before show() for that tick.
    std::vector<effects::PlacedSound> soundsOf(std::int64_t tick, const SkyMoment& moment, const Position& listener);

    /// Adds the particles at `seconds`, which is shownSeconds() after that tick, in the eye's landblock. Those that are
    /// to be drawn with the sky, behind all else, have no cell and no range.
    void show(std::int64_t tick, double seconds, const SkyMoment& moment, const Position& eye,
              effects::Particles& particles);

private:
    struct Script {
        std::vector<Frame> parts;
        effects::EffectPlayer fresh;
        effects::EffectPlayer player;
        std::int64_t update = -1; ///< The last that it has had.

        effects::Anchor anchor() const { return {.parts = parts}; }
        void skipTo(std::int64_t wanted);
    };

    template <class Visit>
    void forEachScript(const SkyMoment& moment, Visit visit);
    void begin(std::size_t dayGroup);

    std::shared_ptr<const effects::EffectLibrary> m_library;
    std::optional<std::size_t> m_dayGroup;
    std::map<std::size_t, Script> m_scripts; ///< By the object's index in that group.
};

} // namespace ps::presentation
