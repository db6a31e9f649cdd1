#pragma once

#include "core/world/Landblock.h"

#include <map>

namespace ps::visibility {

struct PlanLine {
    Vec2 from{0};
    Vec2 to{0};
};

/// An EnvCell from above, in landblock space.
struct PlanCell {
    CellId id;
    std::vector<std::vector<Vec2>> floors; ///< Convex pieces. A cell with no floor has its whole footprint.
    std::vector<PlanLine> walls;
    std::vector<PlanLine> openings; ///< Its upright portals.
    Box bounds;                     ///< Of `floors`, with their heights.
    bool hasFloor = true;

    bool contains(const Vec2& point) const;
};

/// Cells whose floors begin at about one height. A ramp belongs to the level that it rises from.
struct PlanLevel {
    float height = 0;
    std::vector<PlanCell> cells;
    Box bounds;

    const PlanCell* cellAt(const Vec2& point) const;
    const PlanCell* cell(CellId id) const;
};

/// A landblock's interiors as maps.
struct FloorPlan {
    LandblockId landblock;
    std::vector<PlanLevel> levels; ///< Lowest first.
    Box bounds;

    /// An index into `levels`.
    std::optional<std::size_t> levelOf(CellId cell) const;
};

/// A cell in `datums` counts its height from there, which can put the ground floors of a hillside town on one level.
FloorPlan floorPlanOf(const world::LandblockSnapshot& block, const std::map<CellId, float>& datums = {});

/// Of an anticlockwise outline.
bool convexContains(const std::vector<Vec2>& outline, const Vec2& point);

} // namespace ps::visibility
