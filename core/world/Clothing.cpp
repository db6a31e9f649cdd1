#include "core/world/Clothing.h"

#include "core/dat/records/Textures.h"
#include "core/world/assets/Records.h"

#include <algorithm>

namespace ps::world {

DataId shadeOf(DataId paletteSet, double shade, const dat::GameData& data, Problems& problems) {
    const auto set = paletteSet ? readRecord<dat::PaletteSet>(data, paletteSet, problems) : std::nullopt;
    if (!set || set->palettes.empty()) {
        return {};
    }
    const double span = static_cast<double>(set->palettes.size()) - 1e-6;
    return set->palettes[static_cast<std::size_t>(span * (shade > 0 ? std::min(shade, 1.0) : 0))];
}

Appearance garmentOn(const dat::ClothingFit& fit, const dat::ClothingDye* dye, double shade, const dat::GameData& data,
                     Problems& problems) {
    Appearance worn;
    for (const dat::ClothingPart& piece : fit.parts) {
        const auto part = static_cast<std::uint8_t>(piece.part);
        worn.partSwaps.push_back({part, piece.model});
        for (const dat::ClothingTexture& texture : piece.textures) {
            worn.textureSwaps.push_back({part, texture.from, texture.to});
        }
    }
    if (dye == nullptr) {
        return worn;
    }
    for (const dat::DyedRanges& dyed : dye->palettes) {
        if (const DataId palette = shadeOf(dyed.paletteSet, shade, data, problems)) {
            for (const auto& [first, count] : dyed.ranges) {
                worn.subPalettes.push_back(
                    {palette, static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(count)});
            }
        }
    }
    return worn;
}

} // namespace ps::world
