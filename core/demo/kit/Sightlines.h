#pragma once

#include "core/demo/kit/Mesh.h"

#include <set>

namespace ps::demo {

/// A way out of a cell into another.
struct Passage {
    Outline outline; ///< Faces the cell that it leaves.
    std::size_t leadsTo = 0;
};

/// Every cell that may be seen from anywhere in `cell`, given each cell's passages, and those within two steps of it,
/// which a body can touch. Heights are ignored, so this errs only by listing too much.
std::set<std::size_t> cellsInSight(const std::vector<std::vector<Passage>>& passages, std::size_t cell);

} // namespace ps::demo
