#pragma once

#include "core/demo/kit/Noise.h"

#include <initializer_list>
#include <span>
#include <vector>

// What sounds are made with. Times are in seconds and pitches in hertz. Only arithmetic and square roots are used,
// which unlike the library's sines give the same samples on every machine.

namespace ps::demo::sounds {

constexpr int sampleRate = 16'000;

std::size_t samplesIn(double seconds);

/// Eases through values that are spread evenly over the length of a signal.
class Curve {
public:
    Curve(double constant) : m_values{constant} {}
    Curve(std::initializer_list<double> values) : m_values(values) {}
    explicit Curve(std::vector<double> values) : m_values(std::move(values)) {}

    double first() const { return m_values.front(); }

    /// `share` runs from 0 to 1.
    double at(double share) const;

    Curve operator*(double factor) const;

private:
    std::vector<double> m_values;
};

/// Repeatable random numbers. Compilers differ in the order of a call's arguments, so draw at most one for a call.
class Luck {
public:
    explicit Luck(int seed) : m_dice(seed) {}

    double between(double least, double most) { return least + (most - least) * m_dice.between(0, 1); }
    Curve wander(int turns, double least, double most);

private:
    Dice m_dice;
};

/// One channel of sound.
class Signal {
public:
    explicit Signal(double seconds = 0) : m_samples(samplesIn(seconds)) {}

    std::vector<double>& samples() { return m_samples; }
    const std::vector<double>& samples() const { return m_samples; }
    double seconds() const { return static_cast<double>(m_samples.size()) / sampleRate; }

    /// It grows to hold the other.
    Signal& add(const Signal& other, double gain = 1, double start = 0);
    Signal& cut(double length);

    // Each of these falls by 12 dB an octave, and the band by 6 on either side.
    Signal& lowPass(const Curve& pitch);
    Signal& highPass(const Curve& pitch);
    Signal& bandPass(const Curve& pitch, double sharpness);

    Signal& shape(const Curve& gain);

    /// Eases in from silence and out to it.
    Signal& fade(double in, double out);

    /// Rises in `attack`, and dies away by its end.
    Signal& strike(double attack = 0.002);

    /// Sets its root mean square to that of a full sine, so that the gains of a mix mean the same for any part.
    Signal& level();

    /// Lengthens it by `tail`, in which the echoes die away.
    Signal& reverberate(double wetness, double tail);

private:
    std::vector<double> m_samples;
};

/// Noise around a pitch, levelled. A sharpness of 0.5 is a wash, 5 a whistle of wind, and 50 almost a note.
Signal band(double seconds, const Curve& pitch, double sharpness);

/// `harmonics` are the strengths of the pitch and its multiples.
Signal tone(double seconds, const Curve& pitch, std::initializer_list<double> harmonics = {1});

/// One way in which a solid rings.
struct Mode {
    double ratio = 1; ///< To the pitch.
    double gain = 1;
    double life = 1; ///< As a share of the whole sound's.
};

/// A solid that is struck.
Signal ring(double seconds, double pitch, std::span<const Mode> modes);

/// The two lowest resonances of a throat.
struct Vowel {
    double low = 0;
    double high = 0;
};

/// Levelled. `breath` is the share of noise, from 0 to 1.
Signal voice(double seconds, const Curve& pitch, const Vowel& from, const Vowel& to, double breath);

} // namespace ps::demo::sounds
