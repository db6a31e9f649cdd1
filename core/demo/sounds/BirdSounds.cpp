// Birds and insects.

#include "core/demo/sounds/EachSound.h"
#include "core/demo/sounds/Noises.h"

namespace ps::demo::sounds {
namespace {

struct Syllable {
    double seconds = 0;
    Curve pitch;
    double rest = 0; ///< After it.
    double gain = 1;
    int times = 1;
};

/// Whistled, among trees.
Signal song(const std::vector<Syllable>& syllables, double overtone = 0.04) {
    Signal result;
    double start = 0;
    for (const Syllable& each : syllables) {
        const Signal note = tone(each.seconds, each.pitch, {1, overtone}).fade(each.seconds * 0.3, each.seconds * 0.45);
        for (int time = 0; time < each.times; ++time) {
            result.add(note, each.gain, start);
            start += each.seconds + each.rest;
        }
    }
    return result.reverberate(0.22, 0.6);
}

Signal makeGull() {
    Signal cries;
    const auto cry = [&](double seconds, double pitch, double gain, double start) {
        const Curve contour = Curve{0.75, 1.08, 1, 0.93, 0.8} * pitch;
        cries.add(tone(seconds, contour, {0.6, 1, 0.4, 0.12}).shape(Luck(4).wander(40, 0.7, 1)).fade(0.04, seconds / 2),
                  gain, start);
    };
    cry(0.45, 860, 1, 0);
    cry(0.22, 830, 0.75, 0.62);
    cry(0.2, 800, 0.6, 0.92);
    cry(0.2, 770, 0.4, 1.21);
    return cries.lowPass(2400).reverberate(0.2, 0.6);
}

Signal makeWoodpecker() {
    Signal drumming;
    const Signal peck = knock(0.045, 720);
    for (int count = 0; count < 15; ++count) {
        drumming.add(peck, 1 - 0.055 * count, count * (0.06 - 0.0007 * count));
    }
    return drumming.reverberate(0.4, 0.7);
}

Signal makeBee() {
    return tone(2.2, {205, 214, 208, 222, 212, 196, 201, 192}, {1, 0.8, 0.5, 0.3, 0.18, 0.1})
        .shape({0, 0.25, 0.5, 1, 0.6, 0.2, 0});
}

} // namespace

void addBirdWaves(WaveWriter& waves) {
    waves.once(-22,
               song({{0.2, {1550, 1750, 1700}, 0.05, 0.7},
                     {0.13, {2150, 1900}, 0.04},
                     {0.26, {1650, 2250, 2000, 2300}, 0.09},
                     {0.17, {1850, 1500}, 0.06, 0.8},
                     {0.22, {2000, 2500, 2150, 2500, 2150, 2450}, 0.05, 0.6},
                     {0.05, {3100, 2600}, 0.03, 0.25, 3}}),
               blackbird);
    waves.once(-23,
               song({{0.15, {1900, 2700, 2550}, 0.11, 0.9, 3},
                     {0.2, 2000, 0.1, 0},
                     {0.19, {2600, 2650, 1800, 1950}, 0.09, 0.8, 2}}),
               thrush);
    waves.once(-25,
               song({{0.055, {3300, 2800}, 0.04, 0.45, 4},
                     {0.05, {2950, 2350}, 0.03, 0.75, 5},
                     {0.06, {2450, 1950}, 0.03, 1, 3},
                     {0.2, {2100, 3000, 2500, 1900}, 0, 0.9}}),
               finch);
    waves.once(-24,
               song({{0.22, {430, 490, 470}, 0.09, 0.7},
                     {0.5, {450, 530, 515, 480}, 0.14},
                     {0.24, {450, 485, 440}, 0.3, 0.7},
                     {0.22, {440, 475, 435}, 0.1, 0.6, 2}},
                    0.14),
               dove);
    waves.once(-24,
               song({{0.17, {650, 700, 675}, 0.15},
                     {0.3, {560, 555, 545}, 0.6, 0.85},
                     {0.17, {650, 700, 675}, 0.15},
                     {0.3, {560, 555, 545}, 0, 0.85}},
                    0.08),
               cuckoo);
    waves.once(-23, makeGull(), gull);
    waves.once(-25, makeWoodpecker(), woodpecker);
    waves.once(-32, makeBee(), bee);
}

} // namespace ps::demo::sounds
