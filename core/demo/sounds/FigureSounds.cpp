// Steps, blows and voices, for each kind of figure.

#include "core/demo/figures/Figures.h"
#include "core/demo/sounds/EachSound.h"
#include "core/demo/sounds/Noises.h"

namespace ps::demo::sounds {
namespace {

constexpr Vowel vowelAh{720, 1150};
constexpr Vowel vowelUh{560, 1100};
constexpr Vowel vowelOh{440, 800};
constexpr Vowel vowelOo{320, 720};

constexpr int stepLoudness = -35;
constexpr int blowLoudness = -20; // the server plays it at half volume
constexpr int cryLoudness = -25;

/// A heel, and the scuff of the sole after it. It must do for grass, boards and stone alike.
Signal footfall(double pitch) {
    return thud(0.11, pitch)
        .add(puff(0.07, 6 * pitch, 0.8, 0.004), 0.4)
        .add(puff(0.12, 12 * pitch, 0.7, 0.015), 0.16, 0.045);
}

Signal exclaim(double seconds, double pitch, const Vowel& from, const Vowel& to, double breath) {
    return voice(seconds, Curve{1, 1.1, 0.95, 0.8, 0.68} * pitch, from, to, breath)
        .shape({1, 0.9, 0.45, 0})
        .fade(0.025, 0);
}

Signal growl(double seconds, double pitch) {
    return exclaim(seconds, pitch, {480, 900}, {300, 640}, 0.45)
        .shape(Luck(9).wander(static_cast<int>(seconds * 55), 0.3, 1));
}

Signal moan(double seconds, double pitch) {
    return exclaim(seconds, pitch, vowelOh, vowelOo, 0.6).fade(seconds / 5, 0).reverberate(0.6, 0.6);
}

Signal rattle(double seconds, int count, double pitch) {
    return patter(seconds, {knock, count, 0.04, pitch, 2 * pitch}).shape({1, 0.9, 0.4}).lowPass(4000);
}

Signal flutter(double seconds, double pitch) {
    Signal wings;
    for (int beat = 0; beat < static_cast<int>(seconds * 20); ++beat) {
        wings.add(puff(0.07, pitch + 13 * beat, 1, 0.012), 1, beat / 20.0);
    }
    return wings.shape({0.6, 1, 0.6, 0.1});
}

Signal squeak(double seconds, double pitch) {
    return tone(seconds, Curve{0.85, 1.1, 1, 0.8, 0.6} * pitch, {1, 0.2}).fade(0.02, seconds * 0.7);
}

Signal honk(double seconds, double pitch) {
    return exclaim(seconds, pitch, {950, 1900}, {800, 1600}, 0.12);
}

/// What differs from one kind of figure to the next.
struct Timbre {
    Signal (*step)(double pitch);
    double stepPitch = 0;
    Signal attack;
    Signal struck;
    Signal wound;
    Signal death;
};

Cues cuesOf(WaveWriter& waves, const Timbre& kind, Cues cues) {
    cues[cue::footstep] = waves.once(stepLoudness, kind.step(kind.stepPitch));
    cues[cue::otherFootstep] = waves.once(stepLoudness - 1, kind.step(0.88 * kind.stepPitch));
    if (kind.attack.seconds() > 0) {
        cues[cue::attack] = waves.once(cryLoudness - 3, kind.attack);
    }
    cues[cue::hitFlesh] = waves.once(blowLoudness, kind.struck);
    cues[cue::wound1] = cues[cue::wound2] = cues[cue::wound3] = waves.once(cryLoudness, kind.wound);
    cues[cue::death] = waves.once(cryLoudness + 1, kind.death);
    return cues;
}

/// What any body does, whoever's it is.
Cues bodyCues(WaveWriter& waves) {
    return {{cue::punch, waves.once(-31, swish(0.22, {300, 650, 350}, 1.5))},
            {cue::slash, waves.once(-27, swish(0.3, {450, 900, 1400, 700, 400}, 2.5))},
            {cue::thrust, waves.once(-29, swish(0.2, {600, 1300, 900}, 2.5))},
            {cue::heave, waves.once(-33, footfall(125).add(swish(0.25, {500, 1000}, 1), 0.3, 0.02))},
            {cue::thump, waves.once(-29, footfall(85).add(footfall(105), 0.7, 0.035))},
            {cue::knockdown,
             waves.once(-25, thud(0.3, 75).add(thud(0.2, 100), 0.5, 0.13).add(puff(0.35, 800, 0.6, 0.02), 0.15))},
            {cue::bowPull, waves.once(-33, creak(0.35, {45, 85, 120}, 520))},
            {cue::bowRelease, waves.once(-25, tone(0.3, {190, 165, 160}, {1, 0.6, 0.4, 0.2, 0.1})
                                                  .strike()
                                                  .add(knock(0.05, 480), 0.6)
                                                  .add(swish(0.25, {1800, 900}, 3), 0.3))},
            {cue::resistSpell, waves.once(-27, clink(0.5, 440).add(puff(0.3, {900, 400}, 2), 0.5))}};
}

Signal smack(double pitch) {
    return thud(0.18, pitch).add(puff(0.08, 8 * pitch, 0.9, 0.0015), 0.7);
}

Cues personCues(WaveWriter& waves, const Cues& body) {
    Cues cues = cuesOf(waves,
                       {footfall, 115, Signal(), smack(135), exclaim(0.26, 165, vowelOh, vowelOo, 0.5),
                        exclaim(0.8, 160, vowelAh, vowelOh, 0.55)},
                       body);
    cues[cue::wound1] = waves.once(cryLoudness, exclaim(0.34, 190, vowelAh, vowelUh, 0.5));
    cues[cue::wound2] = waves.once(cryLoudness, exclaim(0.2, 135, vowelUh, vowelOh, 0.5));
    cues.merge(handlingCues(waves));
    return cues;
}

} // namespace

void addFigureSounds(RecordFactory& factory, WaveWriter& waves) {
    const Cues body = bodyCues(waves);
    addTable(factory, personTable, personCues(waves, body));
    const auto add = [&](DataId setup, const Timbre& kind) {
        addTable(factory, ownTableOf(setup), cuesOf(waves, kind, body));
    };
    add(figure::creature, {footfall, 80, growl(0.4, 80), smack(100), growl(0.35, 115), growl(1.1, 95)});
    add(figure::skeleton, {[](double pitch) { return knock(0.07, pitch).add(rattle(0.08, 3, 2 * pitch), 0.5, 0.02); },
                           380, rattle(0.25, 7, 750), knock(0.12, 420).add(rattle(0.12, 4, 700), 0.7),
                           rattle(0.3, 10, 600), rattle(1.2, 38, 430)});
    add(figure::snuffer, {[](double pitch) { return puff(0.2, pitch, 0.8, 0.04); }, 420, moan(0.4, 100), smack(110),
                          moan(0.45, 135), moan(1.4, 125)});
    add(figure::crab,
        {[](double pitch) { return rattle(0.16, 3, pitch); }, 900, knock(0.05, 1000).add(knock(0.06, 820), 1, 0.11),
         knock(0.1, 520).add(smack(160), 0.6), patter(0.25, {bubble, 14, 0.04, 600, 1500}),
         patter(0.7, {bubble, 26, 0.05, 400, 1300}).add(rattle(0.5, 9, 700), 0.6)});
    add(figure::moth,
        {[](double pitch) { return flutter(0.3, pitch); }, 300, flutter(0.4, 480),
         puff(0.16, 520).add(thud(0.1, 190), 0.6), squeak(0.18, 1300), squeak(0.55, 1200).add(flutter(0.7, 350), 0.8)});
    add(figure::puffcap, {[](double pitch) { return bubble(0.1, pitch).add(puff(0.07, 3 * pitch), 0.25); }, 190,
                          puff(0.35, {500, 1100}, 1.5, 0.05), smack(170).add(bubble(0.1, 280), 0.7), squeak(0.2, 560),
                          squeak(0.7, 480).add(puff(0.9, {1300, 500, 300}, 1.2, 0.06), 0.7)});
    add(figure::goose, {[](double pitch) { return puff(0.05, pitch, 1.5); }, 750, honk(0.2, 370), smack(180),
                        honk(0.18, 430), honk(0.2, 420).add(honk(0.5, 360), 0.8, 0.26)});
}

} // namespace ps::demo::sounds
