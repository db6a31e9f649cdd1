#pragma once

#include "core/world/Problem.h"

#include <memory>

namespace ps::animation {
class MotionLibrary;
struct Playlist;
} // namespace ps::animation

namespace ps::effects {
class EffectLibrary;
}

namespace ps::world {
struct Model;
}

namespace ps::presentation {

/// All that a model's default script and animation can ever do, so that a static can be passed over without playing it.
struct Repertoire {
    std::shared_ptr<const animation::Playlist> loop; ///< The default animation, as one clip. Null for none.
    bool altersModel = false;                        ///< It has to be drawn in another pose or look.
    bool sounds = false;
    float reach = 0;         ///< Of its parts from its origin, in any pose and before scaling.
    float largestScale = 0;  ///< That a hook gives it.
    float spread = 0;        ///< Of its particles from its parts.
    float particleRange = 0; ///< Of its furthest seen emitter. Zero if it has none.

    bool shows() const { return altersModel || particleRange > 0; }
};

Repertoire repertoireOf(const world::Model& model, const effects::EffectLibrary& scripts,
                        const animation::MotionLibrary& motions, world::Problems& problems);

} // namespace ps::presentation
