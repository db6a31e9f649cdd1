// Spells and portal space. Their notes are all of the chord of A, so that any two go together.

#include "core/demo/sounds/EachSound.h"
#include "core/demo/sounds/Noises.h"

namespace ps::demo::sounds {
namespace {

Signal makeWindUp() {
    return drone(0.7, {220, 330}, {1, 1.5, 2, 3})
        .add(band(0.7, {400, 1500}, 5), 0.35)
        .shape({0, 0.5, 0.85, 1, 0})
        .reverberate(0.3, 0.5);
}

Signal makeLaunch() {
    return puff(0.6, {1500, 700, 400, 300}, 2, 0.04)
        .add(tone(0.45, {660, 330, 220}, {1, 0.3}).strike(0.02), 0.6)
        .reverberate(0.25, 0.4);
}

Signal makeFireImpact() {
    return thud(0.4, 90)
        .add(puff(0.9, {800, 350, 200}, 0.6, 0.012), 1.1)
        .add(patter(0.6, {knock, 16, 0.015, 1000, 2800}).shape({1, 0.3}), 0.25, 0.08)
        .reverberate(0.2, 0.4);
}

Signal makeFrostImpact() {
    return thud(0.2, 150)
        .add(puff(0.4, {2200, 1300}, 1.2), 0.6)
        .add(patter(0.4, {clink, 16, 0.16, 1300, 2800}).shape({1, 0.3}), 0.6)
        .lowPass(4200)
        .reverberate(0.3, 0.5);
}

Signal makeFizzle() {
    return band(0.6, {1900, 1100, 500}, 1.5)
        .lowPass(3200)
        .shape(Luck(8).wander(36, 0.1, 1))
        .add(tone(0.55, {440, 390, 230, 150}, {1, 0.3}), 0.45)
        .shape({1, 0.7, 0.3, 0})
        .fade(0.01, 0);
}

/// Chimes over a chord that swells beneath them.
Signal blessing(double pitch, std::initializer_list<double> ratios, double step, double ringing) {
    Signal chimes = arpeggio(pitch, ratios, step, ringing);
    const Signal chord = drone(chimes.seconds(), pitch / 2, {1, 1.5, 2}).shape({0, 1, 0.5, 0.15, 0});
    return chimes.add(chord, 0.3).reverberate(0.35, 0.7);
}

Signal makePortalEntry() {
    return drone(1.6, {82, 110, 165}, {1, 1.5, 2, 3, 4})
        .add(band(1.6, {250, 600, 1500}, 2.5).lowPass(3000), 0.8)
        .shape({0, 0.6, 1, 0.6, 0})
        .add(arpeggio(440, {1, 1.5, 2}, 0.16, 0.9), 0.35, 0.3)
        .reverberate(0.35, 0.6);
}

Signal makePortalExit() {
    return drone(1.3, {165, 120, 110}, {1, 1.5, 2, 3, 4})
        .add(band(1.3, {1400, 550, 240}, 2.5).lowPass(3000), 0.8)
        .shape({0, 1, 0.7, 0.35, 0.12, 0})
        .add(arpeggio(440, {2, 1.5, 1}, 0.13, 1), 0.35, 0.15)
        .reverberate(0.35, 0.6);
}

Signal makePortalSpace() {
    constexpr double seconds = 4 + WaveWriter::overlap;
    return drone(seconds, 110, {1, 1.5, 2, 3, 4, 6})
        .add(band(seconds, {420, 900, 520, 1100, 600, 800, 420}, 3).lowPass(2200), 0.55);
}

} // namespace

void addMagicWaves(WaveWriter& waves) {
    waves.once(-26, makeWindUp(), spellWindUp);
    waves.once(-23, makeLaunch(), spellLaunch);
    waves.once(-20, makeFireImpact(), fireImpact);
    waves.once(-22, makeFrostImpact(), frostImpact);
    waves.once(-24, blessing(440, {1, 1.25, 1.5, 2}, 0.09, 1), heal);
    waves.once(-24, blessing(330, {1, 2, 4.0 / 3, 8.0 / 3}, 0.07, 0.9), enchant);
    waves.once(-25, makeFizzle(), fizzle);
    waves.once(-20, blessing(440, {0.75, 1, 1.25, 1.5, 1.25, 1.5, 2, 2.5}, 0.12, 1.6), levelUp);
    waves.once(-22, makePortalEntry(), portalEntry);
    waves.once(-23, makePortalExit(), portalExit);
    waves.loop(-20, makePortalSpace(), portalSpace); // the game plays it at 0.3
}

} // namespace ps::demo::sounds
