#pragma once

#include "core/demo/kit/Land.h"
#include "tests/support/SampleSounds.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

/// Flat land, with a meadow to the west of x = 96 in `block` and a shore from there eastward. Each sound is a tone of
/// its own.
struct SoundingWorld {
    struct Tone {
        DataId wave;
        double hertz = 0;
    };

    static constexpr LandblockId block{0x10, 0x10};
    static constexpr LandblockId dungeon{0x20, 0x20};
    static constexpr Tone wind{DataId(0x0A000001), 200}; ///< Steady on the meadow.
    static constexpr Tone surf{DataId(0x0A000002), 300}; ///< Steady on the shore.
    static constexpr Tone gull{DataId(0x0A000003), 400}; ///< Now and then on the shore.
    static constexpr Tone knock{DataId(0x0A000004), 500};
    static constexpr Tone thunder{DataId(0x0A000005), 600};
    static constexpr Tone entering{DataId(0x0A000246), 700};
    static constexpr Tone hum{DataId(0x0A000316), 800};
    static constexpr Tone leaving{DataId(0x0A000245), 900};
    static constexpr float steadyVolume = 0.2F;
    static constexpr float seconds = 2; ///< Of every wave, and between repeats.

    TestWorld made;
    dat::Region region = demo::plainRegion(made.factory());
    CellId house;

    SoundingWorld() {
        dat::DataBuilder& data = made.factory().data();
        for (const Tone& tone : {wind, surf, gull, knock, thunder, entering, hum, leaving}) {
            data.add(dat::encodeWave(tone.wave, sineSound(tone.hertz, seconds)));
        }
        const DataId table = data.add(dat::SoundTable{
            .id = DataId(0x20000001),
            .cues = {{0x46, {{.wave = wind.wave}}}, {0x47, {{.wave = surf.wave}}}, {0x48, {{.wave = gull.wave}}}}});
        data.add(dat::SoundTable{.id = DataId(0x2000004B),
                                 .cues = {{0x6A, {{.wave = entering.wave, .volume = 0.25F}}},
                                          {0x6B, {{.wave = leaving.wave, .volume = 0.25F}}},
                                          {0x85, {{.wave = thunder.wave, .volume = 0.5F}}}}});
        region.parts |= dat::Region::HasAmbiences | dat::Region::HasScenes;
        region.ambiences = {{table, {{0x46, steadyVolume, 0, seconds, 9}}},
                            {table, {{0x47, steadyVolume, 0, seconds, 9}, {0x48, 0.75F, 0.8F, 1, 3}}}};
        region.sceneTypes = {{.ambience = 1}, {.ambience = 0}};
        region.terrainTypes.at(1).sceneTypes = {1, 0};
        data.add(region);

        for (int east = -1; east <= 1; ++east) {
            for (int north = -1; north <= 1; ++north) {
                demo::addTerrain(made.factory(), *block.neighbour(east, north), [east](int column, int) {
                    return demo::LandPoint{10, dat::TerrainPoint::of(1, 0, 8 * east + column >= 4 ? 1 : 0)};
                });
            }
        }
        demo::Site site(block);
        house = made.addHouse(site, {{30, 30, TestWorld::landHeight}});
        made.add(site);
        made.add(made.corridor(dungeon, 2));
    }

    /// On the ground, `x` metres east of the corner of `block`.
    static Position at(float x, float y = 96, float heading = 0) {
        const LandblockId under = *block.neighbour(static_cast<int>(std::floor(x / landblockSide)), 0);
        const Vec3 point = Vec3(x, y, TestWorld::landHeight) - landblockOffset(block, under);
        return {landCellAt(under, point), {point, facing(heading)}};
    }
};

} // namespace ps::test
