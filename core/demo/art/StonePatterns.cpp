#include "core/demo/art/Patterns.h"
#include "core/demo/kit/Noise.h"

#include <algorithm>
#include <cmath>

namespace ps::demo {
namespace {

/// A texel of one stone in its mortar, `edge` texels from the joint's middle.
Texel weatheredStone(const Stonework& work, const Vec2& uv, float luck, float edge, float rounding) {
    const float grain = noise(uv, 48, 2, 1);
    const float blotch = noise(uv + luck, 10, 3, 2);
    const float chipped = edge - 3 * ramp(noise(uv, 20, 2, 3), 0.5F, 0.9F);
    const float face = ramp(chipped, 0.2F, 1.6F);
    const Colour warmth = 1.0F + (glm::fract(luck * 37) - 0.5F) * Colour(0.09F, 0.01F, -0.08F);
    const Colour stone = glm::mix(rgb(work.dark), rgb(work.light), luck) * warmth * (0.8F + 0.4F * blotch);
    Colour colour = glm::mix(rgb(work.mortar), stone, face) * (0.9F + 0.2F * grain);
    if (work.moss > 0) {
        const float damp = noise(uv, 4, 4, 4) + 0.16F * (1 - ramp(edge, 0, 7)) + 0.3F * work.moss;
        colour = glm::mix(colour, rgb(0x4A6432) * (0.6F + 0.8F * grain), 0.8F * ramp(damp, 0.72F, 0.92F));
    }
    return {colour, rounding * ramp(chipped, 0, 2 * rounding) + 2.2F * blotch + 0.5F * grain};
}

} // namespace

Painter coursedStone(const Stonework& work) {
    return [work](const Vec2& uv) {
        const float down = uv.y * static_cast<float>(work.down);
        const int course = static_cast<int>(down);
        const float stagger = 0.5F * static_cast<float>(course % 2) + 0.3F * scatter(course, 0, 5);
        const float along = uv.x * static_cast<float>(work.across) + stagger + 1;
        const auto joint = [&](int n) { return static_cast<float>(n) + 0.4F * scatter(n % work.across, course, 6); };
        int block = static_cast<int>(along);
        block -= along < joint(block) ? 1 : 0;
        const float sideways =
            std::min(along - joint(block), joint(block + 1) - along) / static_cast<float>(work.across);
        const float upward = (0.5F - std::abs(glm::fract(down) - 0.5F)) / static_cast<float>(work.down);
        return weatheredStone(work, uv, scatter(block % work.across, course, 7), 256 * std::min(sideways, upward),
                              1.8F);
    };
}

Painter rubbleStone(const Stonework& work) {
    return [work](const Vec2& uv) {
        const Pebble stone = pebbleAt(uv, work.across, work.down, 8);
        return weatheredStone(work, uv, stone.luck, stone.edge * 140 / static_cast<float>(work.down), 3);
    };
}

Painter marbleChequer(std::uint32_t light, std::uint32_t dark) {
    return [=](const Vec2& uv) {
        const Vec2 tile = uv * 4.0F;
        const int column = static_cast<int>(tile.x);
        const int row = static_cast<int>(tile.y);
        const Vec2 inset = 0.5F - glm::abs(glm::fract(tile) - 0.5F);
        const float face = ramp(std::min(inset.x, inset.y), 0, 0.03F);
        const float cloud = noise(uv + scatter(column, row, 9), 6, 4, 10);
        const float vein = 1 - ramp(std::abs(cloud - 0.5F), 0, 0.025F);
        const Colour slab = rgb((column + row) % 2 == 0 ? light : dark) * (0.8F + 0.4F * cloud);
        return Texel{glm::mix(slab, Colour(0.62F), 0.3F * vein) * (0.5F + 0.5F * face), face};
    };
}

Painter livingRock(std::uint32_t light, std::uint32_t dark) {
    return [=](const Vec2& uv) {
        const float lumps = noise(uv, 5, 5, 11);
        const Pebble slab = pebbleAt(uv + 0.1F * lumps, 4, 9, 12);
        const float crack = ramp(slab.edge + 0.12F * ramp(noise(uv, 4, 1, 13), 0.45F, 0.8F), 0, 0.14F);
        const Colour colour = glm::mix(rgb(dark), rgb(light), 0.5F * slab.luck + 0.5F * ramp(lumps, 0.2F, 0.8F));
        return Texel{colour * (0.68F + 0.32F * crack), 14 * lumps + 3 * crack + 4 * slab.edge};
    };
}

Painter plaster(std::uint32_t colour) {
    return [=](const Vec2& uv) {
        const float trowel = noise(uv, 12, 4, 14);
        const float stain = ramp(noise(uv, 7, 2, 3, 15), 0.45F, 0.85F);
        return Texel{glm::mix(rgb(colour), rgb(colour) * Colour(0.86F, 0.82F, 0.74F), stain), 1.6F * trowel};
    };
}

Painter roofTiles(std::uint32_t light, std::uint32_t dark, float roundness) {
    return [=](const Vec2& uv) {
        constexpr int perSide = 10;
        const auto across = [&](int row) { return uv.x * perSide + 0.5F * static_cast<float>(row % 2); };
        const auto hem = [&](int row) {
            const float offCentre = 2 * glm::fract(across(row)) - 1;
            return 1 - roundness * offCentre * offCentre;
        };
        int row = static_cast<int>(uv.y * perSide);
        float down = glm::fract(uv.y * perSide);
        float shadow = down + 1 - hem(row + 1);
        if (down > hem(row)) {
            shadow = down - hem(row);
            down -= 1;
            ++row;
        }
        const float luck = scatter(static_cast<int>(across(row)) % perSide, row % perSide, 16);
        const float gap = ramp(0.5F - std::abs(glm::fract(across(row)) - 0.5F), 0, 0.08F);
        const float wear = noise(uv, 5, 4, 17);
        const Colour tile =
            glm::mix(glm::mix(rgb(dark), rgb(light), luck), rgb(0x7C7A54), 0.5F * ramp(wear, 0.55F, 0.8F));
        return Texel{tile * (0.5F + 0.5F * ramp(shadow, 0, 0.4F)) * (0.65F + 0.35F * gap), 2 * down + 3 * wear};
    };
}

Painter embers() {
    return [](const Vec2& uv) {
        const Pebble coal = pebbleAt(uv, 7, 7, 18);
        const float heat = (1 - ramp(coal.edge, 0, 0.45F)) * (0.4F + noise(uv, 4, 3, 19));
        return Texel{glm::mix(glm::mix(rgb(0x2A0C08), rgb(0xE8400C), ramp(heat, 0, 0.6F)), rgb(0xFFD060),
                              ramp(heat, 0.6F, 1.1F))};
    };
}

} // namespace ps::demo
