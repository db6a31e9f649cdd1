#pragma once

#include "core/audit/Audit.h"
#include "core/content/Content.h"

namespace ps::audit {

/// Checks every row, instance, link and destination against the data. With `landblocks`, only the instances there,
/// their weenies, and the destinations that lead there.
AuditResult auditContent(const world::Assets& assets, const content::Content& content,
                         const std::optional<std::vector<LandblockId>>& landblocks, const AuditOptions& options = {});

} // namespace ps::audit
