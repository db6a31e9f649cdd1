#include "views/audio/Mixer.h"

#include "core/base/Contract.h"
#include "core/base/Error.h"
#include "core/dat/sound/Sound.h"

#include <algorithm>
#include <cmath>

namespace ps::audio {

Mixer::Mixer(Output output, std::size_t cacheBytes) : m_output(output), m_clips(cacheBytes) {}

void Mixer::setLoader(WaveLoader loader) {
    stopAll();
    m_decoder.abandon();
    m_wanted.clear();
    m_clips.clear();
    m_failed.clear();
    m_tooLong.clear();
    m_loader = std::move(loader);
}

bool Mixer::open() {
    if (!hasDevice()) {
        m_search.abandon();
        closeDevice();
        Device::silenceLibraries();
        takeDevice(Device::open(m_output));
    }
    return m_device != nullptr;
}

void Mixer::findDevice() {
    if (hasDevice() || m_search.running()) {
        return;
    }
    closeDevice();
    Device::silenceLibraries();
    m_search.start([output = m_output](const JobContext&) { return Device::open(output); },
                   [this](std::unique_ptr<Device> device) { takeDevice(std::move(device)); },
                   [this](const QString&) { takeDevice(nullptr); });
}

void Mixer::closeDevice() {
    stopAll();
    m_decoder.abandon();
    m_wanted.clear();
    m_clips.clear();
    m_device.reset();
}

void Mixer::takeDevice(std::unique_ptr<Device> device) {
    m_device = std::move(device);
    m_searched = true;
    applyVolume();
    emit deviceChanged();
}

Mixer::Readiness Mixer::prepare(DataId wave) {
    if (!m_device || !m_loader || m_failed.contains(wave) || m_tooLong.contains(wave)) {
        return Readiness::Never;
    }
    if (m_clips.find(wave)) {
        return Readiness::Ready;
    }
    m_wanted.insert(wave);
    decodeWanted();
    return Readiness::Decoding;
}

void Mixer::decodeWanted() {
    if (m_wanted.empty() || m_decoder.running()) {
        return;
    }
    // The worker only carries `this` back to the GUI thread.
    const auto decode = [this, waves = m_wanted, loader = m_loader](const JobContext& job) {
        for (auto wave = waves.begin(); wave != waves.end() && !job.cancelled(); ++wave) {
            try {
                const auto sound = std::make_shared<const dat::Sound>(loader(*wave));
                job.reportProgress([this, id = *wave, sound] { keepDecoded(id, *sound); });
            } catch (const std::exception& error) {
                job.reportProgress([this, id = *wave, reason = QString::fromUtf8(error.what())] { fail(id, reason); });
            }
        }
        return true;
    };
    m_decoder.start(decode, [this](bool) { decodeWanted(); }, [this](const QString&) { m_wanted.clear(); });
}

void Mixer::keepDecoded(DataId wave, const dat::Sound& sound) {
    m_wanted.erase(wave);
    try {
        if (!m_clips.find(wave)) {
            m_clips.add(wave, std::make_shared<const Clip>(*m_device, sound));
        }
        if (!m_clips.find(wave)) {
            m_tooLong.insert(wave);
        }
    } catch (const Error& error) {
        fail(wave, QString::fromUtf8(error.what()));
    }
    emit prepared();
}

void Mixer::fail(DataId wave, const QString& reason) {
    m_wanted.erase(wave);
    if (m_failed.insert(wave).second) {
        emit waveFailed(reason);
    }
}

VoiceId Mixer::play(DataId wave, const Playback& playback) {
    if (lacksDevice() || !m_loader || m_failed.contains(wave) || !open()) {
        return VoiceId::None;
    }
    try {
        return start(wave, playback);
    } catch (const Error& error) {
        fail(wave, QString::fromUtf8(error.what()));
        return VoiceId::None;
    }
}

VoiceId Mixer::start(DataId wave, const Playback& playback) {
    std::erase_if(m_voices, [](const auto& each) { return each.second.voice->ended(); });
    const bool full = m_voices.size() == voiceCount;
    const auto lowest = std::ranges::min_element(m_voices, {}, [](const auto& each) { return each.second.priority; });
    if (full && !(lowest->second.priority < playback.priority)) {
        return VoiceId::None;
    }
    std::shared_ptr<const Clip> clip = clipOf(wave);
    const double from = playback.looping ? std::fmod(playback.startSeconds, clip->seconds()) : playback.startSeconds;
    if (!(from < clip->seconds())) {
        return VoiceId::None;
    }
    if (full) {
        m_voices.erase(lowest);
    }
    auto voice = std::make_unique<const Voice>(*m_device, std::move(clip), std::max(from, 0.0));
    voice->setGains(playback.gains);
    voice->setLooping(playback.looping);
    voice->start();
    const auto id = static_cast<VoiceId>(++m_started);
    m_voices[id] = {std::move(voice), playback.priority};
    return id;
}

std::shared_ptr<const Clip> Mixer::clipOf(DataId wave) {
    std::shared_ptr<const Clip> clip = m_clips.find(wave);
    if (!clip) {
        clip = std::make_shared<const Clip>(*m_device, m_loader(wave));
        m_clips.add(wave, clip);
    }
    return clip;
}

const Voice* Mixer::find(VoiceId voice) const {
    const auto found = m_voices.find(voice);
    return found == m_voices.end() || found->second.voice->ended() ? nullptr : found->second.voice.get();
}

void Mixer::setGains(VoiceId voice, const Gains& gains) {
    if (const Voice* const playing = find(voice)) {
        playing->setGains(gains);
    }
}

void Mixer::setLooping(VoiceId voice, bool looping) {
    if (const Voice* const playing = find(voice)) {
        playing->setLooping(looping);
    }
}

void Mixer::stop(VoiceId voice) {
    m_voices.erase(voice);
}

std::optional<double> Mixer::position(VoiceId voice) const {
    const Voice* const playing = find(voice);
    return playing != nullptr ? std::optional(playing->seconds()) : std::nullopt;
}

void Mixer::stopAll() {
    m_voices.clear();
}

void Mixer::setVolume(float gain) {
    const float allowed = Gains::of(gain).left;
    if (allowed != m_volume) {
        m_volume = allowed;
        applyVolume();
        emit volumeChanged();
    }
}

void Mixer::setMuted(bool mute) {
    if (mute != m_muted) {
        m_muted = mute;
        applyVolume();
        emit volumeChanged();
    }
}

void Mixer::applyVolume() const {
    if (m_device) {
        m_device->setVolume(m_muted ? 0 : m_volume);
    }
}

std::vector<float> Mixer::render(double seconds) {
    contract(m_output == Output::Memory, "only a mixer that plays to memory can render");
    std::vector<float> samples(2 * static_cast<std::size_t>(std::lround(seconds * Device::memoryRate)));
    if (open()) {
        m_device->render(samples);
    }
    return samples;
}

} // namespace ps::audio
