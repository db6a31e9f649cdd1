#include "core/dat/records/Region.h"
#include "core/demo/kit/Land.h"
#include "core/demo/kit/Noise.h"
#include "tests/bench/world/Landblocks.h"
#include "tests/support/RoomKit.h"

namespace ps::bench {
namespace {

constexpr int blocksAcross = 255;
constexpr int cellsAcrossBlock = 8;
constexpr int townCount = 1633;
constexpr int blocksBetweenTowns = 6;
constexpr std::uint8_t townHeight = 40; // in the Region's steps

/// How many vertices lie between one and the nearest column or row of towns, the first of which is at `firstBlock`.
int stepsFromTowns(int vertex, int firstBlock) {
    constexpr int period = blocksBetweenTowns * cellsAcrossBlock;
    const int along = (vertex + period - firstBlock * cellsAcrossBlock) % period;
    return std::max(std::min(along - cellsAcrossBlock, period - along), 0);
}

demo::LandPoint landAt(int east, int north) {
    const int remoteness = std::max(stepsFromTowns(east, 1), stepsFromTowns(north, 0));
    const auto pick = [&](int choices, int seed) {
        return static_cast<int>(demo::scatter(east, north, seed) * static_cast<float>(choices));
    };
    const int height = townHeight + remoteness / 2 + (remoteness > 0 ? pick(2, 1) : 0);
    return {static_cast<std::uint8_t>(height),
            dat::TerrainPoint::of(1 + pick(3, 2), 0, remoteness > 0 ? pick(3, 3) : 0)};
}

/// Nine houses with furniture, and twenty things that stand about.
demo::SiteRecords townPlan(demo::RecordFactory& factory, const Art& art, float ground, demo::Dice& dice) {
    const auto material = [&] { return art.materials[dice.below(static_cast<int>(art.materials.size()))]; };
    const auto prop = [&] { return art.props[dice.below(static_cast<int>(art.props.size()))]; };
    demo::Site site({1, 1});
    for (const float east : {36.0F, 60.0F, 156.0F}) {
        for (const float north : {36.0F, 84.0F, 132.0F}) {
            test::RoomKit kit(factory, {material(), material(), material()});
            const CellId room = kit.addHouse(site, {{east, north, ground + 0.05F}});
            site.place(room, prop(), {{east - 3, north - 3, ground + 0.05F}});
        }
    }
    for (int i = 0; i < 20; ++i) {
        site.placeOutdoors(i % 6 == 0 ? art.torch : prop(), {{dice.between(70, 92), dice.between(10, 180), ground}});
    }
    return site.records();
}

void addTown(demo::RecordFactory& factory, LandblockId block, demo::SiteRecords plan) {
    plan.info.id = block.infoRecord();
    for (dat::EnvCell& cell : plan.cells) {
        cell.id = CellId(block, cell.cell().number()).record();
    }
    plan.addTo(factory);
}

} // namespace

void addCountry(demo::RecordFactory& factory, const Art& art, const dat::Region& region) {
    demo::Dice dice(3);
    std::vector<demo::SiteRecords> plans;
    while (plans.size() < 40) {
        plans.push_back(townPlan(factory, art, region.land.heights[townHeight], dice));
    }
    int towns = 0;
    for (int y = 0; y < blocksAcross; ++y) {
        for (int x = 0; x < blocksAcross; ++x) {
            const LandblockId block(static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y));
            demo::addTerrain(factory, block, [&](int east, int north) {
                return y < dungeonRows ? demo::LandPoint{}
                                       : landAt(x * cellsAcrossBlock + east, y * cellsAcrossBlock + north);
            });
            if (y > dungeonRows && x % blocksBetweenTowns == 1 && y % blocksBetweenTowns == 0 && towns < townCount) {
                addTown(factory, block, plans[towns++ % plans.size()]);
            }
        }
    }
}

} // namespace ps::bench
