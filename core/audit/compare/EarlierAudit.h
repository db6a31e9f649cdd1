#pragma once

#include "core/audit/ReleaseAudit.h"
#include "core/base/Bytes.h"

namespace ps::audit {

/// What an audit finds in an earlier release.
struct EarlierAudit {
    Bytes baseline;                ///< Without the warnings that have since become errors.
    std::vector<std::string> gone; ///< Its entries whose landblocks the later release has emptied or lacks.
    bool cancelled = false;
};

/// Audits `before` as `after` was audited, with the same content and destinations. `later` is the result of that.
/// `scope` may name landblocks that only one of them has.
EarlierAudit auditEarlier(const world::Assets& before, const world::Assets& after, const AuditScope& scope,
                          const AuditResult& later, const AuditOptions& options = {});

/// Counts the earlier findings as known and names those that are fixed. A baseline may have been applied already.
void leaveOutEarlier(AuditResult& result, const EarlierAudit& earlier);

/// `scope` without the landblocks of which the data has no record.
AuditScope scopeWithin(const world::Assets& assets, AuditScope scope);

} // namespace ps::audit
