// The game's table for its interface, of which a server can also play those from the roar on.

#include "core/demo/sounds/EachSound.h"
#include "core/demo/sounds/Noises.h"

#include <array>

namespace ps::demo::sounds {
namespace {

Signal makeBell() {
    constexpr std::array<Mode, 7> partials{{{0.5, 0.6, 1},
                                            {1, 0.8, 0.8},
                                            {1.19, 0.6, 0.6},
                                            {1.5, 0.25, 0.5},
                                            {2, 0.8, 0.5},
                                            {3, 0.3, 0.3},
                                            {4.1, 0.1, 0.2}}};
    return ring(2.8, 330, partials);
}

Signal makeChant() {
    const auto singer = [](double pitch) { return voice(1.5, pitch, {440, 800}, {320, 720}, 0.2); };
    return singer(110).add(singer(165), 0.7).fade(0.4, 0.6).reverberate(0.5, 0.6);
}

Signal makeWhispers() {
    return voice(1.5, 100, {700, 1900}, {400, 1100}, 1)
        .shape({0, 1, 0.1, 0.8, 0.6, 0, 0.9, 0.2, 0.7, 0})
        .reverberate(0.5, 0.5);
}

Signal makeLaugh() {
    Signal laugh;
    for (int count = 0; count < 4; ++count) {
        const double pitch = 125 - 9 * count;
        laugh.add(voice(0.17, {pitch, 0.85 * pitch}, {680, 1100}, {560, 1000}, 0.5).fade(0.03, 0.1), 1 - 0.15 * count,
                  0.23 * count);
    }
    return laugh.reverberate(0.5, 0.6);
}

Signal makeDrums() {
    Signal drums;
    for (const double start : {0.0, 0.4, 0.6, 0.8}) {
        drums.add(thud(0.5, 85), 1, start);
    }
    return drums.reverberate(0.4, 0.5);
}

} // namespace

void addInterfaceSounds(RecordFactory& factory, WaveWriter& waves) {
    constexpr std::uint32_t firstCue = 0x6A;
    const auto tick = [&](double pitch) { return waves.once(-34, knock(0.05, pitch)); };
    const DataId refusal = waves.once(-29, arpeggio(220, {1.2, 1}, 0.11, 0.3));
    const DataId chant = waves.once(-25, makeChant());
    const DataId whispers = waves.once(-29, makeWhispers());
    const DataId howl =
        waves.once(-26, tone(1.6, {300, 440, 450, 420, 310}, {1, 0.3, 0.08}).fade(0.3, 0.7).reverberate(0.5, 0.6));
    const DataId roar = waves.once(
        -22, voice(1.2, {70, 95, 85, 55}, {600, 1000}, {350, 700}, 0.5).fade(0.15, 0.7).reverberate(0.4, 0.5));
    const std::array inOrder{
        portalEntry,
        portalExit,
        waves.once(-29, arpeggio(440, {1, 1.5}, 0.1, 0.4)), // a question
        refusal,                                            // an error
        waves.once(-31, chime(0.4, 660)),                   // a passing message
        tick(700),                                          // an icon is picked up
        tick(470),                                          // and dropped
        refusal,                                            // where it cannot go
        tick(600),                                          // a button
        tick(850),                                          // a slider is grabbed
        tick(760),                                          // and let go
        waves.once(-34, chime(0.15, 880)),                  // a new target
        roar,
        waves.once(-22, makeBell()),
        chant,
        chant,
        whispers,
        whispers,
        waves.once(-25, makeLaugh()),
        gust,
        whispers, // dark speech
        waves.once(-22, makeDrums()),
        whispers,                                                                         // a ghost
        waves.once(-30, swish(0.8, {700, 1000}, 2).add(swish(1, {800, 500}, 2), 1, 0.8)), // breathing
        howl,
        howl,                                                                        // lost souls
        waves.once(-28, tone(0.5, {700, 1050, 950, 650}, {1, 0.3}).fade(0.05, 0.3)), // a squeal
        thunder,
        distantThunder,
        thunder,
        distantThunder,
        thunder,
        distantThunder};
    Cues cues;
    std::uint32_t number = firstCue;
    for (const DataId wave : inOrder) {
        cues[number++] = wave;
    }
    addTable(factory, interfaceTable, cues);
}

} // namespace ps::demo::sounds
