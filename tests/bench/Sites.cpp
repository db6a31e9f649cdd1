#include "tests/bench/Sites.h"

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/world/Places.h"

namespace ps::bench {
namespace {

using SiteKind = world::InteriorSummary::Kind;

/// With `first` in front, if it is one of them.
std::vector<LandblockId> landblocksOf(const world::Assets& assets, SiteKind kind, LandblockId first) {
    std::vector<LandblockId> blocks;
    for (const world::InteriorSummary& interior : world::listInteriors(assets)) {
        if (interior.kind == kind) {
            blocks.insert(interior.landblock == first ? blocks.begin() : blocks.end(), interior.landblock);
        }
    }
    if (blocks.empty()) {
        throw Error("this data has no landblock of the kind '{}'", kind);
    }
    return blocks;
}

std::vector<LandblockId> dungeonsIn(const world::Assets& assets) {
    return landblocksOf(assets, SiteKind::Dungeon, {0x8C, 0x04});
}

std::vector<LandblockId> townsIn(const world::Assets& assets) {
    return landblocksOf(assets, SiteKind::Buildings, {0xA9, 0xB4});
}

} // namespace

SharedAssets openAssets(const QString& folder) {
    return std::make_shared<const world::Assets>(std::make_shared<const dat::GameData>(folder));
}

bool haveConformanceKit() {
    return !qEnvironmentVariableIsEmpty("PORTALSCOPE_CONFORMANCE");
}

LandblockId mainDungeon(const world::Assets& assets) {
    return dungeonsIn(assets).front();
}

LandblockId mainTown(const world::Assets& assets) {
    return townsIn(assets).front();
}

Position spotOutdoors(const world::Assets& assets, LandblockId block, int east, int north) {
    return world::resolveLocation(assets, {Location::Kind::InCell, {CellId::land(block, east, north)}});
}

std::vector<Position> spotsIn(const world::LandblockSnapshot& block, std::size_t count) {
    std::vector<Position> spots;
    for (std::size_t i = 0; i < count; ++i) {
        spots.push_back(world::standingSpot(block, block.cells.at(i * block.cells.size() / count)));
        spots.back().frame.orientation = facing(static_cast<float>(i * 137 % 360));
    }
    return spots;
}

Position atEyeHeight(Position feet) {
    feet.frame.origin.z += 1.6F;
    return feet;
}

std::vector<Position> grandTour(const world::Assets& assets, std::size_t stops) {
    const std::vector<LandblockId> dungeons = dungeonsIn(assets);
    const std::vector<LandblockId> towns = townsIn(assets);
    std::vector<Position> tour;
    for (std::size_t stop = 0; stop < stops; ++stop) {
        const auto from = [&](const std::vector<LandblockId>& blocks) { return blocks[stop * blocks.size() / stops]; };
        const Location inDungeon{Location::Kind::InCell, {CellId(from(dungeons), CellId::firstIndoor)}};
        tour.push_back(stop % 4 == 1 ? spotOutdoors(assets, from(towns), 4, 1)
                                     : world::resolveLocation(assets, inDungeon));
    }
    return tour;
}

} // namespace ps::bench
