#pragma once

#include "core/audit/Audit.h"
#include "core/audit/checks/Destinations.h"

namespace ps::content {
struct Content;
}

namespace ps::audit {

/// What an audit is asked to look at.
struct AuditScope {
    /// Nothing means all that have more than terrain, and all of the content.
    std::optional<std::vector<LandblockId>> landblocks;
    std::shared_ptr<const content::Content> content; ///< May be null.
    std::vector<Destination> destinations;

    /// Usually routes are walked where the content or a destination gives an entrance, if those are few.
    enum class Routes { Usual, All, None };
    Routes routes = Routes::Usual;
};

/// Every kind of audit that the scope allows, as one result that says what was left out. The window and the command
/// line both run this.
AuditResult auditRelease(const world::Assets& assets, const AuditScope& scope, const AuditOptions& options = {});

} // namespace ps::audit
