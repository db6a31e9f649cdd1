#pragma once

#include "views/audio/ClipCache.h"
#include "views/audio/Device.h"

#include <QObject>

#include <functional>
#include <map>
#include <set>
#include <vector>

namespace ps::audio {

/// Never used twice, so one whose sound has ended is harmless.
enum class VoiceId : std::uint64_t { None };

struct Playback {
    Gains gains;
    float priority = 1; ///< The game's run from 0 to 1.
    bool looping = false;
    double startSeconds = 0;
};

/// Plays waves on a device that it opens when the first is asked for. Where there is none, it decodes nothing and
/// starts no thread. For the GUI thread; workbench::mixerOf() gives the window's.
class Mixer : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t voiceCount = 16;
    static constexpr std::size_t defaultCacheBytes = std::size_t{32} << 20U;

    /// May throw an Error.
    using WaveLoader = std::function<dat::Sound(DataId)>;

    explicit Mixer(Output output, std::size_t cacheBytes = defaultCacheBytes);

    /// Stops everything, and forgets the waves of the loader before.
    void setLoader(WaveLoader loader);

    /// Whether there is a device. play() looks for one only once, and this looks again.
    bool open();

    /// Whether a device was looked for and not found.
    bool lacksDevice() const { return m_searched && !m_device; }

    /// With every voice in use, the sound takes the oldest of the lowest priority, if that is below its own.
    /// None if it gets no voice, there is no device, or the wave has nothing to play. Never throws.
    VoiceId play(DataId wave, const Playback& playback = {});

    void setGains(VoiceId voice, const Gains& gains);
    void setLooping(VoiceId voice, bool looping);
    void stop(VoiceId voice);

    /// Seconds into its wave; nothing once it has ended.
    std::optional<double> position(VoiceId voice) const;

    void stopAll();

    /// Holds the sounds that are playing. Those that start later are heard.
    void pauseAll();
    void resumeAll();

    /// A gain from 0 to 1.
    float volume() const { return m_volume; }
    void setVolume(float gain);
    bool muted() const { return m_muted; }
    void setMuted(bool mute);

    std::size_t cachedBytes() const { return m_clips.bytes(); }

    /// For Output::Memory: lets that long pass and gives what was heard, left and right by turns, at
    /// Device::memoryRate.
    std::vector<float> render(double seconds);

signals:
    /// Also for mute.
    void volumeChanged();

    /// Once for each wave that cannot be played.
    void waveFailed(const QString& reason);

private:
    struct Playing {
        std::unique_ptr<const Voice> voice;
        float priority = 0;
    };

    std::shared_ptr<const Clip> clipOf(DataId wave);
    VoiceId start(DataId wave, const Playback& playback);
    const Voice* find(VoiceId voice) const;
    void applyVolume() const;

    Output m_output;
    WaveLoader m_loader;
    std::set<DataId> m_failed;
    float m_volume = 1;
    bool m_muted = false;
    bool m_searched = false;
    std::uint64_t m_started = 0;

    // Each needs the one before it.
    std::unique_ptr<Device> m_device;
    ClipCache m_clips;
    std::map<VoiceId, Playing> m_voices;
};

} // namespace ps::audio
