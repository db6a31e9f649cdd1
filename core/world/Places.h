#pragma once

#include "core/base/Location.h"
#include "core/world/World.h"

namespace ps::world {

class Assets;

/// Builds and commits, on this thread, what `world` lacks of a landblock and of the existing ones within `radius`
/// of it. A sealed dungeon is loaded alone. Throws Error if the data has no such landblock.
void loadAround(World& world, const Assets& assets, LandblockId centre, int radius = 1);

/// Settles what a location leaves open. An exact one keeps its cell and frame, even if that cell does not hold the
/// point. Its landblock must be in `world` at full detail. Throws an Error that names what does not exist.
Position resolveLocation(const World& world, const Location& location);

/// The same, building the landblock for the purpose.
Position resolveLocation(const Assets& assets, const Location& location);

/// Feet on a floor of the cell, clear of walls and statics where it can be, facing a way out. A cell without a
/// floor gives its centre.
Position standingSpot(const LandblockSnapshot& block, const EnvCell& cell);

/// A landblock that has EnvCells.
struct InteriorSummary {
    enum class Kind { Dungeon, Buildings, Underground };

    LandblockId landblock;
    Kind kind = Kind::Dungeon; ///< Underground has real terrain and no building.
    int cells = 0;
    int buildings = 0;
};

std::string toString(InteriorSummary::Kind kind);

/// All of them by ascending id, without reading any cell.
std::vector<InteriorSummary> listInteriors(const Assets& assets);

/// 0x8C0401AD, else the data's first dungeon, else its first landblock. Throws Error if it has none.
Location defaultStart(const Assets& assets);

} // namespace ps::world
