#pragma once

#include "core/audit/Audit.h"
#include "core/dat/DatCopy.h"

namespace ps::audit {

/// One value that a repair sets.
struct Mend {
    FindingKind kind = FindingKind::VisibleListMissing; ///< Of the fault.
    LandblockId landblock;
    CellId cell;               ///< The land cell for a building's doorway, and none for the landblock's count.
    std::optional<int> portal; ///< Of that cell or building.
    std::string subject;       ///< "Side flag of portal 1".
    std::string before;
    std::string after;
};

/// What a repair would do to some data. It is the same with any number of threads.
struct RepairPlan {
    std::vector<Mend> mends; ///< By landblock and cell.
    dat::CellReplacements records;
    AuditResult remaining; ///< The audit of the same landblocks as they will be. If cancelled, the plan is partial.

    /// "12 changes to 9 records in 2 landblocks", or "Nothing to mend".
    std::string summary() const;
};

/// Mends every fault that has one right answer, and those that doing so uncovers. It writes nothing.
RepairPlan planRepair(const world::Assets& assets, std::span<const LandblockId> landblocks,
                      const AuditOptions& options = {});

struct RepairWriteOptions {
    /// `done` runs from 0 to 1 in each stage. Both are called on any thread.
    std::function<void(std::string_view stage, float done)> progress;
    std::function<bool()> cancelled;
};

/// Writes the whole DAT set to `folder` as dat::copyDatFiles() does, once an audit of the new files has found no error
/// that the plan does not foresee. Gives the path that opens them, or nothing if it was cancelled. `assets` are those
/// that the plan was made from.
std::optional<QString> writeRepair(const world::Assets& assets, const RepairPlan& plan, const QString& folder,
                                   const RepairWriteOptions& options = {});

/// How the repaired files get to players, in two sentences.
std::string_view repairDeliveryNote();

} // namespace ps::audit
