#pragma once

#include "core/base/BackgroundJob.h"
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

/// Plays waves on a device. Where there is none, it decodes nothing. play() opens the device and decodes the wave if it
/// must, so what cannot wait for that calls findDevice() and prepare() first. For the GUI thread; workbench::mixerOf()
/// gives the window's.
class Mixer : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t voiceCount = 16;
    static constexpr std::size_t defaultCacheBytes = std::size_t{32} << 20U;

    /// May throw an Error, and is called on any thread.
    using WaveLoader = std::function<dat::Sound(DataId)>;

    explicit Mixer(Output output, std::size_t cacheBytes = defaultCacheBytes);

    /// Stops everything, and forgets the waves of the loader before.
    void setLoader(WaveLoader loader);

    /// Whether there is a device. play() looks for one only once, and this looks again.
    bool open();

    /// As open(), but in the background.
    void findDevice();

    bool hasDevice() const { return m_device && m_device->connected(); }

    /// Whether a device was looked for and not found.
    bool lacksDevice() const { return m_searched && !m_device; }

    enum class Readiness { Ready, Decoding, Never };

    /// Whether play() would find the wave decoded. If not, that is done in the background, and prepared() tells.
    Readiness prepare(DataId wave);

    /// Whether work in the background is under way.
    bool busy() const { return m_search.running() || m_decoder.running(); }

    /// With every voice in use, the sound takes the oldest of the lowest priority, if that is below its own.
    /// None if it gets no voice, there is no device, or the wave has nothing to play. Never throws.
    VoiceId play(DataId wave, const Playback& playback = {});

    void setGains(VoiceId voice, const Gains& gains);
    void setLooping(VoiceId voice, bool looping);
    void stop(VoiceId voice);

    /// Seconds into its wave; nothing once it has ended.
    std::optional<double> position(VoiceId voice) const;

    void stopAll();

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

    /// A search has ended, with or without one.
    void deviceChanged();
    void prepared();

    /// Once for each wave that cannot be played.
    void waveFailed(const QString& reason);

private:
    struct Playing {
        std::unique_ptr<const Voice> voice;
        float priority = 0;
    };

    void closeDevice();
    void takeDevice(std::unique_ptr<Device> device);
    void decodeWanted();
    void keepDecoded(DataId wave, const dat::Sound& sound);
    void fail(DataId wave, const QString& reason);
    std::shared_ptr<const Clip> clipOf(DataId wave);
    VoiceId start(DataId wave, const Playback& playback);
    const Voice* find(VoiceId voice) const;
    void applyVolume() const;

    Output m_output;
    WaveLoader m_loader;
    std::set<DataId> m_failed;
    std::set<DataId> m_wanted;  ///< Until they are decoded.
    std::set<DataId> m_tooLong; ///< For the cache, and so to be prepared.
    float m_volume = 1;
    bool m_muted = false;
    bool m_searched = false;
    std::uint64_t m_started = 0;

    // Each needs the one before it.
    std::unique_ptr<Device> m_device;
    ClipCache m_clips;
    std::map<VoiceId, Playing> m_voices;

    BackgroundJob m_search;
    BackgroundJob m_decoder;
};

} // namespace ps::audio
