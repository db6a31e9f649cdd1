#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

/// Colours to take from the same indices of another palette.
struct SubPalette {
    DataId palette;
    std::uint16_t first = 0;    ///< In colours, a multiple of 8.
    std::uint16_t count = 2048; ///< In colours, a multiple of 8.

    auto operator<=>(const SubPalette&) const = default;
};

struct TextureSwap {
    std::uint8_t part = 0;
    DataId from; ///< A SurfaceTexture.
    DataId to;

    auto operator<=>(const TextureSwap&) const = default;
};

struct PartSwap {
    std::uint8_t part = 0;
    DataId model;

    auto operator<=>(const PartSwap&) const = default;
};

/// How an object differs from its Setup. Servers send it in the same form.
struct ObjDesc {
    DataId basePalette; ///< Stored only with sub-palettes.
    std::vector<SubPalette> subPalettes;
    std::vector<TextureSwap> textureSwaps;
    std::vector<PartSwap> partSwaps;

    bool operator==(const ObjDesc&) const = default;
};

struct ClothingTexture {
    DataId from;
    DataId to;
};

struct ClothingPart {
    std::uint32_t part = 0;
    DataId model;
    std::vector<ClothingTexture> textures;
};

/// A garment on one body.
struct ClothingFit {
    DataId id; ///< The wearer's Setup.
    std::vector<ClothingPart> parts;
};

struct ColourRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct DyedRanges {
    std::vector<ColourRange> ranges;
    DataId paletteSet;
};

struct ClothingDye {
    std::uint32_t id = 0; ///< The palette template.
    DataId icon;
    std::vector<DyedRanges> palettes;
};

struct ClothingTable {
    static constexpr RecordType type = RecordType::ClothingTable;

    DataId id;
    std::uint16_t fitBuckets = 8;
    std::vector<ClothingFit> fits;
    std::uint16_t dyeBuckets = 32;
    std::vector<ClothingDye> dyes;
};

void layout(Archive& io, ObjDesc& appearance);
void layout(Archive& io, ClothingTable& table);

} // namespace ps::dat
