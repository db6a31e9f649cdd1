#pragma once

#include "core/effects/PlacedSound.h"

#include <cstdint>
#include <optional>

namespace ps::effects {
class EffectLibrary;
class Random;
} // namespace ps::effects

namespace ps::presentation {

/// A SoundTable's sound for a cue, with no place. Nothing if it loses its roll, or the data lacks the table or the cue.
std::optional<effects::PlacedSound> rollTableSound(const effects::EffectLibrary& library, DataId table,
                                                   std::uint32_t cue, effects::Random& random);

} // namespace ps::presentation
