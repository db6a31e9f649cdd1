#include "core/demo/dungeon/Dungeons.h"

#include "core/demo/art/Props.h"
#include "core/demo/dungeon/Vaults.h"

#include <algorithm>
#include <tuple>

namespace ps::demo {
namespace {

/// The bay as seen when facing `way`.
Bay seenFacing(Bay bay, Compass way) {
    std::ranges::rotate(bay.sides, bay.sides.begin() + static_cast<int>(way));
    return bay;
}

/// Bays that differ only by a turn share a structure: the one whose sides sort first.
Compass orientationOf(const Bay& bay) {
    if (bay.use == Use::Stairs) {
        return bay.uphill;
    }
    if (bay.carpeted() || bay.use == Use::Reservoir || bay.use == Use::Study) {
        return Compass::North; // the pattern on the floor must run on from bay to bay
    }
    return std::ranges::min(allWays, {}, [&](Compass way) { return seenFacing(bay, way).sides; });
}

} // namespace

SiteRecords buildDungeon(RecordFactory& factory, const Art& art, const FloorPlan& plan) {
    std::map<std::tuple<District, Use, float, bool, std::array<Side, 4>>, SharedStructure> structures;
    Site site(plan.block());
    for (const Bay& bay : plan.bays()) {
        const Compass way = orientationOf(bay);
        const Bay shape = seenFacing(bay, way);
        SharedStructure& structure = structures[{bay.district, bay.use, bay.wallHeight, bay.carpeted(), shape.sides}];
        if (!structure) {
            structure = addStructure(factory, shapeOf(shape, art.materials));
        }
        const Frame frame = at(bay.spot.centre() + Vec3(0, 0, bay.lift), bearingOf(way));
        furnishBay(site, site.addCell(structure, frame), bay, art);
    }
    return site.records();
}

} // namespace ps::demo
