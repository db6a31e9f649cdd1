#pragma once

#include "core/base/Geometry.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

// The standard library's distributions and sines differ between platforms. These give the same bits on all.

namespace ps::effects {

/// SplitMix64. Draw once a statement: compilers evaluate arguments in different orders.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// One of many series from a seed, none of which depends on what is drawn from the others.
    static Random keyed(std::uint64_t seed, std::uint64_t key) {
        return Random(Random(seed ^ Random(key).bits()).bits());
    }

    std::uint64_t bits() {
        std::uint64_t mixed = m_state += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// From 0, and below 1.
    float fraction() { return static_cast<float>(bits() >> 40) * 0x1p-24F; }
    float between(float least, float most) { return least + (most - least) * fraction(); }
    float around(float middle, float spread) { return middle + spread * between(-1, 1); }

private:
    std::uint64_t m_state;
};

inline float sine(double radians) {
    // Folded into the quarter turns either side of zero, where the series is within 6e-8.
    const double turns = radians * (std::numbers::inv_pi / 2) + 0.25;
    const double x = (0.25 - std::abs(turns - std::floor(turns) - 0.5)) * (2 * std::numbers::pi);
    const double s = x * x;
    return static_cast<float>(
        x * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362880 - s * (1.0 / 39916800)))))));
}

inline float cosine(double radians) {
    return sine(radians + std::numbers::pi / 2);
}

/// The cosine and sine of half an angle, within 4e-6, or else both negated: a rotation is the same either way. It is
/// for what every particle needs in every frame, where the two above would be too slow.
inline Vec2 halfAngleOf(float turns) {
    constexpr float rounder = 0x1.8p23F; // a sum with it has no fraction
    const float x = std::clamp(turns - ((turns + rounder) - rounder), -0.5F, 0.5F) * std::numbers::pi_v<float>;
    const float s = x * x;
    const float ss = s * s;
    return {(1 - s * (1.0F / 2)) + ss * ((1.0F / 24 - s * (1.0F / 720)) + ss * (1.0F / 40320 - s * (1.0F / 3628800))),
            x * ((1 - s * (1.0F / 6)) + ss * ((1.0F / 120 - s * (1.0F / 5040)) + ss * (1.0F / 362880)))};
}

/// About the vector, by its length in radians, so many times over.
inline Quat turnBy(const Vec3& angle, double times = 1) {
    const float radians = glm::length(angle);
    const double half = radians * times / 2;
    return radians > 0 ? Quat(cosine(half), angle * (sine(half) / radians)) : Quat(1, 0, 0, 0);
}

} // namespace ps::effects
