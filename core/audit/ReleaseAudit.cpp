#include "core/audit/ReleaseAudit.h"

namespace ps::audit {

AuditResult auditRelease(const world::Assets& assets, const AuditScope& scope, const AuditOptions& options) {
    AuditResult result =
        auditLandblocks(assets, scope.landblocks ? *scope.landblocks : auditableLandblocks(assets), options);
    result.merge(auditDestinations(assets, scope.destinations));
    return result;
}

} // namespace ps::audit
