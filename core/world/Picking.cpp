#include "core/world/Picking.h"

#include "core/base/Plausible.h"

#include <algorithm>
#include <cmath>

namespace ps::world {
namespace {

bool rayMeetsBox(const Ray& ray, const Box& box) {
    const Box grown = box.grownBy(0.001F);
    float enter = 0;
    float leave = ray.length;
    for (int axis = 0; axis < 3; ++axis) {
        const float speed = ray.direction[axis] != 0 ? ray.direction[axis] : 1e-20F;
        const float toMin = (grown.min[axis] - ray.origin[axis]) / speed;
        const float toMax = (grown.max[axis] - ray.origin[axis]) / speed;
        enter = std::max(enter, std::min(toMin, toMax));
        leave = std::min(leave, std::max(toMin, toMax));
    }
    return !box.empty() && enter <= leave;
}

Box boundsOf(const Ray& ray) {
    Box box{ray.origin, ray.origin};
    box.extend(ray.origin + ray.direction * std::min(ray.length, largestPlausible));
    return box.grownBy(0.01F);
}

/// Shortens the ray to the triangle if it meets its front.
bool stopAtTriangle(Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c) {
    constexpr float seam = 1e-5F; // so that no ray slips between two triangles
    const Vec3 across = glm::cross(ray.direction, c - a);
    const float facing = glm::dot(b - a, across);
    if (facing <= 0) {
        return false;
    }
    const Vec3 along = glm::cross(ray.origin - a, b - a);
    const float u = glm::dot(ray.origin - a, across) / facing;
    const float v = glm::dot(ray.direction, along) / facing;
    const float distance = glm::dot(c - a, along) / facing;
    const bool hit = u >= -seam && v >= -seam && u + v <= 1 + seam && distance >= 0 && distance < ray.length;
    ray.length = hit ? distance : ray.length;
    return hit;
}

/// The direction is scaled with the space, so that distances along it stay as they were.
Ray rayWithin(const Ray& ray, const Frame& frame, const Vec3& scale = Vec3(1)) {
    return {frame.toLocal(ray.origin) / scale, frame.directionToLocal(ray.direction) / scale, ray.length};
}

/// Shortens the ray to the nearest face, and gives its surface.
std::optional<DataId> stopAtMesh(Ray& ray, const Mesh& mesh, const Frame& frame, const Vec3& scale = Vec3(1)) {
    Ray local = rayWithin(ray, frame, scale);
    std::optional<DataId> surface;
    const auto corner = [&](std::uint32_t at) { return mesh.vertices[mesh.indices[at]].position; };
    for (const MeshBatch& batch : mesh.batches) {
        for (std::uint32_t at = batch.firstIndex; at < batch.firstIndex + batch.indexCount; at += 3) {
            if (stopAtTriangle(local, corner(at), corner(at + 1), corner(at + 2))) {
                surface = batch.material.surface;
            }
        }
    }
    ray.length = local.length;
    return surface;
}

Frame partFrame(const Part& part, const Frame& object, float scale) {
    return object.toParent(Frame{part.frame.origin * scale, part.frame.orientation});
}

std::optional<DataId> stopAtModel(Ray& ray, const Model& model, const Frame& frame, float scale) {
    std::optional<DataId> surface;
    for (const Part& part : model.parts) {
        const DetailLevel* const level = part.shape->levelAt(0);
        const Frame placed = partFrame(part, frame, scale);
        if (level == nullptr || !rayMeetsBox(rayWithin(ray, placed, part.scale * scale), part.shape->bounds)) {
            continue;
        }
        if (const auto hit = stopAtMesh(ray, *level->mesh, placed, part.scale * scale)) {
            surface = hit;
        }
    }
    return surface;
}

void stopAtSolid(Ray& ray, const CollisionMesh& mesh, const Frame& frame, const Vec3& scale = Vec3(1)) {
    Ray local = rayWithin(ray, frame, scale);
    for (const CollisionPolygon& polygon : mesh.polygons) {
        const auto corners = mesh.verticesOf(polygon);
        for (std::size_t i = 2; i < corners.size(); ++i) {
            stopAtTriangle(local, corners[0], corners[i - 1], corners[i]);
        }
    }
    ray.length = local.length;
}

void stopAtSolid(Ray& ray, const Model& model, const Frame& frame, float scale) {
    for (const Part& part : model.parts) {
        if (part.shape->collision) {
            stopAtSolid(ray, *part.shape->collision, partFrame(part, frame, scale), part.scale * scale);
        }
    }
}

/// Finds the nearest hit in one landblock.
class BlockPicker {
public:
    BlockPicker(const LandblockSnapshot& block, const Ray& ray) : m_block(block), m_ray(ray), m_around(boundsOf(ray)) {}

    std::optional<Hit> pick(const PickFilter& filter) {
        for (const EnvCell& cell : m_block.cells) {
            if (meets(cell.bounds) && (!filter.showsCell || filter.showsCell(cell.id))) {
                note(stopAtMesh(m_ray, *cell.shell, cell.frame), Hit::Kind::Cell, cell.id);
                std::ranges::for_each(cell.statics, [this](std::uint32_t index) { tryStatic(index); });
            }
        }
        if (filter.outdoors) {
            tryOutdoors();
        }
        return m_hit;
    }

private:
    bool meets(const Box& box) const { return m_around.overlaps(box) && rayMeetsBox(m_ray, box); }

