#include "core/formats/WavFile.h"

#include "core/base/Archive.h"
#include "core/dat/sound/Sound.h"

#include <string_view>

namespace ps::formats {
namespace {

void appendRiffTag(Bytes& file, std::string_view tag) {
    file.insert(file.end(), tag.begin(), tag.end());
}

void appendRiffChunk(Bytes& file, std::string_view tag, ByteView content) {
    appendRiffTag(file, tag);
    Archive::writingTo(file).count<std::uint32_t>(content.size());
    file.insert(file.end(), content.begin(), content.end());
    if (content.size() % 2 != 0) {
        file.push_back(0); // chunks start on even bytes
    }
}

Bytes pcmWavFile(const dat::Wave& wave) {
    // Editors trust the sizes of a frame and of a second, so they are worked out and not copied.
    const dat::WaveFormat stored = dat::formatOf(wave);
    const auto format = dat::WaveFormat::pcm(stored.channels, static_cast<int>(stored.rate), stored.bits);

    Bytes content;
    appendRiffTag(content, "WAVE");
    appendRiffChunk(content, "fmt ", encodeLayout(format));
    appendRiffChunk(content, "data", wave.samples);
    Bytes file;
    appendRiffChunk(file, "RIFF", content);
    return file;
}

} // namespace

Bytes wavFile(const dat::Wave& wave) {
    if (dat::formatOf(wave).encoding == dat::WaveEncoding::Pcm) {
        return pcmWavFile(wave);
    }
    return pcmWavFile(dat::encodeWave(wave.id, dat::decodeWave(wave)));
}

} // namespace ps::formats
