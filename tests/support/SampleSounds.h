#pragma once

#include "core/base/Archive.h"
#include "core/dat/sound/Sound.h"

#include <QByteArray>

#include <cmath>
#include <numbers>

namespace ps::test {

/// A sine at half of full scale. A right channel is an octave higher.
inline dat::Sound sineSound(double hertz, double seconds, int rate = 11'025, int channels = 1) {
    dat::Sound sound{channels, rate, {}};
    for (int frame = 0; frame < std::lround(seconds * rate); ++frame) {
        for (int channel = 1; channel <= channels; ++channel) {
            const double phase = 2 * std::numbers::pi * hertz * channel * frame / rate;
            sound.samples.push_back(static_cast<std::int16_t>(std::lround(16384 * std::sin(phase))));
        }
    }
    return sound;
}

/// sineSound(440, 0.2) as six frames from `lame -t -b 8 --resample 11.025`, under a header like the game's.
inline dat::Wave mp3Wave(DataId id) {
    const QByteArray frames = QByteArray::fromBase64(
        "/+MQxAAHwAL9uUEIAv/yHLvwAfB8Hz8EAQDBSUBAMJWD4Hfgg7B9/OUef5QnD28cRI+MKP/jEsQICvCmwAGN0ABFfbsaMAEIWwgSexNw"
        "jKPFRRKHo1V/////6WlBo96wVER78FX//Mie/+MQxAQJMIJ8AdZ4ACsQUVqIyAFA8BhdEYBh3ZYBmwEOBhuBaI8CxIYrwnSunf//////"
        "///jEMQGCiCCdAFdeAD/m3/f9YAWAMuYYIB4Y2DQK+YbiC+YDhEYTAgiISAHIjWKdfFoz4v/4xDEBAmAnswBh8gABJ7BMEl4miVZHwBO"
        "09xQaQTDf//b//caW2qb4LAyz5YWFQGwDgAN/+MSxAUKKJagV8YYAFWvjHEsqvMsSBiONVbJEJMKAieGoCwlwVfrO/////56o8RxEkxB"
        "TUU=");
    dat::Wave wave{id, encodeLayout(dat::WaveFormat{dat::WaveEncoding::Mp3, 1, 11'025, 1000, 1, 0}),
                   Bytes(frames.begin(), frames.end())};
    wave.header.resize(30);
    return wave;
}

/// Of a steady tone, from the first and last times that it rises through zero.
template <class Sample>
double pitchOf(const std::vector<Sample>& samples, int rate) {
    std::vector<double> rises;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (samples[i - 1] < 0 && samples[i] >= 0) {
            rises.push_back(static_cast<double>(i) / rate);
        }
    }
    return rises.size() < 2 ? 0 : static_cast<double>(rises.size() - 1) / (rises.back() - rises.front());
}

/// The height of the sine that has the same power.
template <class Sample>
double levelOf(const std::vector<Sample>& samples) {
    double power = 0;
    for (const double sample : samples) {
        power += sample * sample;
    }
    return std::sqrt(2 * power / static_cast<double>(samples.size()));
}

} // namespace ps::test
