#include "views/panels/sound/WorldVoices.h"

#include "core/presentation/sound/Soundscape.h"

#include <algorithm>
#include <utility>

namespace ps::panels {
namespace {

constexpr std::size_t mostWaitingSounds = 2 * audio::Mixer::voiceCount;
constexpr float secondsOfLateSound = 0.5F;
constexpr float volumeGlidePerSecond = 0.75F;

/// Below 0, where the previews' begin.
float worldPriority(const effects::PlacedSound& sound, const audio::Gains& gains) {
    return std::max(gains.left, gains.right) - (sound.place.cell ? 3.0F : 2.0F);
}

} // namespace

void WorldVoices::add(const presentation::BackgroundSound& sound, const Position& listener) {
    const std::optional<audio::Gains> gains = audio::gainsAt(sound.placed.place, listener, sound.placed.volume);
    if (!gains) {
        return;
    }
    for (Sounding& earlier : m_sounds) {
        const bool robbed = earlier.voice != audio::VoiceId::None && !m_mixer.position(earlier.voice);
        earlier.over = robbed || (sound.looping && earlier.sound.steady == sound.steady);
    }
    removeOver();
    Sounding added{.sound = sound, .gains = *gains};
    start(added);
    const bool room = added.voice != audio::VoiceId::None || sound.steady != presentation::SteadyId::None ||
                      m_sounds.size() < mostWaitingSounds;
    if (!added.over && room) {
        m_sounds.push_back(added);
    }
}

void WorldVoices::startWaiting() {
    for (Sounding& sounding : m_sounds) {
        if (sounding.voice == audio::VoiceId::None) {
            start(sounding);
        }
    }
    removeOver();
}

void WorldVoices::start(Sounding& sounding) {
    const effects::PlacedSound& placed = sounding.sound.placed;
    const audio::Mixer::Readiness readiness = m_mixer.prepare(placed.wave);
    if (readiness == audio::Mixer::Readiness::Ready) {
        sounding.voice = m_mixer.play(placed.wave, {.gains = sounding.gains,
                                                    .priority = worldPriority(placed, sounding.gains),
                                                    .looping = sounding.sound.looping,
                                                    .startSeconds = sounding.startSeconds});
    }
    sounding.over = sounding.voice == audio::VoiceId::None && readiness != audio::Mixer::Readiness::Decoding;
}

void WorldVoices::advance(float seconds, const Position& listener, const presentation::Soundscape& soundscape) {
    for (Sounding& sounding : m_sounds) {
        effects::PlacedSound& placed = sounding.sound.placed;
        const bool steady = sounding.sound.steady != presentation::SteadyId::None;
        if (steady) {
            const float glide = volumeGlidePerSecond * seconds;
            placed.volume =
                std::clamp(soundscape.volumeOf(sounding.sound.steady), placed.volume - glide, placed.volume + glide);
        }
        const audio::Gains gains = audio::gainsAt(placed.place, listener, placed.volume).value_or(audio::Gains::of(0));
        if (std::exchange(sounding.gains, gains) != gains) {
            m_mixer.setGains(sounding.voice, gains);
        }
        if (sounding.voice == audio::VoiceId::None) {
            sounding.secondsWaited += seconds;
            sounding.over = !steady && sounding.secondsWaited > secondsOfLateSound;
        } else {
            sounding.over = !m_mixer.position(sounding.voice) || (sounding.sound.looping && placed.volume == 0);
        }
    }
    removeOver();
}

void WorldVoices::hold() {
    for (Sounding& sounding : m_sounds) {
        if (sounding.voice != audio::VoiceId::None) {
            const std::optional<double> position = m_mixer.position(sounding.voice);
            sounding.startSeconds = position.value_or(0);
            sounding.over = !position;
            m_mixer.stop(std::exchange(sounding.voice, audio::VoiceId::None));
        }
    }
    removeOver();
}

void WorldVoices::clear() {
    for (const Sounding& sounding : m_sounds) {
        m_mixer.stop(sounding.voice);
    }
    m_sounds.clear();
}

void WorldVoices::removeOver() {
    for (const Sounding& sounding : m_sounds) {
        if (sounding.over) {
            m_mixer.stop(sounding.voice);
        }
    }
    std::erase_if(m_sounds, [](const Sounding& sounding) { return sounding.over; });
}

} // namespace ps::panels
