#pragma once

#include "core/presentation/sound/BackgroundSound.h"
#include "views/audio/Mixer.h"

#include <vector>

namespace ps::presentation {
class Soundscape;
}

namespace ps::panels {

/// The world's sounds that are under way on a mixer. When voices run out the quietest gives way, a centred sound only
/// after all that have a place, and any before a preview.
class WorldVoices {
public:
    explicit WorldVoices(audio::Mixer& mixer) : m_mixer(mixer) {}

    /// Begins once its wave is decoded, unless that takes too long. One that is out of earshot is dropped.
    void add(const presentation::BackgroundSound& sound, const Position& listener);

    /// Starts those that were held, or whose waves have been decoded since.
    void startWaiting();

    /// Follows the listener, and glides steady sounds towards their present volumes.
    void advance(float seconds, const Position& listener, const presentation::Soundscape& soundscape);

    /// Stops them and keeps their places. The voices are free for others meanwhile.
    void hold();
    void clear();

private:
    struct Sounding {
        presentation::BackgroundSound sound;
        audio::Gains gains;
        audio::VoiceId voice = audio::VoiceId::None; ///< While it waits.
        double startSeconds = 0;
        float secondsWaited = 0;
        bool over = false;
    };

    void start(Sounding& sounding);
    void removeOver();

    audio::Mixer& m_mixer;
    std::vector<Sounding> m_sounds;
};

} // namespace ps::panels
