#pragma once

#include "core/audit/Audit.h"
#include "core/base/Location.h"

namespace ps::audit {

/// Where a portal or a spawn sends players.
struct Destination {
    std::string name; ///< For messages: "Line 12".
    Location location;
    content::SourceLine source;
    content::WeenieId weenie; ///< If it is a server's, which works out a land cell from the point.
    std::string unreadable;   ///< If not empty, why its line has no location.
};

/// One location a line, and what follows a # names it.
std::vector<Destination> readDestinations(const std::string& fileName, std::span<const std::string> lines);

/// Finds those that name a missing cell or the wrong one, that have no floor under them, or where a body that is
/// set down does not fit or does not stay.
AuditResult auditDestinations(const world::Assets& assets, const std::vector<Destination>& destinations,
                              const AuditOptions& options = {});

} // namespace ps::audit
