#include "core/world/StandingSpots.h"

#include <algorithm>
#include <numeric>

namespace ps::world {
namespace {

constexpr float playerRadius = 0.48F;
constexpr Vec3 playerWaist{0, 0, 0.9F};

float roomBeside(const Box& obstacle, const Vec3& feet) {
    const Vec3 waist = feet + playerWaist;
    const bool level = obstacle.max.z > feet.z + 0.02F && obstacle.min.z < feet.z + 2 * playerWaist.z;
    return level ? glm::distance(Vec2(waist), Vec2(glm::clamp(waist, obstacle.min, obstacle.max)))
                 : StandingSpot::ample;
}

float roomAmongStatics(const LandblockSnapshot& block, std::span<const std::uint32_t> statics, const Vec3& feet) {
    float room = StandingSpot::ample;
    for (const std::uint32_t index : statics) {
        const Static& object = block.statics[index];
        room = object.model->solid() ? std::min(room, roomBeside(object.bounds, feet)) : room;
    }
    return room;
}

/// In cell space.
float roomAmongWalls(const CollisionMesh& walls, const Vec3& feet) {
    float room = StandingSpot::ample;
    for (const CollisionPolygon& polygon : walls.polygons) {
        if (polygon.plane.normal.z >= walkableNormalZ) {
            continue;
        }
        Box box;
        for (const Vec3& corner : walls.verticesOf(polygon)) {
            box.extend(corner);
        }
        room = std::min(room, std::max(roomBeside(box, feet), std::abs(polygon.plane.distanceTo(feet + playerWaist))));
    }
    return room;
}

/// In cell space: each floor's middle and points around it, those nearest the cell's middle first.
std::vector<Vec3> floorSamples(const EnvCell& cell) {
    const CollisionMesh& mesh = cell.shape->collision;
    std::vector<Vec3> samples;
    for (const CollisionPolygon& polygon : mesh.polygons) {
        const float up = cell.frame.directionToParent(polygon.plane.normal).z;
        if (up < walkableNormalZ) {
            continue;
        }
        // On a slope the sphere touches uphill of the feet, which therefore hang in the air.
        const Vec3 lift = cell.frame.directionToLocal({0, 0, standingLift + playerRadius * (1 / up - 1)});
        const auto corners = mesh.verticesOf(polygon);
        const Vec3 middle =
            std::accumulate(corners.begin(), corners.end(), Vec3(0)) / static_cast<float>(corners.size());
        samples.push_back(middle + lift);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            samples.push_back(glm::mix(middle, corners[i], 0.55F) + lift);
            samples.push_back(glm::mix(middle, (corners[i] + corners[(i + 1) % corners.size()]) / 2.0F, 0.55F) + lift);
        }
    }
    std::ranges::sort(samples, {}, [&](const Vec3& point) {
        return std::tuple(glm::distance(Vec2(point), Vec2(cell.shape->centre)), point.z, point.x, point.y);
    });
    return samples;
}

/// Towards the farthest upright portal, which gives the longest view.
Quat facingWayOut(const EnvCell& cell, const Vec3& feet) {
    Vec3 longest(0, 0.01F, 0);
    for (const Portal& portal : cell.portals) {
        const Vec3 toPortal = portal.centre() - feet;
        if (!portal.polygon.empty() && std::abs(portal.plane.normal.z) < walkableNormalZ &&
            glm::length(Vec2(toPortal)) > glm::length(Vec2(longest)) + 0.01F) {
            longest = toPortal;
        }
    }
    return facing(headingOf(longest));
}

float roomOnLand(const LandblockSnapshot& block, const Ground& ground, const Vec3& feet) {
    float room = roomAmongStatics(block, block.landCells[ground.cell.number() - 1].statics, feet);
    for (const Building& building : block.buildings) {
        room = std::min(room, roomBeside(building.bounds, feet));
    }
    if (ground.plane.normal.z < walkableNormalZ || block.cellAt(feet + playerWaist) != nullptr) {
        return 0;
    }
    return ground.waterDepth > 0 ? room / 2 : room;
}

} // namespace

std::optional<StandingSpot> findStandingSpot(const LandblockSnapshot& block, const EnvCell& cell) {
    std::optional<StandingSpot> best;
    for (const Vec3& local : floorSamples(cell)) {
        const Vec3 feet = cell.frame.toParent(local);
        if (!cell.contains(feet + Vec3(0, 0, playerRadius))) {
            continue;
        }
        const float room =
            std::min(roomAmongWalls(cell.shape->collision, local), roomAmongStatics(block, cell.statics, feet));
        if (!best || room > best->room + 0.01F) {
            best = {{cell.id, {feet, facingWayOut(cell, feet)}}, room};
        }
    }
    return best;
}

StandingSpot findStandingSpot(const LandblockSnapshot& block, CellId landCell) {
    const int index = landCell.number() - 1;
    const int column = index / Terrain::cellsPerSide;
    const Vec2 middle = (Vec2(column, index % Terrain::cellsPerSide) + 0.5F) * landCellSide;
    constexpr std::array offsets{0.0F, -4.0F, 4.0F, -8.0F, 8.0F, -11.0F, 11.0F};
    StandingSpot best{.room = -1};
    for (const float east : offsets) {
        for (const float north : offsets) {
            const Ground ground = block.terrain->groundAt({middle + Vec2(east, north), 0});
            const Vec3 feet(middle + Vec2(east, north), ground.z + standingLift);
            if (const float room = roomOnLand(block, ground, feet); room > best.room) {
                best = {{landCell, {feet}}, room};
            }
        }
    }
    return best;
}

} // namespace ps::world
