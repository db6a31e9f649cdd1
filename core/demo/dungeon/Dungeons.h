#pragma once

#include "core/demo/dungeon/FloorPlan.h"
#include "core/demo/kit/Site.h"

namespace ps::demo {

struct Art;

/// The great dungeon, where a new character wakes.
FloorPlan undercroftPlan();
constexpr Spot wakingSpot{0, 2, -5};

/// The small one under Gannet Rock. A cistern lies north of its entrance, with a study to the west, a crypt to the east
/// and a doorway to the shrine in the north.
FloorPlan gloamPlan();

FloorPlan practicePlan();

/// Makes the mistakes that plantedFaults() lists in the practice dungeon's records.
void plantFaults(SiteRecords& records);

/// Builds and furnishes a dungeon.
SiteRecords buildDungeon(RecordFactory& factory, const Art& art, const FloorPlan& plan);

/// Puts a bay's lights and furniture in its cell.
void furnishBay(Site& site, CellId cell, const Bay& bay, const Art& art);

} // namespace ps::demo
