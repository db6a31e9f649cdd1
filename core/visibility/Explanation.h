#pragma once

#include "core/visibility/TracedSight.h"

namespace ps::visibility {

/// Why a cell is or is not drawn.
struct Explanation {
    CellId cell;
    bool drawn = false;
    std::string sentence;

    /// Indices into the sight's steps, from the eye outward: to the cell, or to the portal that stops the view.
    std::vector<std::uint32_t> path;

    /// The last of `path`, if it is what stops the view.
    std::optional<std::uint32_t> stoppedAt;
};

Explanation explain(const TracedSight& sight, CellId cell);

} // namespace ps::visibility
