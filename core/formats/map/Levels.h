#pragma once

#include "core/formats/map/Floors.h"

#include <map>

namespace ps::formats {

struct MapLevel {
    std::string name; ///< "Level 2", or round buildings "Ground level" and "Level −1".
    float height = 0; ///< Round buildings, above the entrance.
    bool ground = false;
    Box bounds;
};

/// A landblock's floors, sorted into the levels that a map shows.
struct MapLevels {
    std::vector<MapLevel> levels; ///< Highest first.
    std::vector<FloorPiece> pieces;
    std::map<CellId, std::size_t> levelOfCell; ///< A cell with no floor goes with the floors beside or below it.

    std::size_t levelOf(const FloorPiece& piece) const { return levelOfCell.at(piece.cell); }
    std::optional<std::size_t> groundLevel() const;
};

/// The levels of the FloorPlan, but that stairs and landings get none of their own, and that buildings on a slope share
/// one ground level. There are none if no cell has a floor.
MapLevels mapLevelsOf(const world::LandblockSnapshot& block);

} // namespace ps::formats
