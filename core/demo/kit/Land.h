#pragma once

#include "core/dat/records/Cells.h"
#include "core/dat/records/Region.h"
#include "core/demo/kit/Picture.h"

namespace ps::demo {

class RecordFactory;

struct LandPoint {
    std::uint8_t height = 0; ///< In the Region's steps.
    dat::TerrainPoint ground;
};

/// Asks `pointAt` for each of the block's vertices, 0 to 8 east and north.
void addTerrain(RecordFactory& factory, LandblockId block,
                const std::function<LandPoint(int east, int north)>& pointAt);

/// How one terrain type looks.
struct Ground {
    std::uint32_t type = 0; ///< 16 to 20 are water, and dat::TerrainTexture::road is the road.
    std::string name;
    Picture picture;
    std::uint32_t tiling = 4; ///< Copies of the picture along a land cell.
};

/// A Region with those grounds, the masks that blend them, a calendar and no sky. Other types look like the first.
/// On every ground, a vertex whose scenery number is n grows from `scenes[n - 1]`.
dat::Region makeRegion(RecordFactory& factory, const std::vector<Ground>& grounds, float heightStep = 2,
                       const std::vector<std::vector<DataId>>& scenes = {});

/// For tests: flat colours (rock 0, grass 1, water 16 to 20), heights in steps of 2 m, and unchanging daylight.
dat::Region plainRegion(RecordFactory& factory, const std::vector<std::vector<DataId>>& scenes = {});

} // namespace ps::demo
