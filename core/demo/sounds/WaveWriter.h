#pragma once

#include "core/demo/sounds/Signal.h"
#include "core/demo/sounds/Sounds.h"

namespace ps::demo::sounds {

/// Turns signals into Wave records. A `loudness` is in decibels below full scale: that of the loudest tenth of a
/// second, or of the whole of what is steady, and without the bass that is hardly heard.
class WaveWriter {
public:
    /// Seconds by which a steady sound is longer than its interval.
    static constexpr double overlap = 0.75;

    explicit WaveWriter(RecordFactory& factory) : m_factory(factory) {}

    /// Without an id it gets the next of those that only tables name.
    DataId once(int loudness, Signal signal, DataId id = {});

    void steady(int loudness, Signal (*make)(double seconds), const Steady& sound);

    /// Its last sample leads into its first.
    void loop(int loudness, Signal signal, DataId id);

private:
    DataId write(const Signal& signal, double gain, DataId id);

    RecordFactory& m_factory;
    std::uint32_t m_nextId = 0x0A000500;
};

} // namespace ps::demo::sounds
