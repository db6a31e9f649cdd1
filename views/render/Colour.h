#pragma once

#include "core/base/Geometry.h"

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

    constexpr Colour withOpacity(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(opacity >= 1 ? 255 : (opacity > 0 ? opacity * 255 : 0))};
    }

    /// Each from 0 to 1.
    Vec3 rgb() const { return Vec3(red, green, blue) / 255.0F; }
    float opacity() const { return static_cast<float>(alpha) / 255; }

    bool operator==(const Colour&) const = default;
};

} // namespace ps::render
