#pragma once

#include "core/audit/Finding.h"
#include "core/audit/routes/Population.h"

#include <functional>

namespace ps::audit::routes {

/// What walking the interiors of one landblock showed.
struct Survey {
    Findings findings;
    bool complete = false;        ///< False if it had nowhere to begin, gave up or was cancelled.
    bool guessedEntrance = false; ///< It knew of none, and began in the largest connected part.
    int unjoinedCells = 0;        ///< Those to which no chain of portals leads from an entrance.
};

/// Walks from the entrances, and in through every doorway. The landblock must be in `world`.
Survey surveyLandblock(const world::World& world, LandblockId block, std::span<const Position> entrances,
                       const Population& population, const std::function<bool()>& cancelled = {});

} // namespace ps::audit::routes
