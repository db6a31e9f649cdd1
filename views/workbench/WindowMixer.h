#pragma once

#include "views/audio/Mixer.h"

namespace ps::workbench {

class Workbench;

/// The one mixer of a window, made at the first call and owned by `bench`. It plays the waves of whichever data is
/// open, logs those that it cannot, and keeps volume and mute in the settings. Only the first call's `output` counts.
audio::Mixer& mixerOf(Workbench& bench, audio::Output output = audio::Output::Speakers);

} // namespace ps::workbench
