#include "core/demo/effects/Sprites.h"

#include "core/demo/art/Patterns.h"
#include "core/demo/effects/EffectKit.h"
#include "core/demo/kit/Noise.h"

#include <cmath>

namespace ps::demo {
namespace {

/// 0 in the middle of a picture, and 1 at the middle of an edge.
float fromMiddle(const Vec2& uv) {
    return 2 * glm::length(uv - 0.5F);
}

Painter bead(std::uint32_t heart, std::uint32_t rim) {
    return [=](const Vec2& uv) {
        const float out = fromMiddle(uv);
        return Texel{glm::mix(rgb(heart), rgb(rim), ramp(out, 0.1F, 0.6F)), 0, ramp(out, 0.95F, 0.4F)};
    };
}

Painter twinkle(std::uint32_t colour) {
    return [=](const Vec2& uv) {
        const Vec2 point = glm::abs(uv * 2.0F - 1.0F);
        const float rays = std::sqrt(point.x) + std::sqrt(point.y);
        const float out = fromMiddle(uv);
        return Texel{glm::mix(Colour(1), rgb(colour), ramp(out, 0.04F, 0.3F)), 0,
                     std::max(ramp(rays, 1.2F, 0.85F) * ramp(out, 0.97F, 0.6F), 0.7F * ramp(out, 0.7F, 0.1F))};
    };
}

Painter aura(std::uint32_t colour) {
    return [=](const Vec2& uv) {
        const float closeness = std::max(0.0F, 0.97F - fromMiddle(uv));
        return Texel{glm::mix(rgb(colour), Colour(1), ramp(closeness, 0.6F, 1.2F)), 0, closeness * closeness};
    };
}

Painter puff(std::uint32_t light, std::uint32_t shade) {
    return [=](const Vec2& uv) {
        const float billow = noise(uv, 4, 3, 61);
        const float out = fromMiddle(uv);
        const float body = ramp(out + 0.9F * (0.5F - billow), 0.95F, 0.1F) * ramp(out, 0.97F, 0.7F);
        return Texel{glm::mix(rgb(shade), rgb(light), ramp(body + 0.6F * (billow - uv.y), 0.1F, 1)), 0, body};
    };
}

Mesh fallingLeaf(const Material& material) {
    const Outline blade{{0, -0.11F, 0}, {0.07F, 0, 0}, {0, 0.13F, 0}, {-0.07F, 0, 0}};
    return Mesh().polygon(blade, material).twoSided();
}

} // namespace

Sprites addSprites(RecordFactory& factory) {
    const auto sprite = [&](const Painter& painter, Finish finish, float luminosity, Vec2 size, float range = 64) {
        const int side = size.x < 0.2F ? 16 : 32;
        return addSprite(factory, {factory.material(paint(side, side, painter), 1, finish, luminosity), size, range});
    };
    const auto glitter = [&](std::uint32_t colour) {
        return Glitter{sprite(twinkle(colour), Finish::Blended, 1, Vec2(0.22F)),
                       sprite(aura(colour), Finish::Additive, 1, Vec2(0.7F))};
    };
    return {.flame = sprite(flame(0xFFA038, 0xD83004), Finish::Additive, 1, {0.3F, 0.45F}),
            .coldFlame = sprite(flame(0x50D8D0, 0x046890), Finish::Additive, 1, {0.3F, 0.45F}),
            .blaze = sprite(puff(0xFFE070, 0xF04810), Finish::Blended, 1, Vec2(0.6F), 128),
            .ember = sprite(bead(0xFFF0A0, 0xFF6810), Finish::Blended, 1, Vec2(0.05F), 32),
            .droplet = sprite(bead(0xFFFFFF, 0xB0DCF4), Finish::Blended, 0.15F, {0.06F, 0.085F}),
            .blood = sprite(bead(0xC01818, 0x780808), Finish::Blended, 0.3F, Vec2(0.08F), 32),
            .dust = sprite(bead(0xF4ECD0, 0xB8AC88), Finish::Blended, 0.4F, Vec2(0.08F), 32),
            .leaf = addDegradingModel(factory, fallingLeaf(factory.tint(rgb(0xE8B038), 0.1F)), 1, 40),
            .smoke = sprite(puff(0xD8D4D0, 0x98969C), Finish::Blended, 0, Vec2(1), 200),
            .mist = sprite(puff(0xF4FCFF, 0x98D0F0), Finish::Blended, 0.15F, Vec2(1)),
            .red = glitter(0xFF4058),
            .gold = glitter(0xFFC030),
            .green = glitter(0x48E060),
            .blue = glitter(0x48B0FF),
            .violet = glitter(0xB060FF),
            .white = glitter(0xC8D8F0)};
}

} // namespace ps::demo
