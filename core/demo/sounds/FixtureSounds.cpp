// What stands in one place and sounds by itself.

#include "core/demo/sounds/EachSound.h"
#include "core/demo/sounds/Noises.h"

namespace ps::demo::sounds {
namespace {

Signal crackle(double seconds, double pitch) {
    return puff(seconds, pitch, 1.5, 0.0006);
}

Signal makeFire(double seconds) {
    Luck luck(5);
    const Signal hiss = band(seconds, 2200, 0.7).shape(luck.wander(60, 0.2, 1));
    return band(seconds, 170, 0.7)
        .lowPass(600)
        .shape(luck.wander(45, 0.55, 1))
        .add(hiss, 0.1)
        .add(patter(seconds, {crackle, 75, 0.012, 1200, 3600}), 2.4)
        .add(patter(seconds, {crackle, 9, 0.035, 600, 1500}), 3.5)
        .lowPass(4500);
}

Signal makeFountain(double seconds) {
    return band(seconds, 1700, 0.6)
        .shape(Luck(6).wander(110, 0.55, 1))
        .add(patter(seconds, {bubble, 620, 0.03, 600, 2600}), 3.4)
        .add(patter(seconds, {bubble, 50, 0.07, 300, 700}), 2.4)
        .lowPass(3800);
}

/// Its sails pass, its shaft groans, and its cogs knock.
Signal makeWindmill(double seconds) {
    Signal mill = band(seconds, 130, 1.2).lowPass(400).shape(1.7);
    for (int sail = 0; sail < 3; ++sail) {
        mill.add(swish(2.2, {200, 330.0 + 15 * sail, 220}, 1.2), 1.8, 0.4 + 2 * sail);
    }
    Luck luck(7);
    for (int cog = 0; cog < 12; ++cog) {
        mill.add(knock(0.12, luck.between(170, 200)), cog % 2 == 0 ? 1.6 : 1, 0.62 + 0.5 * cog);
    }
    return mill.add(creak(1.1, {34, 58, 46}, 310), 1.2, 1.2).add(creak(0.8, {52, 30}, 260), 0.9, 4.1);
}

Signal makePortalHum(double seconds) {
    return drone(seconds, 110, {1, 1.5, 2, 3, 4.5}).add(band(seconds, {600, 950, 650, 1000, 600}, 7), 0.16);
}

Signal makeLifestoneHum(double seconds) {
    return drone(seconds, 264, {1, 1.5, 2, 2.5});
}

Signal makeRocket() {
    return swish(0.9, {600, 1100, 1600}, 5)
        .add(thud(0.15, 130), 1.2)
        .add(thud(0.5, 95), 4.5, 0.9)
        .add(puff(0.4, {900, 400}, 0.6), 2.5, 0.9)
        .add(patter(0.7, {crackle, 30, 0.015, 1200, 3200}).shape({1, 0.3}), 1.6, 1.1)
        .reverberate(0.35, 0.7);
}

Signal makeKindling() {
    return band(2, {110, 380, 520, 330, 220}, 0.7)
        .lowPass({400, 1800, 900})
        .shape({0, 1, 0.8, 0.4, 0.15, 0})
        .add(patter(1.7, {crackle, 26, 0.015, 1000, 3000}), 0.9, 0.2);
}

} // namespace

void addFixtureWaves(WaveWriter& waves) {
    waves.steady(-34, makeFire, fire);
    waves.steady(-29, makeFountain, fountain);
    waves.steady(-28, makeWindmill, windmill);
    waves.steady(-31, makePortalHum, portalHum);
    waves.steady(-38, makeLifestoneHum, lifestoneHum);
    waves.once(-20, makeRocket(), rocket);
    waves.once(-20, makeKindling(), kindling);
    waves.once(-32, bubble(0.07, 950).add(bubble(0.05, 1350), 0.3, 0.11).reverberate(0.5, 0.9), drip);
}

} // namespace ps::demo::sounds
