#include "views/audio/Hearing.h"

#include <algorithm>
#include <cmath>

namespace ps::audio {
namespace {

constexpr float fullVolumeMetres = 5;
constexpr float farEarDecibels = -15;
constexpr float quietestDecibels = -50;

float gainOfDecibels(float decibels) {
    return std::pow(10.0F, decibels / 20);
}

/// Also for what is not a number, since volumes come from files and servers.
float unitGain(float gain) {
    return gain > 0 ? std::min(gain, 1.0F) : 0;
}

} // namespace

Gains Gains::of(float volume, float balance) {
    return {unitGain(volume) * unitGain(1 - balance), unitGain(volume) * unitGain(1 + balance)};
}

std::optional<Gains> gainsAt(const Vec3& offset, float volume) {
    const float distances = glm::length(offset) / fullVolumeMetres;
    const bool close = distances < 1;
    const float gain = unitGain(close ? volume : volume / (distances * distances));
    if (gain < gainOfDecibels(quietestDecibels)) {
        return std::nullopt;
    }
    const float sine = close || offset.x == 0 ? 0 : offset.x / std::hypot(offset.x, offset.y);
    return Gains::of(gain, std::copysign(1 - gainOfDecibels(farEarDecibels * std::abs(sine)), sine));
}

std::optional<Gains> gainsAt(const Position& place, const Position& listener, float volume) {
    if (!place.cell) {
        return gainsAt(Vec3(0), volume);
    }
    const Frame head{listener.frame.origin, facing(listener.frame.heading())};
    return listener.cell ? gainsAt(head.toLocal(place.originIn(listener.landblock())), volume) : std::nullopt;
}

} // namespace ps::audio
