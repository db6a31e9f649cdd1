// Wind, water and weather.

#include "core/demo/sounds/EachSound.h"
#include "core/demo/sounds/Noises.h"

namespace ps::demo::sounds {
namespace {

Signal makeRain(double seconds) {
    Luck luck(1);
    return band(seconds, 1900, 0.45)
        .shape(luck.wander(7, 0.85, 1))
        .add(band(seconds, 420, 0.6), 0.45)
        .add(patter(seconds, {knock, 700, 0.012, 900, 3600}), 1.5)
        .add(patter(seconds, {bubble, 45, 0.035, 700, 1900}), 1.1)
        .lowPass(4200);
}

/// It whistles higher as it blows harder.
Signal makeWind(double seconds) {
    const Curve force{0.75, 0.9, 1, 0.72, 0.62, 0.85, 0.95, 0.75};
    return band(seconds, force * 330, 0.9)
        .add(band(seconds, force * 720, 9).shape(force), 0.4)
        .shape(force)
        .lowPass(force * 1300);
}

/// A swell that gathers, breaks and runs up the sand as foam.
Signal breaker(double seconds, double brightness) {
    return band(seconds, Curve{260, 330, 700, 900, 1150, 1400, 1500, 1300} * brightness, 0.5)
        .lowPass(Curve{500, 800, 2600, 3200, 3400, 3200, 2800, 2200} * brightness)
        .shape({0, 0.35, 1, 0.72, 0.45, 0.26, 0.12, 0});
}

Signal makeSurf(double seconds) {
    return band(seconds, 230, 0.6).lowPass(1100).add(breaker(7.6, 1), 3, 0.3).add(breaker(7, 0.85), 2.3, 7.2);
}

/// A light breeze in grass.
Signal makeMeadow(double seconds) {
    Luck luck(2);
    return band(seconds, luck.wander(5, 300, 430), 0.7)
        .lowPass(1200)
        .add(band(seconds, 2300, 0.9).shape(luck.wander(9, 0.3, 1)), 0.3)
        .shape({0.85, 1, 0.75, 0.95, 0.7, 0.85})
        .lowPass(3600);
}

Signal makeLeaves(double seconds) {
    Luck luck(3);
    const Signal rustle = band(seconds, 2000, 0.7).shape(luck.wander(170, 0.6, 1));
    return band(seconds, luck.wander(4, 380, 560), 0.7)
        .lowPass(1500)
        .add(rustle, 0.75)
        .shape({0.7, 0.95, 1, 0.65, 0.55, 0.9, 0.7})
        .lowPass(3400);
}

/// The echoes of one stroke come from further and further, and so are duller.
Signal rumble(double seconds, double pitch, double attack) {
    Luck luck(static_cast<int>(pitch));
    const Curve falling = Curve{1, 0.55, 0.42, 0.35, 0.3} * pitch;
    Signal roll = band(seconds, falling, 0.7);
    roll.lowPass(falling * 2.5).shape(luck.wander(90, 0.5, 1));
    return roll.shape(luck.wander(14, 0.35, 1)).shape({1, 0.8, 0.45, 0.18, 0}).fade(attack, 0);
}

} // namespace

void addLandWaves(WaveWriter& waves) {
    waves.steady(-31, makeRain, rain);
    waves.steady(-31, makeWind, wind);
    waves.steady(-29, makeSurf, surf);
    waves.steady(-38, makeMeadow, meadow);
    waves.steady(-36, makeLeaves, leaves);
    waves.once(-18, rumble(4.6, 300, 0.04).add(puff(0.7, {900, 400}, 0.6, 0.015), 0.5).reverberate(0.5, 0.9), thunder);
    waves.once(-24, rumble(4.5, 190, 0.7), distantThunder);
    waves.once(-24, swish(3.5, {280, 420, 640, 520, 360, 280}, 3), gust);
}

} // namespace ps::demo::sounds
