#pragma once

#include "core/dat/records/Effects.h"

#include <string>

namespace ps::dat {

enum class WaveEncoding : std::uint16_t { Pcm = 1, Mp3 = 0x55 };

/// The start of a Wave's header, which is also the "fmt " chunk of a WAV file.
struct WaveFormat {
    WaveEncoding encoding = WaveEncoding::Pcm;
    std::uint16_t channels = 1;
    std::uint32_t rate = 0; ///< Frames a second.
    std::uint32_t bytesPerSecond = 0;
    std::uint16_t bytesPerFrame = 0;
    std::uint16_t bits = 0; ///< Of a sample: 8 is unsigned, 16 signed, and MP3 has 0.

    static WaveFormat pcm(int channelCount, int frameRate, int sampleBits);
};

void layout(Archive& io, WaveFormat& format);

/// "16-bit PCM, mono, 11,025 Hz".
std::string toString(const WaveFormat& format);

/// Throws unless the header is of a format that can be decoded.
WaveFormat formatOf(const Wave& wave);

/// A decoded Wave.
struct Sound {
    static constexpr int maxRate = 384'000;
    static constexpr std::size_t maxSamples = std::size_t{1} << 25U;

    int channels = 1; ///< 1 or 2.
    int rate = 11'025;
    std::vector<std::int16_t> samples; ///< A frame has one for each channel, the left first.

    std::size_t frames() const { return samples.size() / static_cast<std::size_t>(channels); }
    double seconds() const { return static_cast<double>(frames()) / rate; }
};

/// A last frame that is cut short is left out. An MP3's channels and rate are those of its frames, whatever the header
/// says. Throws for a bad header, an MP3 with no frame, or more than `Sound::maxSamples`.
Sound decodeWave(const Wave& wave);

/// As 16-bit PCM.
Wave encodeWave(DataId id, const Sound& sound);

} // namespace ps::dat
