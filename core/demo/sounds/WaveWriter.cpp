#include "core/demo/sounds/WaveWriter.h"

#include "core/dat/sound/Sound.h"
#include "core/demo/kit/RecordFactory.h"

#include <algorithm>
#include <cmath>

namespace ps::demo::sounds {
namespace {

constexpr double lowestHeard = 35;

/// The gain that makes the loudest stretch of so many samples that loud.
double gainFor(const Signal& signal, int loudness, std::size_t stretch) {
    constexpr double decibelDown = 0.8912509381337456;
    constexpr double bassShare = 0.05; // a low pass at about 130 Hz
    Signal heard = signal;
    double* const data = heard.samples().data();
    double bass = 0;
    double energy = 0;
    double most = 0;
    for (std::size_t i = 0, count = heard.samples().size(); i < count; ++i) {
        bass += bassShare * (data[i] - bass);
        data[i] = (data[i] - bass) * (data[i] - bass);
        energy += data[i] - (i >= stretch ? data[i - stretch] : 0);
        most = energy > most ? energy : most;
    }
    double gain = std::sqrt(static_cast<double>(stretch) / most);
    for (int step = 0; step > loudness; --step) {
        gain *= decibelDown;
    }
    return gain;
}

/// The squares of the two fades add up to 1, so that the power is even where they overlap.
void fadeOverlaps(std::vector<double>& samples) {
    const std::size_t length = samplesIn(WaveWriter::overlap);
    for (std::size_t i = 0; i < length; ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(length - 1);
        const double gain = std::sqrt(share * share * (3 - 2 * share));
        samples[i] *= gain;
        samples[samples.size() - 1 - i] *= gain;
    }
}

} // namespace

DataId WaveWriter::once(int loudness, Signal signal, DataId id) {
    signal.fade(0.001, 0.005).cut(signal.seconds() + 0.04).highPass(lowestHeard).fade(0, 0.02);
    return write(signal, gainFor(signal, loudness, samplesIn(0.1)), id ? id : DataId(m_nextId++));
}

void WaveWriter::steady(int loudness, Signal (*make)(double seconds), const Steady& sound) {
    const double seconds = sound.interval + overlap;
    Signal signal = make(seconds);
    const double gain = gainFor(signal.cut(seconds).highPass(lowestHeard), loudness, samplesIn(seconds));
    fadeOverlaps(signal.samples());
    write(signal, gain, sound.wave);
}

void WaveWriter::loop(int loudness, Signal signal, DataId id) {
    std::vector<double>& samples = signal.highPass(lowestHeard).samples();
    fadeOverlaps(samples);
    const std::size_t period = samples.size() - samplesIn(overlap);
    for (std::size_t i = period; i < samples.size(); ++i) {
        samples[i - period] += samples[i];
    }
    samples.resize(period);
    // It starts where it is nearest to silence, and so without a click.
    std::ranges::rotate(samples, std::ranges::min_element(samples, {}, [](double each) { return std::abs(each); }));
    write(signal, gainFor(signal, loudness, period), id);
}

DataId WaveWriter::write(const Signal& signal, double gain, DataId id) {
    constexpr double headroom = 0.7; // what is too spiky for its loudness is made softer
    const std::size_t count = signal.samples().size();
    const double* const from = signal.samples().data();
    double peak = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double size = std::abs(from[i]);
        peak = size > peak ? size : peak;
    }
    const double scale = 32767 * std::min(gain, headroom / peak);
    dat::Sound sound{1, sampleRate, std::vector<std::int16_t>(count)};
    std::int16_t* const to = sound.samples.data();
    for (std::size_t i = 0; i < count; ++i) {
        to[i] = static_cast<std::int16_t>(from[i] * scale + (from[i] < 0 ? -0.5 : 0.5));
    }
    return m_factory.add(dat::encodeWave(id, sound));
}

} // namespace ps::demo::sounds
