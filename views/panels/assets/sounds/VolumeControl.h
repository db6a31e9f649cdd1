#pragma once

class QWidget;

namespace ps::audio {
class Mixer;
}

namespace ps::panels {

/// A mute button and a slider for the whole mixer. Any number of them stay in step.
QWidget* volumeControl(audio::Mixer& mixer);

} // namespace ps::panels
