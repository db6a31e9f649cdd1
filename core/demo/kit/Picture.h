#pragma once

#include "core/base/Bytes.h"
#include "core/base/Geometry.h"

#include <functional>

namespace ps::demo {

/// Red, green and blue, each 0 to 1.
using Colour = Vec3;

/// From 0xRRGGBB.
Colour rgb(std::uint32_t code);

/// 0xAARRGGBB, as records store colours.
std::uint32_t argb(const Colour& colour, float alpha = 1);

struct Texel {
    Colour colour{1};
    float height = 0; ///< Relief, in texels. Slopes are shaded as if lit from the top left.
    float alpha = 1;
};

/// Gives the texel at (u, v): u runs right and v down, each 0 to 1.
using Painter = std::function<Texel(const Vec2& uv)>;

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels; ///< 0xAARRGGBB, from the top left.
};

Picture paint(int width, int height, const Painter& painter);

} // namespace ps::demo
