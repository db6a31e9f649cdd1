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

/// Audits `before` as `after` was audited, of which `later` is the result. The content and destinations are left out:
/// they may have changed too, and a fault that they brought would pass for an old one.
/// `scope` may name landblocks that only one of them has.
EarlierAudit auditEarlier(const world::Assets& before, const world::Assets& after, const AuditScope& scope,
                          const AuditResult& later, const AuditOptions& options = {});

/// Counts the earlier findings as known and names those that are fixed. A baseline may have been applied already.
void leaveOutEarlier(AuditResult& result, const EarlierAudit& earlier);

/// `scope` without the landblocks of which the data has no record.
AuditScope scopeWithin(const world::Assets& assets, AuditScope scope);

} // namespace ps::audit
