#pragma once

#include "core/base/Geometry.h"

#include <algorithm>
#include <cstdint>

namespace ps::render {

/// Alpha is not premultiplied.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    /// From 0xAARRGGBB, as the DAT files and QColor::rgba() have it.
    static constexpr Colour fromArgb(std::uint32_t argb) {
        return {static_cast<std::uint8_t>(argb >> 16), static_cast<std::uint8_t>(argb >> 8),
                static_cast<std::uint8_t>(argb), static_cast<std::uint8_t>(argb >> 24)};
    }

    /// Each from 0 to 1.
    static constexpr Colour fromRgb(const Vec3& rgb, float opacity = 1) {
        return {toByte(rgb.x), toByte(rgb.y), toByte(rgb.z), toByte(opacity)};
    }

    static constexpr std::uint8_t toByte(float fraction) {
        return static_cast<std::uint8_t>(fraction > 0 ? std::min(fraction * 256, 255.0F) : 0);
    }

    constexpr Colour withOpacity(float opacity) const { return {red, green, blue, toByte(opacity)}; }

    Vec3 rgb() const { return Vec3(red, green, blue) / 255.0F; }
    float opacity() const { return static_cast<float>(alpha) / 255; }

    bool operator==(const Colour&) const = default;
};

} // namespace ps::render
