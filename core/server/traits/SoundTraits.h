#pragma once

#include "core/server/SoundCues.h"

namespace ps::server {

/// Food that is gulped, not chewed.
struct Drink {};

/// Of a switch or a pressure plate. As in the game, the cue is from the table of whoever sets it off.
struct TriggerSound {
    std::uint32_t cue = sound_cue::triggered;
};

} // namespace ps::server
