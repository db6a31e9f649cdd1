#pragma once

#include "core/dat/DatCopy.h"
#include "core/world/Landblock.h"

namespace ps::audit {

/// The records in which `mended` differs from `stored`: in the count, and in flags, back indices and lists of cells and
/// doorways. All else in them is as `data` has it.
dat::CellReplacements mendedRecords(const dat::GameData& data, const world::LandblockSnapshot& stored,
                                    const world::LandblockSnapshot& mended);

} // namespace ps::audit
