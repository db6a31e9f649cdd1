#pragma once

#include "tests/bench/world/Art.h"

namespace ps::bench {

/// Hills with scenery on every landblock but the dungeons', and 1,633 towns, 0xA9B4 among them.
void addCountry(demo::RecordFactory& factory, const Art& art, const dat::Region& region);

/// The southmost rows of landblocks, which addCountry() leaves flat.
constexpr int dungeonRows = 7;

/// 1,720 mazes of twelve plans, each furnished in its own way. 0x8C04 has the largest plan, which has a cavern.
void addDungeons(demo::RecordFactory& factory, const Art& art);

} // namespace ps::bench