    void tryOutdoors() {
        for (std::uint32_t index = 0; index < m_block.statics.size(); ++index) {
            if (m_block.statics[index].outdoors) {
                tryStatic(index);
            }
        }
        for (std::uint32_t index = 0; index < m_block.buildings.size(); ++index) {
            const Building& building = m_block.buildings[index];
            if (meets(building.bounds)) {
                note(stopAtModel(m_ray, *building.model, building.frame, 1), Hit::Kind::Building, building.landCell,
                     index);
            }
        }
        for (int i = 0; m_block.terrain && i < std::ssize(m_block.terrain->cells); ++i) {
            tryLandCell(*m_block.terrain, i / Terrain::cellsPerSide, i % Terrain::cellsPerSide);
        }
    }

    void tryStatic(std::uint32_t index) {
        const Static& object = m_block.statics[index];
        if (meets(object.bounds)) {
            note(stopAtModel(m_ray, *object.model, object.frame, object.scale), Hit::Kind::Static, object.owner, index);
        }
    }

    void tryLandCell(const Terrain& terrain, int column, int row) {
        const Vec3 corner = Vec3(column, row, 0) * landCellSide;
        if (!m_around.overlaps({{corner.x, corner.y, m_around.min.z},
                                {corner.x + landCellSide, corner.y + landCellSide, m_around.max.z}})) {
            return;
        }
        for (const auto& [a, b, c] : terrain.triangles(column, row)) {
            Ray trial = m_ray;
            if (stopAtTriangle(trial, terrain.position(a), terrain.position(b), terrain.position(c)) &&
                m_block.cellAt(trial.origin + trial.direction * (trial.length - 0.01F)) == nullptr) {
                m_ray = trial;
                note(DataId(), Hit::Kind::Terrain, CellId::land(m_block.id, column, row));
            }
        }
    }

    void note(std::optional<DataId> surface, Hit::Kind kind, CellId cell, std::uint32_t index = 0) {
        if (surface) {
            m_hit = {kind, cell, index, *surface, m_ray.length, m_ray.origin + m_ray.direction * m_ray.length};
        }
    }

    const LandblockSnapshot& m_block;
    Ray m_ray;
    Box m_around; ///< The whole ray. Most things lie outside it, which takes no division to tell.
    std::optional<Hit> m_hit;
};

} // namespace

std::optional<Hit> pick(const World& world, LandblockId block, const Ray& ray, const PickFilter& filter) {
    std::optional<Hit> nearest;
    for (const SnapshotPtr& snapshot : world.landblocks()) {
        const Ray local{ray.origin - landblockOffset(block, snapshot->id), ray.direction,
                        nearest ? nearest->distance : ray.length};
        const Box around = boundsOf(local);
        const auto meets = [&](const Box& box) { return around.overlaps(box) && rayMeetsBox(local, box); };
        const bool inTheWay = meets(snapshot->bounds) || (snapshot->terrain && meets(snapshot->terrain->bounds));
        if (const auto hit = inTheWay ? BlockPicker(*snapshot, local).pick(filter) : std::nullopt) {
            nearest = hit;
        }
    }
    return nearest;
}

std::optional<float> hitDistance(const Ray& ray, const Mesh& mesh, const Frame& frame) {
    Ray shortened = ray;
    return stopAtMesh(shortened, mesh, frame) ? std::optional(shortened.length) : std::nullopt;
}

std::optional<float> hitDistance(const Ray& ray, const Model& model, const Frame& frame, float scale) {
    Ray shortened = ray;
    return stopAtModel(shortened, model, frame, scale) ? std::optional(shortened.length) : std::nullopt;
}

std::optional<float> floorUnder(const LandblockSnapshot& block, const Vec3& point, float depth, bool outdoors) {
    Ray down{point, {0, 0, -1}, depth};
    const auto tryStatic = [&](const Static& object) {
        if (rayMeetsBox(down, object.bounds)) {
            stopAtSolid(down, *object.model, object.frame, object.scale);
        }
    };
    block.cellTree.forEachOverlapping({point - Vec3(0, 0, depth), point}, [&](std::uint32_t index) {
        const EnvCell& cell = block.cells[index];
        stopAtSolid(down, cell.shape->collision, cell.frame);
        for (const std::uint32_t object : cell.statics) {
            tryStatic(block.statics[object]);
        }
    });
    if (outdoors && block.terrain) {
        const Ground ground = block.terrain->groundAt(point);
        down.length = ground.z <= point.z ? std::min(down.length, point.z - ground.z) : down.length;
        for (const std::uint32_t object : block.landCells[ground.cell.number() - 1].statics) {
            tryStatic(block.statics[object]);
        }
        for (const Building& building : block.buildings) {
            stopAtSolid(down, *building.model, building.frame, 1);
        }
    }
    return down.length < depth ? std::optional(point.z - down.length) : std::nullopt;
}

} // namespace ps::world
