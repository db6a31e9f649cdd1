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

/// Newest first, keyed by number. `atEnd`: the state is the last of a file.
std::vector<workbench::Row> teleportRows(const client::ClientState& state, bool atEnd);

} // namespace ps::panels
