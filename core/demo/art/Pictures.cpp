#include "core/demo/art/Patterns.h"
#include "core/demo/kit/Noise.h"

#include <array>
#include <cmath>

namespace ps::demo {
namespace {

bool within(float value, float least, float most) {
    return value > least && value < most;
}

} // namespace

Painter leadedWindow() {
    return [](const Vec2& uv) {
        const Vec2 lattice(4 * uv.x + 3 * uv.y, 4 * uv.x - 3 * uv.y + 3);
        const Vec2 inset = 0.5F - glm::abs(glm::fract(lattice) - 0.5F);
        const float pane = scatter(static_cast<int>(lattice.x), static_cast<int>(lattice.y), 40);
        const Colour glass = glm::mix(rgb(0xA86424), rgb(0xFFD488), 0.4F * pane + 0.6F * uv.y);
        return Texel{glm::mix(rgb(0x241C18), glass, ramp(std::min(inset.x, inset.y), 0.04F, 0.11F))};
    };
}

Painter flame(std::uint32_t core, std::uint32_t edge) {
    return [=](const Vec2& uv) {
        const float lick = (noise(uv, 4, 3, 2, 41) - 0.5F) * 0.5F * (1 - uv.y);
        const float width = 0.85F * uv.y * std::sqrt(1 - uv.y * uv.y) + 0.001F;
        const float heat = ramp(std::abs(uv.x - 0.5F + lick) / width, 1, 0) * ramp(uv.y, 0, 0.5F);
        return Texel{glm::mix(rgb(edge), rgb(core), heat * heat), 0, ramp(heat, 0, 0.6F)};
    };
}

Painter halo(std::uint32_t colour) {
    return [=](const Vec2& uv) {
        const float closeness = std::max(0.0F, 1 - 2.1F * glm::length(uv - 0.5F));
        return Texel{rgb(colour), 0, 0.4F * closeness * closeness};
    };
}

Painter banner(std::uint32_t field, std::uint32_t thread) {
    return [=](const Vec2& uv) {
        const float side = std::abs(uv.x - 0.5F);
        const float toHem = std::min(0.5F - side, 2 * (1 - 0.35F * side - uv.y));
        const Vec2 badge(side, std::abs(uv.y - 0.4F) * 2.2F);
        const bool stitched = within(toHem, 0.05F, 0.09F) || within(glm::length(badge), 0.24F, 0.29F) ||
                              std::sqrt(badge.x) + std::sqrt(badge.y * 0.55F) < 0.48F;
        const float folds = 0.7F + 0.5F * noise(uv, 6, 1, 2, 42);
        return Texel{rgb(stitched ? thread : field) * folds, 0, toHem > 0 ? 1.0F : 0.0F};
    };
}

Painter rug(std::uint32_t field, std::uint32_t thread) {
    return [=](const Vec2& uv) {
        const float side = std::abs(uv.x - 0.5F);
        const float lozenge = 1.6F * side + std::abs(glm::fract(uv.y * 2) - 0.5F);
        const bool border =
            within(side, 0.37F, 0.46F) && (side < 0.385F || side > 0.445F || glm::fract(uv.y * 16) < 0.4F);
        const bool woven = border || within(lozenge, 0.36F, 0.41F) || lozenge < 0.09F;
        const Colour ground = rgb(field) * (lozenge < 0.36F || side > 0.37F ? 0.65F : 1);
        return Texel{(woven ? rgb(thread) : ground) * (0.75F + 0.5F * noise(uv, 24, 3, 43))};
    };
}

Painter bookshelves() {
    return [](const Vec2& uv) {
        constexpr std::array<std::uint32_t, 6> bindings{0x8C2C24, 0x2C5038, 0x34487C, 0x94703C, 0x5C3420, 0xC0AC84};
        const int shelf = static_cast<int>(uv.y * 6);
        const float down = glm::fract(uv.y * 6);
        if (down > 0.88F) {
            return Texel{rgb(0x7C5834) * (0.8F + 0.4F * noise(uv, 4, 48, 2, 44)), 2};
        }
        const float along = uv.x * 34 + 2 * noise({uv.x, static_cast<float>(shelf) / 6}, 12, 6, 1, 45);
        const float luck = scatter(static_cast<int>(along), shelf, 46);
        const float top = 0.1F + 0.3F * glm::fract(luck * 17);
        if (down < top || luck > 0.93F) {
            return Texel{rgb(0x1C120C)};
        }
        const bool gilt = within(down - top, 0.08F, 0.12F) || within(down, 0.75F, 0.78F);
        const float spine = 1.1F - std::abs(glm::fract(along) - 0.5F);
        return Texel{rgb(gilt ? 0xD0A850 : bindings[static_cast<std::size_t>(luck * 97) % bindings.size()]) * spine, 1};
    };
}

Painter skullShelves() {
    return [](const Vec2& uv) {
        const Vec2 slot = uv * Vec2(8, 4);
        const float luck = scatter(static_cast<int>(slot.x), static_cast<int>(slot.y), 47);
        const float wear = 0.7F + 0.5F * noise(uv, 16, 3, 48);
        const float down = glm::fract(slot.y);
        if (down > 0.74F) {
            return Texel{rgb(0x8C8474) * wear, 3};
        }
        const Vec2 p(std::abs(glm::fract(slot.x) - 0.42F - 0.16F * luck), (down - 0.42F) * 1.7F);
        const bool bone = luck < 0.8F && (glm::length(p) < 0.38F || (p.x < 0.22F && within(p.y, 0, 0.55F)));
        const bool hollow = glm::distance(p, {0.15F, 0.08F}) < 0.1F || (p.x < 0.04F && within(p.y, 0.2F, 0.32F));
        if (!bone || hollow) {
            return Texel{rgb(0x181410) * wear};
        }
        return Texel{rgb(0xD8CCAC) * wear * (1.05F - 0.8F * glm::length(p)), 1};
    };
}

} // namespace ps::demo
