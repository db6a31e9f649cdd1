#pragma once

#include "core/world/World.h"

#include <unordered_map>

namespace ps::audit::routes {

/// The middle of a portal's lowest edge, or of a hatch.
Vec3 thresholdOf(const world::Portal& portal);

/// For each cell, the opening that leads towards a goal by portals alone. The outdoors counts as one cell.
class Signposts {
public:
    struct Sign {
        Vec3 next{0};     ///< The opening, or in the goal's cell the goal.
        float beyond = 0; ///< Metres from there.
    };

    /// Points are measured from `space`.
    Signposts(const world::World& world, LandblockId space, const Position& goal);

    /// Null if no chain of portals joins the cell to the goal.
    const Sign* in(CellId cell) const;
    float metresLeft(CellId cell, const Vec3& feet) const;

private:
    std::unordered_map<CellId, Sign> m_signs;
};

} // namespace ps::audit::routes
