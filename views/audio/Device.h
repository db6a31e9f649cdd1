#pragma once

#include "views/audio/Hearing.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>

namespace ps::dat {
struct Sound;
}

namespace ps::audio {

// All of OpenAL that we use. Clips and voices must end before their device does.

enum class Output {
    Speakers, ///< The system's default device.
    Memory,   ///< Nothing is heard, and time passes only in render().
};

class Device {
public:
    /// Of Output::Memory, in frames a second.
    static constexpr int memoryRate = 44'100;

    /// Keeps OpenAL and ALSA from printing their complaints, unless ALSOFT_LOGLEVEL is set. It changes the environment,
    /// so it is for the GUI thread, before open().
    static void silenceLibraries();

    /// Null if there is none. It may take a good part of a second, and any thread may call it.
    static std::unique_ptr<Device> open(Output output);

    struct Handles;
    explicit Device(std::unique_ptr<Handles> handles);
    ~Device();

    /// OpenAL's calls go to whichever device did this last.
    void makeCurrent() const;

    /// False once it has been unplugged.
    bool connected() const;
    void setVolume(float gain) const;

    /// For Output::Memory: the next frames, each a left and a right sample.
    void render(std::span<float> samples) const;

private:
    std::unique_ptr<Handles> m_handles;
};

/// A sound in the device's memory.
class Clip {
public:
    /// Throws if the device will not take it.
    Clip(const Device& device, const dat::Sound& sound);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();

    std::size_t bytes() const { return m_bytes; }
    double seconds() const { return m_seconds; }

    /// OpenAL's buffer for the left ear (0) or the right (1).
    std::uint32_t buffer(std::size_t ear) const { return m_buffers[m_stereo ? ear : 0]; }

private:
    const Device& m_device;
    std::array<std::uint32_t, 2> m_buffers{};
    bool m_stereo;
    std::size_t m_bytes;
    double m_seconds;
};

/// One playing of a clip, until it ends or is destroyed. The game sets a gain for each ear, and OpenAL cannot, so a
/// voice is two sources: one hard left and one hard right.
class Voice {
public:
    /// It waits at `startSeconds` for start(). Throws if the device has no sources left.
    Voice(const Device& device, std::shared_ptr<const Clip> clip, double startSeconds);
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice();

    void setGains(const Gains& gains) const;
    void setLooping(bool looping) const;

    void start() const;
    bool ended() const;
    double seconds() const;

private:
    const Device& m_device;
    std::shared_ptr<const Clip> m_clip;
    std::array<std::uint32_t, 2> m_sources{};
};

} // namespace ps::audio
