#include "core/dat/records/Region.h"
#include "core/world/build/Stages.h"

#include <algorithm>

namespace ps::world {
namespace {

using CellCorners = std::array<TerrainVertex, 4>;
constexpr unsigned allCorners = 15;

/// One quarter turn anticlockwise of a set of corners.
unsigned turnedCorners(unsigned corners) {
    return (corners << 1 | corners >> 3) & allCorners;
}

/// Chooses among equally good masks, alike for all cells with the same corners.
std::uint32_t maskHash(const CellCorners& corners) {
    std::uint32_t code = 1U << 28;
    for (unsigned i = 0; i < 4; ++i) {
        code |= std::uint32_t{corners[i].road} << (26 - 2 * i) | std::uint32_t{corners[i].type} << (15 - 5 * i);
    }
    return 1379576222 * code - 1372186442;
}

TerrainTexture terrainTextureOf(const dat::TerrainArt& art, std::uint8_t type) {
    if (art.textures.empty()) {
        return {.type = type};
    }
    const dat::TerrainTexture* const found = dat::findById(art.textures, type);
    const dat::TerrainTexture& stored = found != nullptr ? *found : art.textures.front();
    return {stored.texture, static_cast<std::uint16_t>(std::clamp(stored.tiling, 1U, 0xFFFFU)), type};
}

/// Tries the masks from the one that the hash picks, for one that can be turned to cover `corners`.
std::optional<BlendLayer> fitMask(const std::vector<dat::TerrainMask>& masks, std::uint32_t hash, unsigned corners,
                                  const TerrainTexture& texture) {
    for (std::size_t tried = 0; tried < masks.size(); ++tried) {
        const dat::TerrainMask& mask = masks[(hashPick(hash, masks.size()) + tried) % masks.size()];
        unsigned covered = mask.corners;
        for (std::uint8_t turns = 0; turns < 4; ++turns, covered = turnedCorners(covered)) {
            if (covered == corners) {
                return BlendLayer{texture, mask.texture, static_cast<std::uint8_t>(corners), turns};
            }
        }
    }
    return std::nullopt;
}

std::uint8_t baseTypeOf(const CellCorners& corners) {
    const auto repeated = std::ranges::find_if(corners, [&](const TerrainVertex& corner) {
        return std::ranges::count(corners, corner.type, &TerrainVertex::type) > 1;
    });
    return repeated != corners.end() ? repeated->type : corners.front().type;
}

void addOverlays(TerrainBlend& blend, const dat::TerrainArt& art, const CellCorners& corners) {
    for (unsigned i = 0; i < 4; ++i) {
        const std::uint8_t type = corners[i].type;
        if (type == blend.base.type) {
            continue;
        }
        const bool wholeSide = i < 3 && corners[i + 1].type == type;
        if (const auto layer = fitMask(wholeSide ? art.sideMasks : art.cornerMasks, maskHash(corners),
                                       (wholeSide ? 3U : 1U) << i, terrainTextureOf(art, type))) {
            blend.layers[blend.overlayCount++] = *layer;
        }
        i += wholeSide ? 1 : 0;
    }
}

/// A road round three corners is drawn as the two sides that it runs along, in the game's order.
std::array<unsigned, 2> roadPieces(unsigned paved) {
    switch (paved) {
    case 0b0111: return {0b0011, 0b0110};
    case 0b1011: return {0b1001, 0b0011};
    case 0b1101: return {0b1001, 0b1100};
    case 0b1110: return {0b0110, 0b1100};
    default: return {paved, 0};
    }
}

} // namespace

TerrainBlend blendFor(const dat::TerrainArt& art, const CellCorners& corners) {
    unsigned paved = 0;
    for (unsigned i = 0; i < 4; ++i) {
        paved |= (corners[i].road != 0 ? 1U : 0U) << i;
    }
    if (paved == allCorners) {
        return {terrainTextureOf(art, TerrainTexture::roadType)};
    }
    TerrainBlend blend{terrainTextureOf(art, baseTypeOf(corners))};
    addOverlays(blend, art, corners);
    for (const unsigned piece : roadPieces(paved)) {
        if (piece == 0) {
            break;
        }
        const TerrainTexture road = terrainTextureOf(art, TerrainTexture::roadType);
        if (const auto layer = fitMask(art.roadMasks, maskHash(corners), piece, road)) {
            blend.layers[blend.overlayCount + blend.roadCount++] = *layer;
        }
    }
    return blend;
}

} // namespace ps::world
