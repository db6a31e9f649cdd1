#pragma once

#include "views/workbench/widgets/FactSheet.h"
#include "views/workbench/widgets/Models.h"

namespace ps::client {
struct ClientState;
}

namespace ps::panels {

/// The gate's checklist, the two ends and the decision. The state must have a teleport.
std::vector<workbench::Fact> teleportFacts(const client::ClientState& state);

std::vector<workbench::Column> teleportColumns();

/// Newest first, keyed by number.
std::vector<workbench::Row> teleportRows(const client::ClientState& state);

} // namespace ps::panels
