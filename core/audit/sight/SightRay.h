#pragma once

#include "core/audit/sight/SightTrace.h"

namespace ps::audit {

/// Tries a few single lines from the middle of a cell into the one behind an opening, by the portals alone. In open
/// space that proves most sight at a fraction of the cost of a search; a miss proves nothing. The line has no width.
std::optional<Sighting> castRays(const SightGraph& graph, std::size_t cell, std::size_t opening);

} // namespace ps::audit
