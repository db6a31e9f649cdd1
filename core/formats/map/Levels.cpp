#include "core/formats/map/Levels.h"

#include "core/base/Format.h"

#include <algorithm>
#include <cmath>

namespace ps::formats {
namespace {

using visibility::PlanCell;
using visibility::PlanLevel;

float sillHeight(const world::Portal& portal) {
    return std::ranges::min(portal.polygon, {}, [](const Vec3& corner) { return corner.z; }).z;
}

/// Of the opening that is nearest to the ground.
float entranceHeight(const world::Building& building, const world::Terrain& terrain) {
    float height = building.frame.origin.z;
    float least = std::numeric_limits<float>::max();
    for (const world::Doorway& doorway : building.doorways) {
        const world::Portal& portal = doorway.portal;
        if (!portal.polygon.empty()) {
            const float gap = std::abs(sillHeight(portal) - terrain.groundAt(portal.centre()).z);
            height = gap < least ? sillHeight(portal) : height;
            least = std::min(least, gap);
        }
    }
    return height;
}

/// For each cell, the height of the entrance through which it is reached. Empty where there are no buildings.
std::map<CellId, float> entranceHeights(const world::LandblockSnapshot& block) {
    std::map<CellId, float> heights;
    if (block.buildings.empty() || !block.terrain) {
        return heights;
    }
    for (const world::Building& building : block.buildings) {
        const float height = entranceHeight(building, *block.terrain);
        std::vector<CellId> open;
        std::ranges::for_each(building.doorways, [&](const world::Doorway& way) { open.push_back(way.portal.to); });
        while (!open.empty()) {
            const world::EnvCell* const cell = block.cell(open.back());
            open.pop_back();
            if (cell != nullptr && heights.emplace(cell->id, height).second) {
                std::ranges::for_each(cell->portals, [&](const world::Portal& portal) { open.push_back(portal.to); });
            }
        }
    }
    for (const world::EnvCell& cell : block.cells) {
        heights.emplace(cell.id, block.terrain->bounds.min.z);
    }
    return heights;
}

/// A thin cell to the outdoors, well above the floor of its room.
bool isWindowCell(const world::EnvCell& cell, const world::LandblockSnapshot& block) {
    const Vec3 size = cell.shape->bounds.size();
    return std::min(size.x, size.y) < 1 && std::ranges::any_of(cell.portals, &world::Portal::leadsOutdoors) &&
           std::ranges::any_of(
               cell.portals,
               [&](const world::Portal& portal) {
                   const world::EnvCell* const room = block.cell(portal.to);
                   return room != nullptr && cell.bounds.min.z > room->bounds.min.z + mapStepHeight &&
                          cell.bounds.size().z < 1.9F;
               });
}

/// Floors that are to be drawn together.
struct Storey {
    float height = 0;
    float flatArea = 0;
    float slopedArea = 0;
    std::vector<CellId> cells;
    std::vector<Box> floors; ///< Of each cell that has one.

    bool covers(const Storey& other) const {
        return std::ranges::any_of(floors, [&](const Box& upper) {
            const Rect inner{Vec2(upper.min) + 0.5F, Vec2(upper.max) - 0.5F};
            return std::ranges::any_of(other.floors, [&](const Box& lower) {
                return upper.min.z > lower.min.z + 2 && inner.overlaps({Vec2(lower.min), Vec2(lower.max)});
            });
        });
    }

    /// Whether it is no more than the stairs and landings that rise from `below`, or a small part beside it.
    bool belongsWith(const Storey& below) const {
        constexpr float landingsArea = 150; // square metres
        const bool minor = flatArea < slopedArea || std::min(flatArea, below.flatArea) < landingsArea;
        return floors.empty() || below.floors.empty() || flatArea < 1 || (minor && !covers(below));
    }

    void absorb(const Storey& other) {
        height = other.flatArea > flatArea || floors.empty() ? other.height : height;
        flatArea += other.flatArea;
        slopedArea += other.slopedArea;
        cells.insert(cells.end(), other.cells.begin(), other.cells.end());
        floors.insert(floors.end(), other.floors.begin(), other.floors.end());
    }
};

/// Adds its cells' floors to `pieces`.
Storey storeyOf(const PlanLevel& level, const world::LandblockSnapshot& block, std::vector<FloorPiece>& pieces) {
    Storey storey{level.height};
    for (const PlanCell& plan : level.cells) {
        storey.cells.push_back(plan.id);
        const world::EnvCell& cell = *block.cell(plan.id);
        if (isWindowCell(cell, block)) {
            continue;
        }
        Box floor;
        for (FloorPiece& piece : floorPiecesOf(cell)) {
            if (piece.walkable) {
                (piece.plane.normal.z > 0.97F ? storey.flatArea : storey.slopedArea) += piece.area();
                floor.extend(piece.bounds());
            }
            pieces.push_back(std::move(piece));
        }
        if (!floor.empty()) {
            storey.floors.push_back(floor);
        }
    }
    return storey;
}

void nameLevels(std::vector<MapLevel>& levels, std::optional<std::size_t> ground) {
    for (std::size_t i = 0; i < levels.size(); ++i) {
        levels[i].ground = i == ground;
        if (!ground) {
            levels[i].name = fmt::format("Level {}", i + 1);
        } else if (i == *ground) {
            levels[i].name = "Ground level";
        } else {
            levels[i].name =
                i < *ground ? fmt::format("Level +{}", *ground - i) : fmt::format("Level −{}", i - *ground);
        }
    }
}

} // namespace

std::optional<std::size_t> MapLevels::groundLevel() const {
    const auto found = std::ranges::find_if(levels, &MapLevel::ground);
    return found != levels.end() ? std::optional<std::size_t>(found - levels.begin()) : std::nullopt;
}

MapLevels mapLevelsOf(const world::LandblockSnapshot& block) {
    const std::map<CellId, float> entrances = entranceHeights(block);
    const visibility::FloorPlan plan = visibility::floorPlanOf(block, entrances);
    MapLevels map;
    std::vector<Storey> storeys;
    std::optional<std::size_t> groundStorey;
    for (const PlanLevel& level : plan.levels) {
        Storey storey = storeyOf(level, block, map.pieces);
        if (!storeys.empty() && storey.belongsWith(storeys.back())) {
            storeys.back().absorb(storey);
        } else {
            storeys.push_back(std::move(storey));
        }
        if (!entrances.empty() && (!groundStorey || level.height < mapStepHeight)) {
            groundStorey = storeys.size() - 1;
        }
    }
    if (storeys.empty() || storeys.front().floors.empty()) {
        return {};
    }
    std::ranges::reverse(storeys);
    for (const Storey& storey : storeys) {
        std::ranges::for_each(storey.cells, [&](CellId cell) { map.levelOfCell[cell] = map.levels.size(); });
        MapLevel& level = map.levels.emplace_back(MapLevel{.height = storey.height});
        std::ranges::for_each(storey.floors, [&level](const Box& floor) { level.bounds.extend(floor); });
    }
    nameLevels(map.levels, groundStorey ? std::optional(storeys.size() - 1 - *groundStorey) : std::nullopt);
    return map;
}

} // namespace ps::formats
