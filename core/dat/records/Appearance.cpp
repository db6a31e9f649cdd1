#include "core/dat/records/Appearance.h"

#include "core/base/Packed.h"
#include "core/dat/records/Encodings.h"

namespace ps::dat {

namespace {

/// A number of colours, stored as one byte that counts eights. `forZero` is what a zero byte means.
void colourEights(Archive& io, std::string_view name, std::uint16_t& colours, std::uint16_t forZero) {
    const auto transfer = [&] {
        const std::size_t eights = io.count<std::uint8_t>(colours == forZero ? 0 : colours / 8);
        colours = eights == 0 ? forZero : static_cast<std::uint16_t>(eights * 8);
    };
    io.custom(name, transfer, [&] { return std::int64_t{colours}; });
}

} // namespace

void layout(Archive& io, SubPalette& range) {
    packedId(io, "palette", range.palette, first_id::palette);
    colourEights(io, "first", range.first, 0);
    colourEights(io, "count", range.count, 2048);
}

void layout(Archive& io, TextureSwap& swap) {
    io.field("part", swap.part);
    packedId(io, "from", swap.from, first_id::texture);
    packedId(io, "to", swap.to, first_id::texture);
}

void layout(Archive& io, PartSwap& swap) {
    io.field("part", swap.part);
    packedId(io, "model", swap.model, first_id::model);
}

void layout(Archive& io, ObjDesc& appearance) {
    constexpr std::size_t version = 0x11;
    io.align();
    if (io.count<std::uint8_t>(version) != version) {
        io.fail("an object's appearance does not begin with 0x11");
    }
    const std::size_t paletteCount = io.count<std::uint8_t>(appearance.subPalettes.size());
    const std::size_t textureCount = io.count<std::uint8_t>(appearance.textureSwaps.size());
    const std::size_t partCount = io.count<std::uint8_t>(appearance.partSwaps.size());
    if (paletteCount > 0) {
        packedId(io, "basePalette", appearance.basePalette, first_id::palette);
    } else {
        appearance.basePalette = {};
    }
    io.items("subPalettes", appearance.subPalettes, paletteCount);
    io.items("textureSwaps", appearance.textureSwaps, textureCount);
    io.items("partSwaps", appearance.partSwaps, partCount);
    io.align();
}

void layout(Archive& io, ClothingTexture& texture) {
    io.field("from", texture.from);
    io.field("to", texture.to);
}

void layout(Archive& io, ClothingPart& part) {
    io.field("part", part.part);
    io.field("model", part.model);
    io.list<std::uint32_t>("textures", part.textures);
}

void layout(Archive& io, ClothingFit& fit) {
    io.field("id", fit.id);
    io.list<std::uint32_t>("parts", fit.parts);
}

void layout(Archive& io, ColourRange& range) {
    io.field("first", range.first);
    io.field("count", range.count);
}

void layout(Archive& io, DyedRanges& dyed) {
    io.list<std::uint32_t>("ranges", dyed.ranges);
    io.field("paletteSet", dyed.paletteSet);
}

void layout(Archive& io, ClothingDye& dye) {
    io.field("id", dye.id);
    io.field("icon", dye.icon);
    io.list<std::uint32_t>("palettes", dye.palettes);
}

void layout(Archive& io, ClothingTable& table) {
    io.field("id", table.id);
    hashTable(io, "fits", table.fits, table.fitBuckets);
    hashTable(io, "dyes", table.dyes, table.dyeBuckets);
}

} // namespace ps::dat
