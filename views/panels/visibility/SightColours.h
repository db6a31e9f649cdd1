#pragma once

#include "core/visibility/TracedSight.h"
#include "views/workbench/widgets/Labels.h"

namespace ps::panels {

// One meaning for each colour, in the viewport, on the map and in the trees.

/// The most telling of the sets that a cell is in.
enum class CellSet { Eye, Drawn, Hole, OnlyListed, None };

CellSet cellSetOf(const visibility::Sight& sight, CellId cell);
workbench::Tone toneOfSet(CellSet set);
workbench::Tone toneOfVerdict(visibility::Verdict verdict);

std::vector<workbench::Legend::Entry> cellSetLegend();
std::vector<workbench::Legend::Entry> verdictLegend();

/// "01AD", for where the landblock goes without saying.
QString shortCellText(CellId cell);

} // namespace ps::panels
