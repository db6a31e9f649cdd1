#pragma once

#include "core/visibility/Voids.h"
#include "views/workbench/widgets/FactSheet.h"
#include "views/workbench/widgets/Models.h"

namespace ps::panels {

/// The eye's cell and the sizes of its sets.
std::vector<workbench::Fact> sightFacts(const visibility::TracedSight& sight,
                                        const std::vector<visibility::Void>& voids);

/// A row for each cell of any set: holes first, then what is drawn.
std::vector<workbench::Row> cellSetRows(const visibility::Sight& sight);

/// The walk as a tree. Siblings are in the order of the sight's steps.
std::vector<workbench::Row> walkRows(const std::shared_ptr<const visibility::TracedSight>& sight);

} // namespace ps::panels
