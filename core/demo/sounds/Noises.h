#pragma once

#include "core/demo/sounds/Signal.h"

// Small sounds that larger ones are put together from.

namespace ps::demo::sounds {

/// Something soft and heavy, whose pitch drops.
Signal thud(double seconds, double pitch);

/// A burst of noise that dies away.
Signal puff(double seconds, const Curve& pitch, double sharpness = 1, double attack = 0.003);

/// Air that something passes through.
Signal swish(double seconds, const Curve& pitch, double sharpness);

Signal knock(double seconds, double pitch); ///< On wood or bone.
Signal clink(double seconds, double pitch); ///< On metal.
Signal chime(double seconds, double pitch); ///< On a tuned bar.

/// In water. Its pitch rises as it nears the surface.
Signal bubble(double seconds, double pitch);

/// Wood that sticks and slips so many times a second, and rings at `pitch`.
Signal creak(double seconds, const Curve& slips, double pitch);

/// Many of one small sound, at random times, pitches and strengths.
struct Patter {
    Signal (*grain)(double seconds, double pitch);
    int count = 0;
    double length = 0; ///< Of a grain.
    double lowest = 0;
    double highest = 0;
};

/// Most are faint. They all start within `seconds`.
Signal patter(double seconds, const Patter& design);

/// Chimes, one every `step` seconds, at these ratios to the pitch.
Signal arpeggio(double pitch, std::initializer_list<double> ratios, double step, double ringing);

/// Notes of narrow noise, which waver by themselves. The higher are softer.
Signal drone(double seconds, const Curve& pitch, std::initializer_list<double> ratios);

} // namespace ps::demo::sounds
