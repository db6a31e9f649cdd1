#include "core/demo/sounds/Signal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ps::demo::sounds {
namespace {

/// Curves are read once in so many samples.
constexpr std::size_t controlStep = 16;

/// Keeps what dies away clear of the denormal numbers, which are slow.
constexpr double faintest = 1e-20;

double sineOfTurns(double turns) {
    double part = turns - std::floor(turns + 0.5);
    if (part > 0.25 || part < -0.25) {
        part = (part > 0 ? 0.5 : -0.5) - part;
    }
    const double x = 2 * std::numbers::pi * part;
    const double square = x * x;
    return x * (1 + square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040 + square * (1.0 / 362880)))));
}

/// What is left after a sample of something that falls by 52 dB in so many.
double decayOver(double samples) {
    return samples / (samples + 6);
}

double eased(double share) {
    return share * share * (3 - 2 * share);
}

double shareOf(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

/// Calls `apply` with each sample and the curve's value there.
template <class Apply>
void alongCurve(std::vector<double>& samples, const Curve& curve, Apply apply) {
    const std::size_t count = samples.size();
    double* const data = samples.data();
    double value = curve.first();
    for (std::size_t start = 0; start < count; start += controlStep) {
        const std::size_t end = std::min(start + controlStep, count);
        const double slope = (curve.at(shareOf(end, count)) - value) / static_cast<double>(end - start);
        for (std::size_t i = start; i < end; ++i) {
            apply(data[i], value);
            value += slope;
        }
    }
}

/// How much of each of a filter's outputs is kept.
struct FilterMix {
    double low = 0;
    double middle = 0;
    double high = 0;
};

/// A state-variable filter, which stays stable as its pitch moves.
void runFilter(std::vector<double>& samples, const Curve& pitch, double sharpness, const FilterMix mix) {
    const std::size_t count = samples.size();
    double* const data = samples.data();
    const double damping = 1 / sharpness;
    double first = 0;
    double second = 0;
    for (std::size_t start = 0; start < count; start += controlStep) {
        const double turns = std::min(pitch.at(shareOf(start, count)) / sampleRate, 0.45) / 2;
        const double tangent = sineOfTurns(turns) / sineOfTurns(turns + 0.25);
        const double a = 1 / (1 + tangent * (tangent + damping));
        const double b = tangent * a;
        const double c = tangent * b;
        for (std::size_t i = start, end = std::min(start + controlStep, count); i < end; ++i) {
            const double input = data[i] + faintest;
            const double middle = a * first + b * (input - second);
            const double low = second + b * first + c * (input - second);
            first = 2 * middle - first;
            second = 2 * low - second;
            data[i] = mix.low * low + mix.middle * middle + mix.high * (input - damping * middle - low);
        }
    }
}

Signal whiteNoise(double seconds, double seed) {
    Signal result(seconds);
    auto state = static_cast<std::uint64_t>(seed * 1000) * 0x9E3779B97F4A7C15U + result.samples().size();
    for (double& sample : std::span(result.samples().data(), result.samples().size())) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        sample = static_cast<std::int32_t>(state >> 32U) / 2147483648.0;
    }
    return result;
}

} // namespace

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sampleRate));
}

double Curve::at(double share) const {
    const std::size_t last = m_values.size() - 1;
    const double place = share * static_cast<double>(last);
    const auto index = static_cast<std::size_t>(place);
    if (index >= last) {
        return m_values[last];
    }
    return m_values[index] + (m_values[index + 1] - m_values[index]) * eased(place - static_cast<double>(index));
}

Curve Curve::operator*(double factor) const {
    Curve scaled = *this;
    for (double& value : scaled.m_values) {
        value *= factor;
    }
    return scaled;
}

Curve Luck::wander(int turns, double least, double most) {
    std::vector<double> values(static_cast<std::size_t>(turns) + 1);
    std::ranges::generate(values, [&] { return between(least, most); });
    return Curve(std::move(values));
}

Signal& Signal::add(const Signal& other, double gain, double start) {
    const std::size_t first = samplesIn(start);
    const std::size_t count = other.m_samples.size();
    m_samples.resize(std::max(m_samples.size(), first + count));
    double* const to = m_samples.data() + first;
    const double* const from = other.m_samples.data();
    for (std::size_t i = 0; i < count; ++i) {
        to[i] += gain * from[i];
    }
    return *this;
}

Signal& Signal::cut(double length) {
    m_samples.resize(samplesIn(length));
    return *this;
}

Signal& Signal::lowPass(const Curve& pitch) {
    runFilter(m_samples, pitch, 0.7, {.low = 1});
    return *this;
}

Signal& Signal::highPass(const Curve& pitch) {
    runFilter(m_samples, pitch, 0.7, {.high = 1});
    return *this;
}

Signal& Signal::bandPass(const Curve& pitch, double sharpness) {
    runFilter(m_samples, pitch, sharpness, {.middle = 1 / sharpness});
    return *this;
}

Signal& Signal::shape(const Curve& gain) {
    alongCurve(m_samples, gain, [](double& sample, double value) { sample *= value; });
    return *this;
}

