#pragma once

#include "core/audit/ReleaseAudit.h"

namespace ps::audit {

/// Walks the interiors that the scope asks for: what cannot be reached, one-way drops, places with no way out, and
/// gaps that lead out of the world.
AuditResult auditRoutes(const world::Assets& assets, const AuditScope& scope, const AuditOptions& options = {});

} // namespace ps::audit
