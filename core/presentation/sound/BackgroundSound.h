#pragma once

#include "core/effects/PlacedSound.h"

#include <cstdint>

namespace ps::presentation {

/// Names a sound whose volume may change while it plays. Any other number is one of the land's.
enum class SteadyId : std::uint64_t { None, PortalSpace, FirstAmbient };

struct BackgroundSound {
    effects::PlacedSound placed;
    SteadyId steady = SteadyId::None;
    bool looping = false; ///< Until its volume is zero.
};

} // namespace ps::presentation
