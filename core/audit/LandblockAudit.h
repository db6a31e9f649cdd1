#pragma once

#include "core/audit/Audit.h"

namespace ps::world {
struct LandblockSnapshot;
}

// The two halves of auditLandblocks(), for work that changes a landblock before it is judged.

namespace ps::audit {

struct BlockOutcome {
    Findings findings;
    int cells = 0;
};

/// Every check of one landblock's stored content.
BlockOutcome auditSnapshot(const world::Assets& assets, const world::LandblockSnapshot& block,
                           const std::function<bool()>& cancelled);

/// Shares the landblocks out among threads, and gathers what `auditOne` finds in each.
AuditResult auditEach(std::span<const LandblockId> landblocks, const AuditOptions& options,
                      const std::function<BlockOutcome(LandblockId, const std::function<bool()>& cancelled)>& auditOne);

} // namespace ps::audit
