#pragma once

#include "core/base/Geometry.h"

#include <cmath>

namespace ps {

// For numbers from a file or a server. Being finite is not enough, as the product of two huge floats is not.

/// Twenty times the width of the world in metres.
constexpr float largestPlausible = 1e6F;

inline bool isPlausible(float number) {
    return std::abs(number) <= largestPlausible;
}

inline bool isPlausible(const Vec3& vector) {
    return isPlausible(vector.x) && isPlausible(vector.y) && isPlausible(vector.z);
}

inline bool isPlausible(const Sphere& sphere) {
    return isPlausible(sphere.centre) && isPlausible(sphere.radius);
}

/// People write quaternions by hand, so a length far from 1 passes.
inline bool isPlausible(const Frame& frame) {
    return isPlausible(frame.origin) && glm::length(frame.orientation) <= 10;
}

template <class T>
T plausibleOrZero(const T& value) {
    return isPlausible(value) ? value : T{};
}

} // namespace ps
