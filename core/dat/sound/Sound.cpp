#include "core/dat/sound/Sound.h"

#include "core/base/Archive.h"
#include "core/base/Error.h"

#include <mpg123.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

namespace ps::dat {
namespace {

constexpr std::size_t waveFormatBytes = 16;

void checkSoundLength(const Wave& wave, std::size_t samples) {
    if (samples > Sound::maxSamples) {
        throw Error("Wave {} is too long: the limit is {} samples.", wave.id,
                    withThousands(static_cast<long long>(Sound::maxSamples)));
    }
}

Sound decodePcm(const Wave& wave, const WaveFormat& format) {
    const std::size_t sampleBytes = format.bits / 8U;
    const std::size_t count = wave.samples.size() / (sampleBytes * format.channels) * format.channels;
    checkSoundLength(wave, count);
    Sound sound{format.channels, static_cast<int>(format.rate), std::vector<std::int16_t>(count)};
    if (sampleBytes == 1) {
        std::ranges::transform(ByteView(wave.samples).first(count), sound.samples.begin(),
                               [](std::uint8_t sample) { return static_cast<std::int16_t>((sample - 128) * 256); });
    } else if (count != 0) {
        std::memcpy(sound.samples.data(), wave.samples.data(), count * sampleBytes);
    }
    return sound;
}

using Mp3Decoder = std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)>;

/// Gives 16-bit samples at the stream's own rate, skips whatever is no frame, and prints nothing.
Mp3Decoder mp3DecoderOf(const Wave& wave) {
    Mp3Decoder decoder(mpg123_new(nullptr, nullptr), mpg123_delete);
    mpg123_handle* const handle = decoder.get();
    if (handle == nullptr || mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET, 0) != MPG123_OK ||
        mpg123_param(handle, MPG123_RESYNC_LIMIT, -1, 0) != MPG123_OK || mpg123_format_none(handle) != MPG123_OK ||
        mpg123_format2(handle, 0, MPG123_MONO | MPG123_STEREO, MPG123_ENC_SIGNED_16) != MPG123_OK ||
        mpg123_open_feed(handle) != MPG123_OK ||
        (!wave.samples.empty() && mpg123_feed(handle, wave.samples.data(), wave.samples.size()) != MPG123_OK)) {
        throw Error("Wave {} is an MP3, and the decoder did not start: {}", wave.id, mpg123_strerror(handle));
    }
    return decoder;
}

Sound decodeMp3(const Wave& wave) {
    const Mp3Decoder decoder = mp3DecoderOf(wave);
    Sound sound;
    std::array<std::int16_t, 4096> decoded{};
    for (int status = MPG123_OK; status != MPG123_NEED_MORE && status != MPG123_DONE;) {
        std::size_t bytes = 0;
        status = mpg123_read(decoder.get(), decoded.data(), sizeof decoded, &bytes);
        const auto samples = std::span(decoded).first(bytes / sizeof(std::int16_t));
        sound.samples.insert(sound.samples.end(), samples.begin(), samples.end());
        checkSoundLength(wave, sound.samples.size());
        if (status == MPG123_NEW_FORMAT) {
            long rate = 0;
            int channels = 0;
            mpg123_getformat(decoder.get(), &rate, &channels, nullptr);
            if (!sound.samples.empty() && (channels != sound.channels || rate != sound.rate)) {
                throw Error("Wave {} is an MP3 whose rate or channels change after {:.2f} s.", wave.id,
                            sound.seconds());
            }
            sound.channels = channels;
            sound.rate = static_cast<int>(rate);
        } else if (status != MPG123_OK && status != MPG123_NEED_MORE && status != MPG123_DONE) {
            throw Error("Wave {} is a damaged MP3: {}", wave.id, mpg123_strerror(decoder.get()));
        }
    }
    if (sound.samples.empty()) {
        throw Error("Wave {} is marked as MP3, but holds no frame that can be decoded.", wave.id);
    }
    return sound;
}

} // namespace

WaveFormat WaveFormat::pcm(int channelCount, int frameRate, int sampleBits) {
    const int frameBytes = channelCount * sampleBits / 8;
    return {.encoding = WaveEncoding::Pcm,
            .channels = static_cast<std::uint16_t>(channelCount),
            .rate = static_cast<std::uint32_t>(frameRate),
            .bytesPerSecond = static_cast<std::uint32_t>(frameRate * frameBytes),
            .bytesPerFrame = static_cast<std::uint16_t>(frameBytes),
            .bits = static_cast<std::uint16_t>(sampleBits)};
}

void layout(Archive& io, WaveFormat& format) {
    io.field("encoding", format.encoding);
    io.field("channels", format.channels);
    io.field("rate", format.rate);
    io.field("bytesPerSecond", format.bytesPerSecond);
    io.field("bytesPerFrame", format.bytesPerFrame);
    io.field("bits", format.bits);
}

std::string toString(const WaveFormat& format) {
    return fmt::format("{}, {}, {} Hz",
                       format.encoding == WaveEncoding::Mp3 ? "MP3" : fmt::format("{}-bit PCM", format.bits),
                       format.channels == 1 ? "mono" : "stereo", withThousands(format.rate));
}

WaveFormat formatOf(const Wave& wave) {
    if (wave.header.size() < waveFormatBytes) {
        throw Error("Wave {} has a header of {}, and a format needs {}.", wave.id,
                    counted(std::ssize(wave.header), "byte"), waveFormatBytes);
    }
    const auto format = decodeLayout<WaveFormat>(ByteView(wave.header).first(waveFormatBytes));
    if (format.encoding != WaveEncoding::Pcm && format.encoding != WaveEncoding::Mp3) {
        throw Error("Wave {} has encoding 0x{:04X}. Only PCM and MP3 can be decoded.", wave.id,
                    static_cast<unsigned>(format.encoding));
    }
    if (format.channels != 1 && format.channels != 2) {
        throw Error("Wave {} has {} channels. Only mono and stereo can be decoded.", wave.id, format.channels);
    }
    if (format.rate == 0 || format.rate > static_cast<std::uint32_t>(Sound::maxRate)) {
        throw Error("Wave {} has a rate of {} Hz, which must be from 1 to {}.", wave.id, withThousands(format.rate),
                    withThousands(Sound::maxRate));
    }
    if (format.encoding == WaveEncoding::Pcm && format.bits != 8 && format.bits != 16) {
        throw Error("Wave {} has {}-bit samples. Only 8 and 16 bits can be decoded.", wave.id, format.bits);
    }
    return format;
}

Sound decodeWave(const Wave& wave) {
    const WaveFormat format = formatOf(wave);
    return format.encoding == WaveEncoding::Mp3 ? decodeMp3(wave) : decodePcm(wave, format);
}

Wave encodeWave(DataId id, const Sound& sound) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(sound.samples.data());
    Wave wave{id, encodeLayout(WaveFormat::pcm(sound.channels, sound.rate, 16)),
              Bytes(bytes, bytes + sound.samples.size() * sizeof(std::int16_t))};
    wave.header.resize(waveFormatBytes + 2); // the game's headers end with a count of extra bytes
    return wave;
}

} // namespace ps::dat
