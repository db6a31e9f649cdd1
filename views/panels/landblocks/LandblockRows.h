#pragma once

#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/Models.h"

namespace ps::client {
struct ClientState;
}

namespace ps::streaming {
struct Slot;
}

namespace ps::panels {

/// The name and colour of a slot's state, for the grid, the table and overlays alike.
workbench::Legend::Entry lookOf(const streaming::Slot& slot);
std::vector<workbench::Legend::Entry> landblockLegend();

/// How the committed snapshot differs from the one that it replaced; empty if it replaced none.
QString replacementText(const streaming::Slot& slot);

enum class LandblockColumn { Landblock, State, Cells, Instances, Bytes, BuildTime, Job, Generation };
std::vector<workbench::Column> landblockColumns();

/// Nearest the centre first. Each expands to its cells.
std::vector<workbench::Row> landblockRows(const client::ClientState& state);

} // namespace ps::panels
