#include "core/demo/art/Patterns.h"
#include "core/demo/kit/Noise.h"

#include <cmath>

namespace ps::demo {

Painter woodGrain(std::uint32_t light, std::uint32_t dark) {
    return [=](const Vec2& uv) {
        const float rings = std::abs(2 * glm::fract(7 * noise(uv, 8, 1, 2, 20)) - 1);
        const float fibre = noise(uv, 48, 3, 2, 21);
        return Texel{glm::mix(rgb(dark), rgb(light), 0.35F * rings + 0.65F * fibre), 2 * fibre};
    };
}

Painter planks(std::uint32_t light, std::uint32_t dark) {
    return [grain = woodGrain(light, dark)](const Vec2& uv) {
        constexpr int boards = 8;
        const float luck = scatter(static_cast<int>(uv.x * boards), 0, 22);
        const float side = (0.5F - std::abs(glm::fract(uv.x * boards) - 0.5F)) / boards;
        const float end = 0.5F - std::abs(glm::fract(uv.y + 7 * luck) - 0.5F);
        const float face = ramp(std::min(side, end), 0.001F, 0.007F);
        const float nail = ramp(std::hypot(side - 0.03F, end - 0.022F), 0.003F, 0.008F);
        const Texel wood = grain(uv + luck);
        return Texel{wood.colour * (0.84F + 0.32F * luck) * (0.35F + 0.65F * face * nail), wood.height + face};
    };
}

Painter thatch() {
    return [](const Vec2& uv) {
        const float straw = noise(uv, 96, 5, 2, 23);
        const float layer = glm::fract(uv.y * 5 + 0.5F * noise(uv, 40, 1, 2, 24));
        const Colour colour = glm::mix(glm::mix(rgb(0x806434), rgb(0xE0C07C), straw), rgb(0x7C7454),
                                       0.6F * ramp(noise(uv, 3, 3, 25), 0.45F, 0.8F));
        return Texel{colour * (0.7F + 0.3F * ramp(layer, 0, 0.5F)), 2 * straw};
    };
}

Painter stripedCloth(std::uint32_t first, std::uint32_t second) {
    return [=](const Vec2& uv) {
        const float weave = noise(uv, 32, 2, 26);
        return Texel{rgb(glm::fract(uv.x * 2) < 0.5F ? first : second) * (0.9F + 0.2F * weave)};
    };
}

Painter leaves(std::uint32_t light, std::uint32_t dark) {
    return [=](const Vec2& uv) {
        const Pebble leaf = pebbleAt(uv, 20, 24, 27);
        const Pebble spray = pebbleAt(uv + 0.03F * leaf.luck, 5, 6, 28);
        const float lit = (0.35F + 0.65F * leaf.luck) * ramp(leaf.centre, 0.85F, 0.25F) * ramp(spray.centre, 1, 0.2F);
        return Texel{glm::mix(rgb(dark), rgb(light), 1.25F * lit), -4 * spray.centre};
    };
}

Painter grass(std::uint32_t light, std::uint32_t dark, float flowers) {
    return [=](const Vec2& uv) {
        const float blades = noise(uv, 128, 64, 1, 29);
        const float tufts = noise(uv, 18, 3, 30);
        Colour colour = glm::mix(rgb(dark), rgb(light), 0.5F * blades + 0.5F * ramp(tufts, 0.2F, 0.8F));
        colour *= 1.0F + (noise(uv, 4, 2, 31) - 0.5F) * Colour(0.24F, 0.08F, 0);
        const float spot = scatter(static_cast<int>(uv.x * 128), static_cast<int>(uv.y * 128), 32);
        if (spot < flowers * ramp(tufts, 0.4F, 0.7F)) {
            colour = rgb(spot < flowers / 3 ? 0xF0ECE0 : 0xE8CC50);
        }
        return Texel{colour, 1.5F * tufts};
    };
}

Painter soil(std::uint32_t light, std::uint32_t dark, float stones) {
    return [=](const Vec2& uv) {
        const float lumps = noise(uv, 8, 5, 33);
        const Pebble gravel = pebbleAt(uv, 26, 26, 34);
        const float stone = gravel.luck < stones ? ramp(gravel.centre, 0.38F, 0.22F) : 0;
        const Colour earth = glm::mix(rgb(dark), rgb(light), ramp(lumps, 0.15F, 0.85F));
        return Texel{glm::mix(earth, rgb(0xA8A296), 0.6F * stone), 3 * lumps + stone};
    };
}

Painter crops() {
    return [](const Vec2& uv) {
        const float ears = noise(uv, 64, 2, 35);
        const float row = std::abs(2 * glm::fract(uv.x * 8) - 1);
        return Texel{glm::mix(rgb(0x84702E), rgb(0xE0C468), 0.55F * ears + 0.45F * ramp(row, 0, 0.6F)), ears};
    };
}

Painter water(std::uint32_t light, std::uint32_t dark, float alpha) {
    return [=](const Vec2& uv) {
        const float swell = noise(uv, 5, 14, 4, 36);
        const float glint = ramp(noise(uv, 14, 56, 2, 37) + 0.4F * swell, 0.92F, 1.15F);
        return Texel{glm::mix(glm::mix(rgb(dark), rgb(light), swell), rgb(0xD8ECF0), 0.45F * glint), 2 * swell, alpha};
    };
}

Painter firBoughs() {
    return [](const Vec2& uv) {
        const float needles = noise(uv, 40, 8, 2, 38);
        const float bough = std::abs(2 * glm::fract(uv.x * 4) - 1);
        const float hem = 0.98F - 0.2F * bough - 0.16F * needles;
        const Colour colour = glm::mix(rgb(0x16301E), rgb(0x5A8448), (0.3F + 0.7F * uv.y) * (0.35F + needles));
        return Texel{colour * (1.1F - 0.3F * bough), 0, uv.y < hem ? 1.0F : 0.0F};
    };
}

} // namespace ps::demo
