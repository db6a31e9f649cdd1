#pragma once

#include "core/audit/Audit.h"
#include "core/content/Content.h"

#include <set>

namespace ps::audit {

/// Where one landblock's instances stand, and their links. A link to an `unreadable` one is no further fault.
Findings checkInstances(const world::Assets& assets, const content::Content& content, LandblockId landblock,
                        const std::set<ObjectId>& unreadable);

/// "Cistern Mouth (900001)".
std::string labelOf(const content::Weenie& weenie);

} // namespace ps::audit
