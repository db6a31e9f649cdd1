#include "core/visibility/FloorPlan.h"

#include "core/world/StandingSpots.h"

#include <algorithm>
#include <cmath>

namespace ps::visibility {
namespace {

constexpr float levelSpan = 2.5F;  // metres; less than any storey
constexpr float uprightZ = 0.3F;   // the most that a wall's normal points up or down
constexpr float kneeHeight = 1.0F; // walls that begin higher are lintels, and would close doorways on the map

/// An upright polygon from above.
PlanLine lineOf(std::span<const Vec3> corners, const Vec3& normal) {
    const auto [first, last] =
        std::ranges::minmax(corners, {}, [&](const Vec3& corner) { return corner.x * normal.y - corner.y * normal.x; });
    return {Vec2(first), Vec2(last)};
}

void addFootprint(PlanCell& plan, const world::EnvCell& cell) {
    const Box box = cell.shape->bounds.empty() ? Box{{-1, -1, 0}, {1, 1, 0}} : cell.shape->bounds;
    std::vector<Vec2>& outline = plan.floors.emplace_back();
    for (const Vec2& corner : {Vec2(box.min), Vec2(box.max.x, box.min.y), Vec2(box.max), Vec2(box.min.x, box.max.y)}) {
        const Vec3 point = cell.frame.toParent(Vec3(corner, box.min.z));
        outline.emplace_back(point);
        plan.bounds.extend(point);
    }
    plan.hasFloor = false;
}

PlanCell planOfCell(const world::EnvCell& cell) {
    PlanCell plan{cell.id};
    const world::CollisionMesh& solid = cell.shape->collision;
    std::vector<Vec3> corners;
    for (const world::CollisionPolygon& polygon : solid.polygons) {
        Box box;
        corners.clear();
        for (const Vec3& corner : solid.verticesOf(polygon)) {
            box.extend(corners.emplace_back(cell.frame.toParent(corner)));
        }
        const Vec3 normal = cell.frame.directionToParent(polygon.plane.normal);
        if (normal.z >= world::walkableNormalZ) {
            plan.floors.emplace_back(corners.begin(), corners.end());
            plan.bounds.extend(box);
        } else if (std::abs(normal.z) < uprightZ && box.min.z < cell.bounds.min.z + kneeHeight &&
                   box.size().z > kneeHeight) {
            plan.walls.push_back(lineOf(corners, normal));
        }
    }
    for (const world::Portal& portal : cell.portals) {
        if (!portal.polygon.empty() && std::abs(portal.plane.normal.z) < uprightZ) {
            plan.openings.push_back(lineOf(portal.polygon, portal.plane.normal));
        }
    }
    if (plan.floors.empty()) {
        addFootprint(plan, cell);
    }
    return plan;
}

} // namespace

bool convexContains(const std::vector<Vec2>& outline, const Vec2& point) {
    Vec2 from = outline.back();
    for (const Vec2& to : outline) {
        if ((to.x - from.x) * (point.y - from.y) < (to.y - from.y) * (point.x - from.x)) {
            return false;
        }
        from = to;
    }
    return true;
}

bool PlanCell::contains(const Vec2& point) const {
    return bounds.contains({point, bounds.min.z}) &&
           std::ranges::any_of(floors, [&](const std::vector<Vec2>& floor) { return convexContains(floor, point); });
}

const PlanCell* PlanLevel::cellAt(const Vec2& point) const {
    const auto found = std::ranges::find_if(cells, [&](const PlanCell& plan) { return plan.contains(point); });
    return found != cells.end() ? &*found : nullptr;
}

const PlanCell* PlanLevel::cell(CellId id) const {
    const auto found = std::ranges::lower_bound(cells, id, {}, &PlanCell::id);
    return found != cells.end() && found->id == id ? &*found : nullptr;
}

std::optional<std::size_t> FloorPlan::levelOf(CellId cell) const {
    const auto found =
        std::ranges::find_if(levels, [&](const PlanLevel& level) { return level.cell(cell) != nullptr; });
    return found != levels.end() ? std::optional<std::size_t>(found - levels.begin()) : std::nullopt;
}

FloorPlan floorPlanOf(const world::LandblockSnapshot& block, const std::map<CellId, float>& datums) {
    const auto heightOf = [&datums](const PlanCell& cell) {
        const auto datum = datums.find(cell.id);
        return cell.bounds.min.z - (datum != datums.end() ? datum->second : 0);
    };
    std::vector<PlanCell> cells(block.cells.size());
    std::ranges::transform(block.cells, cells.begin(), planOfCell);
    std::ranges::sort(cells, {}, heightOf);

    FloorPlan plan{block.id};
    for (PlanCell& cell : cells) {
        if (plan.levels.empty() || heightOf(cell) >= plan.levels.back().height + levelSpan) {
            plan.levels.push_back({heightOf(cell)});
        }
        plan.bounds.extend(cell.bounds);
        plan.levels.back().bounds.extend(cell.bounds);
        plan.levels.back().cells.push_back(std::move(cell));
    }
    for (PlanLevel& level : plan.levels) {
        std::ranges::sort(level.cells, {}, &PlanCell::id);
    }
    return plan;
}

} // namespace ps::visibility
