#pragma once

#include "core/formats/map/Levels.h"

namespace ps::formats {

/// A stretch of a floor's rim, with the floor on its left.
struct FloorEdge {
    enum class Kind {
        Open, ///< The floor goes on. Never listed.
        Wall,
        Step,
        Drop,
        Way,  ///< The floor goes on, on another level.
        Exit, ///< To the outdoors.
    };

    Kind kind = Kind::Wall;
    PlanLine line;
    std::size_t piece = 0;
    std::size_t beyond = 0; ///< The piece that a way or a drop leads to.
};

/// Stairs or a ramp: the game's floors do not tell them apart.
struct Flight {
    std::vector<std::size_t> pieces;
    std::vector<std::size_t> levels; ///< Those that it lies on or leads to.
    PlanLine upward;                 ///< Along its middle.
};

/// Where a player passes from a level to a lower one, and unless it is a drop, back.
struct LevelLink {
    std::size_t upper = 0;
    std::size_t lower = 0;
    Vec2 at{0};
    Vec2 outward{0}; ///< From the upper floor.
    float fall = 0;  ///< Metres; 0 if it is walked.
};

/// What a map shows of a landblock's cells.
struct Survey : MapLevels {
    std::vector<FloorEdge> edges;
    std::vector<Flight> flights;
    std::vector<LevelLink> links; ///< From the top, and then from the north.
};

Survey surveyOf(const world::LandblockSnapshot& block);

} // namespace ps::formats
