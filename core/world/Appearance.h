#pragma once

#include "core/base/Ids.h"

#include <vector>

namespace ps::world {

/// Colours to take from the same indices of another palette. Both numbers count colours, not eights of them.
struct SubPalette {
    DataId palette;
    int first = 0;
    int count = 0;

    /// From an ObjDesc's bytes, which count in eights and in which a length of 0 means all 2,048.
    static SubPalette fromStored(DataId palette, std::uint8_t offset, std::uint8_t length) {
        return {palette, offset * 8, length == 0 ? 2048 : length * 8};
    }

    auto operator<=>(const SubPalette&) const = default;
};

struct TextureSwap {
    int part = 0;
    DataId from; ///< A SurfaceTexture.
    DataId to;

    auto operator<=>(const TextureSwap&) const = default;
};

struct PartSwap {
    int part = 0;
    DataId gfxObj;

    auto operator<=>(const PartSwap&) const = default;
};

/// How one object differs from its Setup: the game's ObjDesc. Later entries win.
struct Appearance {
    DataId basePalette; ///< None keeps each image's own.
    std::vector<SubPalette> subPalettes;
    std::vector<TextureSwap> textures;
    std::vector<PartSwap> parts;

    auto operator<=>(const Appearance&) const = default;
};

} // namespace ps::world
