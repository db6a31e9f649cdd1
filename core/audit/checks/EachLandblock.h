#pragma once

#include "core/audit/Audit.h"

namespace ps::audit {

/// Runs `check` for each of these landblocks, on as many threads as the options allow and with their
/// progress and cancellation. Adds up the findings, cells, destinations and instances.
AuditResult checkEachLandblock(std::span<const LandblockId> landblocks, const AuditOptions& options,
                               const std::function<AuditResult(LandblockId)>& check);

} // namespace ps::audit
