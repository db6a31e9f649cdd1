#pragma once

#include "core/base/Geometry.h"

#include <cstdint>

namespace ps::demo {

/// A repeatable random fraction, 0 to 1, for a point of a lattice.
float scatter(int x, int y, int seed = 0);

/// Repeatable random numbers, the same with every standard library.
class Dice {
public:
    explicit Dice(int seed) : m_seed(seed) {}

    float between(float least, float most) { return least + (most - least) * scatter(m_thrown++, 0, m_seed); }
    int below(int limit) { return static_cast<int>(between(0, static_cast<float>(limit))); }

private:
    int m_seed;
    int m_thrown = 0;
};

/// Smooth noise, 0 to 1 and mostly near a half, that tiles the unit square with `across` by `down` blobs.
/// Each further octave adds blobs of half the size.
float noise(const Vec2& uv, int across, int down, int octaves, int seed);

inline float noise(const Vec2& uv, int blobs, int octaves, int seed) {
    return noise(uv, blobs, blobs, octaves, seed);
}

/// A smooth offset, up to 1 along each axis, that changes over about a unit of distance.
Vec3 drift(const Vec3& point, int seed);

/// One of the irregular tiles that cover the unit square.
struct Pebble {
    float luck = 0; ///< Random, and the same all over one tile.
    float edge = 0; ///< How far it is to the next tile, in tile widths.
    float centre = 0;
};

Pebble pebbleAt(const Vec2& uv, int across, int down, int seed);

/// 0 at `from`, easing to 1 at `to`, which may be the lesser.
float ramp(float value, float from, float to);

} // namespace ps::demo
