#pragma once

#include "core/audit/LandblockAudit.h"
#include "core/audit/repair/Repair.h"

namespace ps::audit {

struct RepairedLandblock {
    std::vector<Mend> mends;
    dat::CellReplacements records;
    BlockOutcome outcome; ///< Of its audit once it is mended.
};

/// Audits and mends a copy of the landblock by turns, until an audit finds nothing more to mend.
RepairedLandblock repairLandblock(const world::Assets& assets, LandblockId id, const std::function<bool()>& cancelled);

} // namespace ps::audit
