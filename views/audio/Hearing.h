#pragma once

#include "core/base/Position.h"

#include <optional>

namespace ps::audio {

/// What a sound's samples are multiplied by for each ear, from 0 to 1.
struct Gains {
    float left = 1;
    float right = 1;

    /// `balance` runs from -1, for the left ear alone, to 1. It only ever lowers the far ear.
    static Gains of(float volume, float balance = 0);

    bool operator==(const Gains&) const = default;
};

/// The game's rule for a sound in the world. `offset` is in metres from the listener, with X to the right, Y ahead and
/// Z up. Within 5 m a sound is centred, at its volume. Beyond, it falls with the square of the distance, and the far
/// ear loses 15 dB times the sine of the bearing. Under -50 dB it is not played, and there are no gains.
std::optional<Gains> gainsAt(const Vec3& offset, float volume);

/// The same for a sound at `place`. With no cell that is heard everywhere. The listener's pitch makes no difference.
std::optional<Gains> gainsAt(const Position& place, const Position& listener, float volume);

} // namespace ps::audio
