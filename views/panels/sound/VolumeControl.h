#pragma once

class QWidget;

namespace ps::audio {
class Mixer;
}

namespace ps::panels {

/// A mute button and a slider for the whole mixer. Any number of them stay in step. Where there is no device, the
/// button says so and looks again.
QWidget* volumeControl(audio::Mixer& mixer);

} // namespace ps::panels
