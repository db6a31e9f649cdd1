#include "core/demo/kit/Land.h"

#include "core/demo/kit/Noise.h"
#include "core/demo/kit/RecordFactory.h"

#include <algorithm>

namespace ps::demo {
namespace {

/// A mask that shows its overlay within `reach` of a shape, to which `distance` measures in land cells from a point
/// east and south of the north-west corner. Its edge wanders, except where it must meet the next cell's.
DataId addMask(RecordFactory& factory, float reach, int seed, float (*distance)(const Vec2&)) {
    const Picture mask = paint(128, 128, [&](const Vec2& uv) {
        const float inland = ramp(std::min({uv.x, uv.y, 1 - uv.x, 1 - uv.y}), 0, 0.2F);
        const float wander = (noise(uv, 4, 1, seed) - 0.5F) * inland + (noise(uv, 16, 3, seed) - 0.5F) * 0.6F;
        return Texel{Colour(ramp(distance(uv) / reach + 0.6F * wander, 0.8F, 1.2F))};
    });
    return factory.texture(mask, dat::PixelFormat::LandscapeAlpha);
}

void addMasks(RecordFactory& factory, dat::TerrainArt& art) {
    constexpr std::uint32_t southWest = 1;
    constexpr std::uint32_t southEast = 2;
    constexpr std::uint32_t northWest = 8;
    constexpr float roadReach = 0.13F;
    const auto fromCorner = [](const Vec2& uv) { return glm::length(uv); };
    const auto fromSide = [](const Vec2& uv) { return uv.x; };
    const auto fromDiagonal = [](const Vec2& uv) { return std::abs(uv.x - uv.y) * 0.85F; };
    for (int variant = 0; variant < 4; ++variant) {
        art.cornerMasks.push_back({northWest, addMask(factory, 0.5F, variant, fromCorner)});
    }
    art.sideMasks = {{northWest | southWest, addMask(factory, 0.5F, 4, fromSide)}};
    art.roadMasks = {{northWest | southWest, addMask(factory, roadReach, 5, fromSide)},
                     {northWest | southEast, addMask(factory, roadReach, 6, fromDiagonal)},
                     {northWest, addMask(factory, roadReach, 7, fromCorner)}};
}

dat::Calendar plainCalendar() {
    return {.yearSuffix = "A.F.",
            .timesOfDay = {{0, true, "Night"},
                           {0.22F, false, "Morning"},
                           {0.5F, false, "Afternoon"},
                           {0.72F, false, "Evening"},
                           {0.82F, true, "Dark"}},
            .weekdays = {"Firstday", "Millday", "Marketday", "Tideday", "Forgeday", "Restday"},
            .seasons = {{0, "Thaw"}, {90, "Highsun"}, {180, "Harvest"}, {270, "Frost"}}};
}

dat::Argb meanColour(const Picture& picture) {
    Colour sum(0);
    for (const std::uint32_t pixel : picture.pixels) {
        sum += rgb(pixel);
    }
    return argb(sum / static_cast<float>(picture.pixels.size()));
}

} // namespace

void addTerrain(RecordFactory& factory, LandblockId block,
                const std::function<LandPoint(int east, int north)>& pointAt) {
    dat::LandBlock record{block.terrainRecord(),
                          factory.data().records(dat::FileKind::Cell).contains(block.infoRecord())};
    for (int east = 0; east < dat::LandBlock::pointsPerSide; ++east) {
        for (int north = 0; north < dat::LandBlock::pointsPerSide; ++north) {
            const LandPoint point = pointAt(east, north);
            record.heights[dat::LandBlock::index(east, north)] = point.height;
            record.terrain[dat::LandBlock::index(east, north)] = point.ground;
        }
    }
    factory.add(record);
}

dat::Region makeRegion(RecordFactory& factory, const std::vector<Ground>& grounds, float heightStep,
                       const std::vector<std::vector<DataId>>& scenes) {
    dat::Region region{.calendar = plainCalendar(), .parts = dat::Region::HasScenes, .sceneTypes = {{}}};
    for (std::size_t i = 0; i < region.land.heights.size(); ++i) {
        region.land.heights[i] = heightStep * static_cast<float>(i);
    }
    std::vector<std::uint32_t> sceneTypes(32, 0);
    for (const std::vector<DataId>& choices : scenes) {
        sceneTypes.at(region.sceneTypes.size()) = static_cast<std::uint32_t>(region.sceneTypes.size());
        region.sceneTypes.push_back({.scenes = choices});
    }
    region.terrainArt.baseSize = 1024;
    addMasks(factory, region.terrainArt);
    std::vector<std::pair<DataId, dat::Argb>> looks;
    looks.reserve(grounds.size());
    for (const Ground& ground : grounds) {
        looks.emplace_back(factory.texture(ground.picture, dat::PixelFormat::LandscapeR8G8B8),
                           meanColour(ground.picture));
    }
    for (std::uint32_t type = 0; type <= dat::TerrainTexture::road; ++type) {
        const std::size_t i = (std::ranges::find(grounds, type, &Ground::type) - grounds.begin()) % grounds.size();
        const auto [texture, colour] = looks[i];
        region.terrainArt.textures.push_back(
            {type, texture, grounds[i].tiling, {100, 100, 100, 100, 50, 50}, 1, texture});
        if (type != dat::TerrainTexture::road) {
            region.terrainTypes.push_back({grounds[i].name, colour, sceneTypes});
        }
    }
    return region;
}

dat::Region plainRegion(RecordFactory& factory, const std::vector<std::vector<DataId>>& scenes) {
    const auto flat = [](std::uint32_t colour) { return paint(8, 8, [&](const Vec2&) { return Texel{rgb(colour)}; }); };
    std::vector<Ground> grounds{
        {0, "rock", flat(0x808080)}, {1, "grass", flat(0x40A040)}, {dat::TerrainTexture::road, "road", flat(0xA08050)}};
    for (std::uint32_t water = 16; water <= 20; ++water) {
        grounds.push_back({water, "water", flat(0x3060C0)});
    }
    dat::Region region = makeRegion(factory, grounds, 2, scenes);
    region.name = "Plain";
    const dat::SkyKeyframe noon{0, 0.6F, 135, 50, 0xFFFFFFFF, 0.45F, 0xFFFFFFFF, 400, 2400, 0xFFB8D0E8, 1};
    region.sky = dat::Sky{1, 15, {{.chance = 100, .name = "Clear", .keyframes = {noon}}}};
    region.parts |= dat::Region::HasSky;
    return region;
}

} // namespace ps::demo
