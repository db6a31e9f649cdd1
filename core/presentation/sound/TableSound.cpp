#include "core/presentation/sound/TableSound.h"

#include "core/effects/Arithmetic.h"
#include "core/effects/EffectLibrary.h"

namespace ps::presentation {

std::optional<effects::PlacedSound> rollTableSound(const effects::EffectLibrary& library, DataId table,
                                                   std::uint32_t cue, effects::Random& random) {
    world::Problems ignored;
    const auto record = library.soundTable(table, ignored);
    const dat::SoundCue* const found = record ? dat::findById(record->cues, cue) : nullptr;
    if (found == nullptr || found->choices.empty()) {
        return std::nullopt;
    }
    const dat::SoundChoice& choice = found->choices[random.bits() % found->choices.size()];
    if (random.fraction() < choice.probability && choice.wave) {
        return effects::PlacedSound{.wave = choice.wave, .volume = choice.volume, .priority = choice.priority};
    }
    return std::nullopt;
}

} // namespace ps::presentation
