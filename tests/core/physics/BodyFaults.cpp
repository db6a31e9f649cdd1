#include "tests/core/physics/BodyFaults.h"

#include "core/base/Format.h"

#include <algorithm>

namespace ps::test {
namespace {

constexpr float allowedDepth = 0.02F;

float distanceToPolygon(const Vec3& point, const Plane& plane, std::span<const Vec3> vertices) {
    float toRim = std::numeric_limits<float>::max();
    bool inside = true;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const Vec3 edge = vertices[(i + 1) % vertices.size()] - vertices[i];
        const Vec3 toPoint = point - vertices[i];
        const float along = std::clamp(glm::dot(toPoint, edge) / glm::dot(edge, edge), 0.0F, 1.0F);
        toRim = std::min(toRim, glm::length(toPoint - edge * along));
        inside = inside && glm::dot(glm::cross(edge, toPoint), plane.normal) >= 0;
    }
    return inside ? std::abs(plane.distanceTo(point)) : toRim;
}

bool entersMesh(const Sphere& sphere, const world::CollisionMesh& mesh, const Frame& frame, float scale) {
    const Vec3 centre = frame.toLocal(sphere.centre) / scale;
    const float radius = (sphere.radius - allowedDepth) / scale;
    return std::ranges::any_of(mesh.polygons, [&](const world::CollisionPolygon& polygon) {
        return std::abs(polygon.plane.distanceTo(centre)) < radius &&
               distanceToPolygon(centre, polygon.plane, mesh.verticesOf(polygon)) < radius;
    });
}

bool entersModel(const Sphere& sphere, const world::Model& model, const Frame& frame, float scale) {
    if (model.hasPhysicsBsp) {
        return std::ranges::any_of(model.parts, [&](const world::Part& part) {
            const Frame placed = frame.toParent(Frame{part.frame.origin * scale, part.frame.orientation});
            return part.shape->collision && entersMesh(sphere, *part.shape->collision, placed, scale * part.scale.z);
        });
    }
    const float radius = sphere.radius - allowedDepth;
    if (!model.cylinders.empty()) {
        return std::ranges::any_of(model.cylinders, [&](const world::Cylinder& cylinder) {
            const Vec3 away = sphere.centre - frame.toParent(cylinder.base * scale);
            return glm::length(Vec2(away)) < radius + cylinder.radius * scale && away.z > -radius &&
                   away.z < cylinder.height * scale + radius;
        });
    }
    return std::ranges::any_of(model.spheres, [&](const Sphere& ball) {
        return glm::distance(sphere.centre, frame.toParent(ball.centre * scale)) < radius + ball.radius * scale;
    });
}

std::string wallEntered(const Sphere& sphere, CellId cell, const world::LandblockSnapshot& block) {
    const world::EnvCell* const room = block.cell(cell);
    if (room != nullptr) {
        std::vector rooms{room};
        for (const world::Portal& portal : room->portals) {
            rooms.push_back(block.cell(portal.to));
        }
        for (const world::EnvCell* const near : rooms) {
            if (near != nullptr && entersMesh(sphere, near->shape->collision, near->frame, 1)) {
                return fmt::format("is in a wall of {}", near->id);
            }
        }
    } else {
        for (const world::Building& building : block.buildings) {
            if (building.bounds.grownBy(1).contains(sphere.centre) &&
                entersModel(sphere, *building.model, building.frame, 1)) {
                return fmt::format("is in a wall of building {}", building.model->id);
            }
        }
    }
    for (const std::uint32_t index : room != nullptr ? room->statics : block.landCells.at(cell.number() - 1).statics) {
        const world::Static& object = block.statics[index];
        if (object.bounds.grownBy(1).contains(sphere.centre) &&
            entersModel(sphere, *object.model, object.frame, object.scale)) {
            return fmt::format("is in static {}", object.model->id);
        }
    }
    return {};
}

std::string outdoorFault(const Sphere& lower, CellId cell, const world::Terrain& terrain) {
    const int index = cell.number() - 1;
    const Vec2 inCell = Vec2(lower.centre) - Vec2(index / 8, index % 8) * landCellSide;
    if (std::min(inCell.x, inCell.y) < -1e-3F || std::max(inCell.x, inCell.y) > landCellSide + 1e-3F) {
        return "is outside its land cell";
    }
    const world::Ground ground = terrain.groundAt(lower.centre);
    const float height = ground.plane.distanceTo(lower.centre - Vec3(0, 0, lower.radius)) + ground.waterDepth;
    return height < -allowedDepth ? fmt::format("is {} m under the terrain", -height) : std::string();
}

} // namespace

std::string faultOf(const physics::Body& body, const physics::BodyShape& shape, const world::World& world) {
    const auto& [cell, frame] = body.position;
    const world::LandblockSnapshot* const block = world.landblock(cell.landblock());
    if (!isFinite(frame) || block == nullptr || (cell.isOutdoor() ? !block->terrain : block->cell(cell) == nullptr)) {
        return "has left the world";
    }
    const Sphere lower{frame.toParent(shape.spheres[0].centre), shape.spheres[0].radius};
    if (cell.isIndoor() && !block->cell(cell)->contains(lower.centre)) {
        return "is outside its cell";
    }
    std::string fault = cell.isOutdoor() ? outdoorFault(lower, cell, *block->terrain) : std::string();
    for (const Sphere& sphere : shape.used()) {
        fault = fault.empty() ? wallEntered({frame.toParent(sphere.centre), sphere.radius}, cell, *block) : fault;
    }
    return fault;
}

} // namespace ps::test