Signal& Signal::fade(double in, double out) {
    const std::size_t count = m_samples.size();
    for (std::size_t i = 0, length = std::min(samplesIn(in), count); i < length; ++i) {
        m_samples[i] *= eased(shareOf(i, length));
    }
    for (std::size_t i = 0, length = std::min(samplesIn(out), count); i < length; ++i) {
        m_samples[count - 1 - i] *= eased(shareOf(i, length));
    }
    return *this;
}

Signal& Signal::strike(double attack) {
    const std::size_t count = m_samples.size();
    const std::size_t top = std::min(samplesIn(attack), count);
    const double decay = decayOver(static_cast<double>(count - top));
    double* const data = m_samples.data();
    double gain = 1;
    for (std::size_t i = top; i < count; ++i) {
        data[i] *= gain;
        gain *= decay;
    }
    return fade(attack, seconds() / 5);
}

Signal& Signal::level() {
    const std::size_t count = m_samples.size();
    double* const data = m_samples.data();
    double energy = faintest;
    for (std::size_t i = 0; i < count; ++i) {
        energy += data[i] * data[i];
    }
    const double gain = std::sqrt(0.5 * static_cast<double>(count) / energy);
    for (std::size_t i = 0; i < count; ++i) {
        data[i] *= gain;
    }
    return *this;
}

// Four delays that feed each other, and lose their treble as they go round.
Signal& Signal::reverberate(double wetness, double tail) {
    constexpr std::array<std::size_t, 4> delays{367, 541, 733, 977}; // samples
    constexpr std::size_t lead = delays.back();
    const std::size_t count = m_samples.size() + samplesIn(tail);
    m_samples.resize(count);
    const double kept = decayOver(tail * sampleRate / 550) / 2; // a half for the mixing
    std::vector<double> lines(4 * (lead + count));
    double* const data = m_samples.data();
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    double* now = lines.data() + 4 * lead;
    for (std::size_t i = 0; i < count; ++i, now += 4) {
        a += 0.7 * (*(now - 4 * std::get<0>(delays)) - a);
        b += 0.7 * (*(now + 1 - 4 * std::get<1>(delays)) - b);
        c += 0.7 * (*(now + 2 - 4 * std::get<2>(delays)) - c);
        d += 0.7 * (*(now + 3 - 4 * std::get<3>(delays)) - d);
        const double input = data[i] + faintest;
        now[0] = input + kept * (a + b + c + d);
        now[1] = input + kept * (a - b + c - d);
        now[2] = input + kept * (a + b - c - d);
        now[3] = input + kept * (a - b - c + d);
        data[i] += wetness * (a - b + c + d) / 2;
    }
    return fade(0, tail / 2);
}

Signal band(double seconds, const Curve& pitch, double sharpness) {
    Signal result = whiteNoise(seconds, pitch.first() + sharpness);
    result.bandPass(pitch, sharpness).level();
    return result;
}

Signal tone(double seconds, const Curve& pitch, std::initializer_list<double> harmonics) {
    Signal result(seconds);
    double phase = 0;
    alongCurve(result.samples(), pitch, [&](double& sample, double hertz) {
        double multiple = 1;
        for (const double strength : harmonics) {
            sample += strength * sineOfTurns(multiple++ * phase);
        }
        phase += hertz / sampleRate;
    });
    return result;
}

Signal ring(double seconds, double pitch, std::span<const Mode> modes) {
    constexpr double highest = 5400; // above it they are only shrill
    Signal result(seconds);
    const std::size_t count = result.samples().size();
    double* const data = result.samples().data();
    for (const Mode& mode : modes) {
        if (pitch * mode.ratio > highest) {
            continue;
        }
        const double turns = pitch * mode.ratio / sampleRate;
        const double decay = decayOver(mode.life * static_cast<double>(count));
        const double feedback = 2 * decay * sineOfTurns(turns + 0.25);
        double before = 0;
        double now = mode.gain * sineOfTurns(turns);
        for (std::size_t i = 1; i < count; ++i) {
            data[i] += now;
            const double next = feedback * now - decay * decay * before;
            before = now;
            now = next;
        }
    }
    result.fade(0.001, seconds / 5);
    return result;
}

Signal voice(double seconds, const Curve& pitch, const Vowel& from, const Vowel& to, double breath) {
    // A sawtooth whose edge is rounded against aliasing, and whose pitch is never quite steady.
    Signal source = whiteNoise(seconds, pitch.first() + from.low);
    double phase = 0;
    double unsteadiness = 0;
    alongCurve(source.samples(), pitch, [&](double& sample, double hertz) {
        unsteadiness += 0.01 * (sample - unsteadiness);
        const double step = hertz * (1 + 0.5 * unsteadiness) / sampleRate;
        const double sinceEdge = std::max(1 - phase / step, 0.0);
        const double untilEdge = std::max(1 - (1 - phase) / step, 0.0);
        const double saw = 2 * phase - 1 + sinceEdge * sinceEdge - untilEdge * untilEdge;
        sample = (1 - breath) * saw + breath * sample;
        phase += phase + step < 1 ? step : step - 1;
    });
    Signal upper = source;
    upper.bandPass({from.high, to.high}, 7);
    source.bandPass({from.low, to.low}, 4).add(upper, 0.7).lowPass(2.2 * from.high).level();
    return source;
}

} // namespace ps::demo::sounds
