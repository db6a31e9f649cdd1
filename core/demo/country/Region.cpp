#include "core/demo/art/Patterns.h"
#include "core/demo/art/Props.h"
#include "core/demo/country/Country.h"
#include "core/demo/kit/Land.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/sounds/Ambience.h"

namespace ps::demo {
namespace {

std::vector<Ground> islandGrounds() {
    const auto ground = [](Soil type, const char* name, const Painter& painter, std::uint32_t tiling) {
        return Ground{static_cast<std::uint32_t>(type), name, paint(256, 256, painter), tiling};
    };
    return {ground(Soil::Meadow, "meadow", grass(0x94B058, 0x5C8038, 0.012F), 4),
            ground(Soil::Lush, "lush grass", grass(0x78A44C, 0x487434), 4),
            ground(Soil::ForestFloor, "forest floor", grass(0x70843C, 0x44542C), 4),
            ground(Soil::Rock, "bare rock", livingRock(0xA49E94, 0x74706C), 1),
            ground(Soil::Cobbles, "cobbles", rubbleStone({0xB8B0A0, 0x908A80, 0x6C6454, 14, 14, 0.05F}), 6),
            ground(Soil::Crops, "barley", crops(), 3),
            ground(Soil::Sand, "sand", soil(0xECDCAC, 0xD8C490, 0.03F), 4),
            ground(Soil::Snow, "snow", plaster(0xF4F8FF), 1),
            ground(Soil::Shallows, "shallows", water(0x60BCC0, 0x3C94AC), 1),
            ground(Soil::Sea, "sea", water(0x3C84B0, 0x24608E), 1),
            {dat::TerrainTexture::road, "road", paint(256, 256, soil(0xBCA884, 0x9C8866, 0.35F)), 6}};
}

/// One for each Growth but None.
std::vector<std::vector<DataId>> islandScenes(RecordFactory& factory, const Plants& plants) {
    const auto grows = [](DataId model, const Vec2& offset, float frequency, float leastUpright = 0.82F) {
        return dat::SceneObject{model, {Vec3(offset, 0)}, frequency, Vec2(7), 0.75F, 1.35F, 360, leastUpright};
    };
    const auto scene = [&](std::vector<dat::SceneObject> objects) {
        return factory.add(dat::Scene{.objects = std::move(objects)});
    };
    return {{scene({grows(plants.oak, {0, 0}, 0.16F), grows(plants.bush, {-8, 3}, 0.4F)}),
             scene({grows(plants.boulder, {2, -9}, 0.2F), grows(plants.bush, {-6, 2}, 0.4F)})},
            {scene({grows(plants.oak, {1, 1}, 0.9F), grows(plants.oak, {-11, 2}, 0.8F),
                    grows(plants.fir, {0, -11}, 0.4F), grows(plants.bush, {-10, -10}, 0.6F)}),
             scene({grows(plants.oak, {2, -10}, 0.9F), grows(plants.goldenOak, {-10, 0}, 0.6F),
                    grows(plants.oak, {-11, -11}, 0.6F)})},
            {scene({grows(plants.fir, {1, 1}, 0.9F), grows(plants.fir, {-11, 1}, 0.9F),
                    grows(plants.fir, {1, -11}, 0.8F), grows(plants.fir, {-10, -10}, 0.6F)})},
            {scene({grows(plants.boulder, {0, 0}, 0.4F, 0.7F), grows(plants.fir, {-9, -6}, 0.12F)})}};
}

} // namespace

dat::Region islandRegion(RecordFactory& factory, const Art& art) {
    dat::Region region = makeRegion(factory, islandGrounds(), islandHeightStep, islandScenes(factory, art.plants));
    region.sky = addSky(factory);
    region.parts |= dat::Region::HasSky;
    addAmbience(factory, region);
    return region;
}

} // namespace ps::demo
