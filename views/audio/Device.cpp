#include "views/audio/Device.h"

#include "core/base/Error.h"
#include "core/dat/sound/Sound.h"

#include <QLibrary>

#include <al.h>
#include <alc.h>

#include <vector>

#define AL_ALEXT_PROTOTYPES
#include <alext.h>

namespace ps::audio {
namespace {

constexpr ALsizei ears = 2;

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

} // namespace

void Device::silenceLibraries() {
    if (!qEnvironmentVariableIsSet("ALSOFT_LOGLEVEL")) {
        qputenv("ALSOFT_LOGLEVEL", "0");
        using SetHandler = int (*)(decltype(&ignoreAlsaError));
        if (const QFunctionPointer setHandler = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler")) {
            reinterpret_cast<SetHandler>(setHandler)(ignoreAlsaError);
        }
    }
}

struct Device::Handles {
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device{nullptr, alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context{nullptr, alcDestroyContext};
};

std::unique_ptr<Device> Device::open(Output output) {
    auto handles = std::make_unique<Handles>();
    handles->device.reset(output == Output::Memory ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr));
    if (!handles->device) {
        return nullptr;
    }
    // A head filter, which OpenAL would use for headphones, lets each ear hear the other's source.
    std::vector<ALCint> attributes{ALC_HRTF_SOFT, ALC_FALSE};
    if (output == Output::Memory) {
        attributes.insert(attributes.end(), {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                                             ALC_FLOAT_SOFT, ALC_FREQUENCY, memoryRate});
    }
    attributes.push_back(0);
    handles->context.reset(alcCreateContext(handles->device.get(), attributes.data()));
    return handles->context ? std::make_unique<Device>(std::move(handles)) : nullptr;
}

Device::Device(std::unique_ptr<Handles> handles) : m_handles(std::move(handles)) {}

Device::~Device() {
    if (alcGetCurrentContext() == m_handles->context.get()) {
        alcMakeContextCurrent(nullptr);
    }
}

void Device::makeCurrent() const {
    if (alcGetCurrentContext() != m_handles->context.get()) {
        alcMakeContextCurrent(m_handles->context.get());
    }
}

bool Device::connected() const {
    ALCint answer = ALC_TRUE;
    alcGetIntegerv(m_handles->device.get(), ALC_CONNECTED, 1, &answer);
    return answer != ALC_FALSE;
}

void Device::setVolume(float gain) const {
    makeCurrent();
    alListenerf(AL_GAIN, gain);
}

void Device::render(std::span<float> samples) const {
    alcRenderSamplesSOFT(m_handles->device.get(), samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

Clip::Clip(const Device& device, const dat::Sound& sound)
    : m_device(device),
      m_stereo(sound.channels == 2),
      m_bytes(sound.samples.size() * sizeof(std::int16_t)),
      m_seconds(sound.seconds()) {
    m_device.makeCurrent();
    alGetError();
    alGenBuffers(ears, m_buffers.data());
    const auto channels = static_cast<std::size_t>(sound.channels);
    std::vector<std::int16_t> mono(sound.frames());
    for (std::size_t channel = 0; channel < channels; ++channel) {
        for (std::size_t frame = 0; frame < mono.size(); ++frame) {
            mono[frame] = sound.samples[frame * channels + channel];
        }
        alBufferData(m_buffers[channel], AL_FORMAT_MONO16, mono.data(), static_cast<ALsizei>(m_bytes / channels),
                     sound.rate);
    }
    if (const ALenum error = alGetError(); error != AL_NO_ERROR) {
        alDeleteBuffers(ears, m_buffers.data());
        throw Error("The sound device refused a wave: {}.", alGetString(error));
    }
}

Clip::~Clip() {
    m_device.makeCurrent();
    alDeleteBuffers(ears, m_buffers.data());
}

Voice::Voice(const Device& device, std::shared_ptr<const Clip> clip, double startSeconds)
    : m_device(device), m_clip(std::move(clip)) {
    m_device.makeCurrent();
    alGetError();
    alGenSources(ears, m_sources.data());
    if (const ALenum error = alGetError(); error != AL_NO_ERROR) {
        throw Error("The sound device has no voice to spare: {}.", alGetString(error));
    }
    for (std::size_t ear = 0; ear < m_sources.size(); ++ear) {
        alSourcei(m_sources[ear], AL_BUFFER, static_cast<ALint>(m_clip->buffer(ear)));
        alSource3f(m_sources[ear], AL_POSITION, ear == 0 ? -1.0F : 1.0F, 0, 0);
        alSourcef(m_sources[ear], AL_SEC_OFFSET, static_cast<float>(startSeconds));
    }
}

Voice::~Voice() {
    m_device.makeCurrent();
    alSourceStopv(ears, m_sources.data());
    alDeleteSources(ears, m_sources.data());
}

void Voice::setGains(const Gains& gains) const {
    m_device.makeCurrent();
    alSourcef(m_sources[0], AL_GAIN, gains.left);
    alSourcef(m_sources[1], AL_GAIN, gains.right);
}

void Voice::setLooping(bool looping) const {
    m_device.makeCurrent();
    for (const std::uint32_t source : m_sources) {
        alSourcei(source, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
    }
}

void Voice::start() const {
    m_device.makeCurrent();
    alSourcePlayv(ears, m_sources.data());
}

bool Voice::ended() const {
    m_device.makeCurrent();
    ALint state = AL_STOPPED;
    alGetSourcei(m_sources[0], AL_SOURCE_STATE, &state);
    return state == AL_STOPPED;
}

double Voice::seconds() const {
    m_device.makeCurrent();
    float offset = 0;
    alGetSourcef(m_sources[0], AL_SEC_OFFSET, &offset);
    return offset;
}

} // namespace ps::audio
