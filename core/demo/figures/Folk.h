#pragma once

#include "core/demo/figures/Biped.h"

// The human body, in all its variety.

namespace ps::demo {

struct Wardrobe {
    Material skin, hair, tunic, linen, breeches, leather, cloak, brass;
};

enum class Hair { Short, Long, Bun, Plaits, Bald };
enum class Hat { None, Pointed, Feathered, Brimmed, Toque };

struct Style {
    Hair hair = Hair::Short;
    Hat hat = Hat::None;
    bool beard = false;
    bool cloak = true;
    bool skirt = false;
    bool apron = false;
    bool stout = false;
};

/// Its joints are the same in every style, so that all play one set of animations.
Biped folkBody(const Wardrobe& wear, const Style& style);

constexpr BipedPose atEase{
    .leftArm = {-2, 9, 14}, .rightArm = {-2, 9, 18, -35}, .leftLeg = {3, 3, 5}, .rightLeg = {1, 3, 4}};

/// Sets what it collides with, and where it holds things.
void giveHumanShape(dat::Setup& setup);

/// Where the avatar's palette keeps the colours of each material. Skin and hair are where the game has them.
namespace dye {
constexpr DataId bodyPalette{0x04000001};
constexpr std::uint32_t shades = 64;
constexpr std::uint32_t skin = 0;
constexpr std::uint32_t hair = 192;
constexpr std::uint32_t tunic = 320;
constexpr std::uint32_t cloak = 384;
constexpr std::uint32_t breeches = 448;
} // namespace dye

/// 0xRRGGBB.
struct Shades {
    std::uint32_t dark = 0;
    std::uint32_t light = 0;
};

/// Gives any of the avatar's materials those shades. Has no id yet.
dat::Palette paletteOf(const Shades& shades);

/// Its skin, hair, tunic, cloak and breeches take their colours from the body's palette, which it adds.
Wardrobe avatarWardrobe(RecordFactory& factory);

} // namespace ps::demo
