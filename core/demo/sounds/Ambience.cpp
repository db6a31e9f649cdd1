#include "core/demo/sounds/Ambience.h"

#include "core/demo/country/Country.h"
#include "core/demo/sounds/EachSound.h"

namespace ps::demo {
namespace {

/// It comes due between the two intervals, and then sounds by that chance.
struct OccasionalSound {
    DataId wave;
    float chance = 0;
    float least = 0;
    float most = 0;
};

struct Soundscape {
    std::vector<Soil> soils;
    sounds::Steady steady; ///< No two share one, which would play against itself where they meet.
    std::vector<OccasionalSound> occasional;
};

std::vector<Soundscape> islandSoundscapes() {
    using namespace sounds;
    return {{{Soil::Meadow, Soil::Lush, Soil::Crops, Soil::Cobbles},
             meadow,
             {{blackbird, 0.7F, 8, 21}, {finch, 0.6F, 7, 19}, {dove, 0.5F, 17, 41}, {bee, 0.4F, 23, 53}}},
            {{Soil::ForestFloor},
             sounds::leaves,
             {{thrush, 0.8F, 6, 15}, {blackbird, 0.6F, 10, 25}, {woodpecker, 0.6F, 15, 37}, {cuckoo, 0.5F, 21, 47}}},
            {{Soil::Sand, Soil::Shallows, Soil::Sea}, surf, {{gull, 0.7F, 8, 23}}},
            {{Soil::Rock, Soil::Snow}, wind, {{gust, 0.7F, 7, 18}}}};
}

dat::Ambience ambienceOf(RecordFactory& factory, const Soundscape& country, DataId table) {
    std::uint32_t number = sounds::cue::firstAmbient;
    sounds::Cues cues{{number, country.steady.wave}};
    dat::Ambience ambience{table, {{number, 1, 0, country.steady.interval, country.steady.interval}}};
    for (const OccasionalSound& each : country.occasional) {
        cues[++number] = each.wave;
        ambience.sounds.push_back({number, 1, each.chance, each.least, each.most});
    }
    sounds::addTable(factory, table, cues);
    return ambience;
}

} // namespace

// Only a scene type names an ambience, so each ambience needs its own copy of every one.
void addAmbience(RecordFactory& factory, dat::Region& region) {
    constexpr std::uint32_t firstTable = 0x20000400;
    const std::vector<dat::SceneType> silent = region.sceneTypes;
    for (const Soundscape& country : islandSoundscapes()) {
        const auto index = static_cast<std::uint32_t>(region.ambiences.size());
        const auto offset = static_cast<std::uint32_t>(region.sceneTypes.size());
        region.ambiences.push_back(ambienceOf(factory, country, DataId(firstTable + index)));
        for (const dat::SceneType& type : silent) {
            region.sceneTypes.push_back({static_cast<std::int32_t>(index), type.scenes});
        }
        for (const Soil soil : country.soils) {
            for (std::uint32_t& type : region.terrainTypes.at(static_cast<std::size_t>(soil)).sceneTypes) {
                type += offset;
            }
        }
    }
    region.parts |= dat::Region::HasAmbiences;
}

} // namespace ps::demo
