#include "core/demo/kit/Noise.h"

#include <algorithm>
#include <cmath>

namespace ps::demo {
namespace {

int wrapped(int value, int period) {
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

float latticeNoise(float x, float y, int across, int down, int seed) {
    const float column = std::floor(x);
    const float row = std::floor(y);
    const float s = (x - column) * (x - column) * (3 - 2 * (x - column));
    const float t = (y - row) * (y - row) * (3 - 2 * (y - row));
    const int left = wrapped(static_cast<int>(column), across);
    const int top = wrapped(static_cast<int>(row), down);
    const int right = left + 1 == across ? 0 : left + 1;
    const int bottom = top + 1 == down ? 0 : top + 1;
    return (scatter(left, top, seed) * (1 - s) + scatter(right, top, seed) * s) * (1 - t) +
           (scatter(left, bottom, seed) * (1 - s) + scatter(right, bottom, seed) * s) * t;
}

} // namespace

float scatter(int x, int y, int seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U +
                         static_cast<std::uint32_t>(seed) * 0xC2B2AE3DU + 0x27D4EB2FU;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13)) * 0x297A2D39U;
    return static_cast<float>((bits ^ (bits >> 16)) >> 8) / (1 << 24);
}

float noise(const Vec2& uv, int across, int down, int octaves, int seed) {
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave, across *= 2, down *= 2, weight *= 0.55F) {
        sum += weight * latticeNoise(uv.x * static_cast<float>(across), uv.y * static_cast<float>(down), across, down,
                                     seed + octave * 101);
        total += weight;
    }
    return sum / total;
}

Vec3 drift(const Vec3& point, int seed) {
    constexpr int period = 4096;
    const auto along = [&](int axis) {
        return 2 * latticeNoise(point.x + 0.71F * point.z, point.y - 0.83F * point.z, period, period, seed + axis) - 1;
    };
    return {along(0), along(1), along(2)};
}

Pebble pebbleAt(const Vec2& uv, int across, int down, int seed) {
    const float x = uv.x * static_cast<float>(across);
    const float y = uv.y * static_cast<float>(down);
    float nearest = 9;
    float second = 9;
    float luck = 0;
    for (int i = 0; i < 9; ++i) {
        const int column = static_cast<int>(std::floor(x)) + i % 3 - 1;
        const int row = static_cast<int>(std::floor(y)) + i / 3 - 1;
        const float draw = scatter(wrapped(column, across), wrapped(row, down), seed);
        const float dx = static_cast<float>(column) + 0.15F + 0.7F * draw - x;
        const float dy = static_cast<float>(row) + 0.15F + 0.7F * glm::fract(draw * 61) - y;
        const float squared = dx * dx + dy * dy;
        second = std::min(second, std::max(nearest, squared));
        if (squared < nearest) {
            nearest = squared;
            luck = glm::fract(draw * 977);
        }
    }
    return {luck, std::sqrt(second) - std::sqrt(nearest), std::sqrt(nearest)};
}

float ramp(float value, float from, float to) {
    const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

} // namespace ps::demo
