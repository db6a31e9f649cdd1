#pragma once

#include "core/audit/Audit.h"
#include "core/base/Location.h"

namespace ps::audit {

/// Where a portal or a spawn sends players.
struct Destination {
    std::string name; ///< For messages: "Line 12".
    Location location;
};

/// Finds those that name a missing cell or the wrong one, or that have no floor under them.
AuditResult auditDestinations(const world::Assets& assets, std::vector<Destination> destinations);

} // namespace ps::audit
