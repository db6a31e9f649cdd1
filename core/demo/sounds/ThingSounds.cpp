// What is carried, worked and opened.

#include "core/demo/figures/Figures.h"
#include "core/demo/sounds/EachSound.h"
#include "core/demo/sounds/Noises.h"

namespace ps::demo::sounds {
namespace {

/// Cloth and leather.
Signal rustle(double seconds, double pitch) {
    return swish(seconds, {0.7 * pitch, pitch}, 0.8).shape(Luck(static_cast<int>(pitch)).wander(18, 0.3, 1));
}

Signal jingle(double seconds, int coins) {
    return patter(seconds, {clink, coins, 0.17, 1900, 2900}).lowPass(4500);
}

/// An iron catch that lifts and falls.
Signal latch(double pitch) {
    return clink(0.05, 1.3 * pitch).add(clink(0.09, pitch), 0.9, 0.07).add(knock(0.07, pitch / 3), 0.8, 0.07);
}

Signal makeChewing() {
    Signal bites;
    for (int bite = 0; bite < 3; ++bite) {
        const Signal crunch = patter(0.11, {knock, 16 - 3 * bite, 0.02, 600, 2200}).add(thud(0.1, 140), 0.3);
        bites.add(crunch, 1 - 0.25 * bite, 0.27 * bite);
    }
    return bites.lowPass(3000);
}

Signal makeGulping() {
    Signal gulps = patter(0.7, {bubble, 12, 0.04, 600, 1300});
    for (int gulp = 0; gulp < 3; ++gulp) {
        gulps.add(bubble(0.16, 210 + 30 * gulp).fade(0.012, 0), 3, 0.25 * gulp);
    }
    return gulps;
}

Signal makeLever() {
    return creak(0.25, {22, 30}, 640).add(latch(900), 2.5, 0.22).add(thud(0.25, 95), 2.5, 0.29).reverberate(0.2, 0.3);
}

/// A lid or a leaf that meets its frame.
Signal slam(double pitch) {
    return knock(0.25, pitch).add(thud(0.2, 0.7 * pitch), 0.8).add(latch(1000), 0.2, 0.02).reverberate(0.2, 0.3);
}

} // namespace

Cues handlingCues(WaveWriter& waves) {
    return {
        {cue::eat, waves.once(-30, makeChewing())},
        {cue::drink, waves.once(-28, makeGulping())},
        {cue::wield, waves.once(-30, rustle(0.22, 1500).add(clink(0.3, 1250), 0.4, 0.11))},
        {cue::unwield, waves.once(-31, rustle(0.25, 1100).add(knock(0.08, 330), 0.6, 0.17))},
        {cue::pickUpItem, waves.once(-30, rustle(0.24, 1300).add(jingle(0.12, 3), 0.5, 0.12))},
        {cue::dropItem, waves.once(-29, thud(0.15, 130).add(knock(0.08, 340), 0.3, 0.09).add(rustle(0.14, 900), 0.3))},
        {cue::receiveItem, waves.once(-29, jingle(0.35, 10).add(thud(0.1, 170), 0.3))},
        {cue::triggered, waves.once(-25, makeLever())},
        {cue::raised, waves.once(-26, arpeggio(660, {1, 4.0 / 3}, 0.08, 0.6).reverberate(0.25, 0.4))},
        {cue::spellExpired, waves.once(-30, arpeggio(440, {1.5, 1.25, 0.75}, 0.12, 0.6).reverberate(0.25, 0.4))},
        {cue::lifestoneOn, waves.once(-23, arpeggio(264, {1, 1.5, 2, 2.5, 3}, 0.17, 1.7).reverberate(0.4, 0.7))}};
}

void addMechanismSounds(RecordFactory& factory, WaveWriter& waves) {
    const Cues lock{
        {cue::locked, waves.once(-26, latch(800).add(latch(760), 0.8, 0.17).add(knock(0.14, 150), 0.9, 0.07))},
        {cue::unlocked, waves.once(-26, creak(0.16, {50, 80}, 1100).add(latch(1150), 3, 0.15))},
        {cue::pickFailed, waves.once(-30, patter(0.3, {clink, 7, 0.04, 1400, 2300}).add(clink(0.12, 950), 0.7, 0.34))}};
    const auto addHinged = [&](DataId setup, double seconds, double pitch) {
        Cues cues = lock;
        cues[cue::open] = waves.once(-27, latch(3 * pitch).add(creak(seconds, {38, 70, 105, 80}, pitch), 0.3, 0.1));
        cues[cue::close] = waves.once(-31, creak(0.8 * seconds, {90, 65, 40}, 0.9 * pitch));
        cues[cue::closeSlam] = waves.once(-24, slam(0.36 * pitch));
        addTable(factory, ownTableOf(setup), cues);
    };
    addHinged(figure::door, 0.65, 340);
    addHinged(figure::chest, 0.5, 460);
    addTable(factory, ownTableOf(figure::beacon), {{cue::open, kindling}});
    addTable(factory, ownTableOf(figure::fireworks), {{cue::triggered, rocket}});
}

} // namespace ps::demo::sounds
