#include "views/viewport/layers/CollisionShapes.h"

#include "core/physics/Body.h"
#include "core/world/World.h"
#include "views/viewport/ViewportLayer.h"

namespace ps::viewport {
namespace {

using workbench::Tone;

/// Lifts lines off the surfaces that they lie on.
constexpr float collisionLift = 0.015F;

render::Pen surfacePen(LandblockId block, const Vec3& normal) {
    return {.block = block,
            .colour = penColour(normal.z >= physics::walkableNormalZ ? Tone::Good : Tone::Info, 0.8F),
            .width = 1};
}

template <class PenFor>
void addPolygons(render::Overlay& overlay, const world::CollisionMesh& mesh, const Frame& frame, float scale,
                 const PenFor& penFor) {
    std::vector<Vec3> corners;
    for (const world::CollisionPolygon& polygon : mesh.polygons) {
        const Vec3 normal = frame.directionToParent(polygon.plane.normal);
        corners.clear();
        for (const Vec3& vertex : mesh.verticesOf(polygon)) {
            corners.push_back(frame.toParent(vertex * scale) + normal * collisionLift);
        }
        overlay.outline(penFor(normal), corners);
    }
}

void addTerrainTriangles(render::Overlay& overlay, const world::Terrain& terrain, const Box& around) {
    for (int cell = 0; cell < std::ssize(terrain.cells); ++cell) {
        const auto triangles =
            terrain.triangles(cell / world::Terrain::cellsPerSide, cell % world::Terrain::cellsPerSide);
        for (std::size_t half = 0; half < triangles.size(); ++half) {
            std::array<Vec3, 3> corners{};
            Box bounds;
            for (std::size_t corner = 0; corner < corners.size(); ++corner) {
                corners[corner] = terrain.position(triangles[half][corner]) + Vec3(0, 0, collisionLift);
                bounds.extend(corners[corner]);
            }
            if (bounds.overlaps(around)) {
                overlay.outline(surfacePen(terrain.landblock, terrain.cells[cell].planes[half].normal), corners);
            }
        }
    }
}

void addLandblockCollision(render::Overlay& overlay, const world::LandblockSnapshot& block, const Box& around) {
    const render::Pen objectPen{.block = block.id, .colour = penColour(Tone::Warning, 0.9F), .width = 1};
    for (const world::EnvCell& cell : block.cells) {
        if (cell.bounds.overlaps(around)) {
            addPolygons(overlay, cell.shape->collision, cell.frame, 1,
                        [&block](const Vec3& normal) { return surfacePen(block.id, normal); });
        }
    }
    for (const world::Static& fixed : block.statics) {
        if (fixed.bounds.overlaps(around)) {
            addCollisionShapes(overlay, objectPen, *fixed.model, fixed.frame, fixed.scale);
        }
    }
    for (const world::Building& building : block.buildings) {
        if (building.bounds.overlaps(around)) {
            addCollisionShapes(overlay, objectPen, *building.model, building.frame, 1);
        }
    }
}

} // namespace

void addCollisionShapes(render::Overlay& overlay, const render::Pen& pen, const world::Model& model, const Frame& frame,
                        float scale) {
    if (model.hasPhysicsBsp) {
        for (const world::Part& part : model.parts) {
            if (part.shape->collision) {
                const Frame placed = frame.toParent(Frame{part.frame.origin * scale, part.frame.orientation});
                addPolygons(overlay, *part.shape->collision, placed, scale, [&pen](const Vec3&) { return pen; });
            }
        }
        return;
    }
    for (const world::Cylinder& cylinder : model.cylinders) {
        overlay.cylinder(pen, frame.toParent(cylinder.base * scale), cylinder.radius * scale, cylinder.height * scale);
    }
    if (model.cylinders.empty()) { // cylinders take the place of spheres
        for (const Sphere& sphere : model.spheres) {
            overlay.sphere(pen, {frame.toParent(sphere.centre * scale), sphere.radius * scale});
        }
    }
}

void addCollisionAround(render::Overlay& overlay, const world::World& world, const Position& centre, float range) {
    for (const world::SnapshotPtr& block : world.landblocks()) {
        const Vec3 point = centre.originIn(block->id);
        const Box around = Box{point, point}.grownBy(range);
        if (block->bounds.overlaps(around)) {
            addLandblockCollision(overlay, *block, around);
        }
        // A dungeon's ground is outside its bounds, and is met only from outdoors.
        const bool inDungeon = block->sealed && centre.cell.isIndoor() && centre.landblock() == block->id;
        if (block->terrain && !inDungeon && block->terrain->bounds.overlaps(around)) {
            addTerrainTriangles(overlay, *block->terrain, around);
        }
    }
}

} // namespace ps::viewport
