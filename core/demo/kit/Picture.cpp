#include "core/demo/kit/Picture.h"

#include <algorithm>

namespace ps::demo {

Colour rgb(std::uint32_t code) {
    return Colour(code >> 16 & 0xFF, code >> 8 & 0xFF, code & 0xFF) / 255.0F;
}

std::uint32_t argb(const Colour& colour, float alpha) {
    const auto byte = [](float value) { return static_cast<std::uint32_t>(std::clamp(value * 256, 0.0F, 255.0F)); };
    return byte(alpha) << 24 | byte(colour.x) << 16 | byte(colour.y) << 8 | byte(colour.z);
}

Picture paint(int width, int height, const Painter& painter) {
    std::vector<Texel> texels;
    texels.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            texels.push_back(painter((Vec2(x, y) + 0.5F) / Vec2(width, height)));
        }
    }
    const auto texelAt = [&](int x, int y) -> const Texel& {
        return texels[(y + height) % height * width + (x + width) % width];
    };
    Picture picture{width, height};
    picture.pixels.reserve(texels.size());
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float slope = 0.1F * (texelAt(x + 1, y).height - texelAt(x - 1, y).height) +
                                0.2F * (texelAt(x, y + 1).height - texelAt(x, y - 1).height);
            const Texel& texel = texelAt(x, y);
            picture.pixels.push_back(argb(texel.colour * (1 + std::clamp(slope, -0.45F, 0.35F)), texel.alpha));
        }
    }
    return picture;
}

} // namespace ps::demo
