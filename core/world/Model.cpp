#include "core/world/Model.h"

#include "core/dat/records/Common.h"

#include <algorithm>
#include <cmath>

// A value's bytes include all that it keeps alive, so that a cache's limit holds even when its parts are evicted.

namespace ps::world {

std::size_t Mesh::bytes() const {
    return sizeof(Mesh) + std::span(vertices).size_bytes() + std::span(indices).size_bytes() +
           std::span(batches).size_bytes();
}

std::size_t CollisionMesh::bytes() const {
    return sizeof(CollisionMesh) + std::span(nodes).size_bytes() + std::span(polygons).size_bytes() +
           std::span(leafPolygons).size_bytes() + std::span(vertices).size_bytes();
}

bool CellShape::contains(const Vec3& point) const {
    constexpr float allowance = 0.0002F;
    return !placeholder &&
           std::ranges::all_of(hull, [&](const Plane& plane) { return plane.distanceTo(point) >= -allowance; });
}

const PortalPolygon* CellShape::polygon(std::uint16_t id) const {
    return dat::findById(polygons, id);
}

std::size_t CellShape::bytes() const {
    std::size_t total = sizeof(CellShape) + std::span(hull).size_bytes() + collision.bytes();
    for (const PortalPolygon& outline : polygons) {
        total += sizeof outline + std::span(outline.vertices).size_bytes();
    }
    return total;
}

Vec3 PartShape::sortCentre() const {
    return !levels.empty() && levels.front().mesh ? levels.front().mesh->sortCentre : Vec3(0);
}

const DetailLevel* PartShape::levelAt(float distance, float heightScale) const {
    if (levels.empty()) {
        return nullptr;
    }
    const float beyond = std::max(0.0F, distance / std::abs(heightScale) - fullDetailRange);
    const auto level = std::find_if(levels.begin(), levels.end() - 1,
                                    [&](const DetailLevel& candidate) { return beyond < candidate.maxDistance; });
    return level->mesh ? &*level : nullptr;
}

std::size_t PartShape::bytes() const {
    std::size_t total = sizeof(PartShape) + std::span(openings).size_bytes() + (collision ? collision->bytes() : 0);
    for (const DetailLevel& level : levels) {
        total += sizeof level + (level.mesh ? level.mesh->bytes() : 0);
    }
    return total;
}

bool Model::opensTo(const Vec3& eye) const {
    bool closed = false;
    for (const Part& part : parts) {
        const PartShape& shape = *part.shape;
        if (shape.openings.empty() || shape.levels.empty()) {
            continue;
        }
        const float distance = glm::distance(eye, part.frame.toParent(shape.sortCentre() * part.scale));
        const DetailLevel* const level = shape.levelAt(distance, part.scale.z);
        if (level == &shape.levels.front() || (level != nullptr && level->mesh->hasOpenings)) {
            return true;
        }
        closed = true;
    }
    return !closed;
}

Box Model::boundsIn(std::span<const Frame> pose) const {
    Box whole;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (const Box& box = parts[i].shape->bounds; !box.empty()) {
            Box scaled;
            scaled.extend(box.min * parts[i].scale);
            scaled.extend(box.max * parts[i].scale);
            whole.extend((i < pose.size() ? pose[i] : parts[i].frame).toParent(scaled));
        }
    }
    return whole;
}

const Placement* Model::placement(int placementId) const {
    return dat::findById(placements, placementId);
}

const HoldingLocation* Model::holdingLocation(int locationId) const {
    return dat::findById(holdingLocations, locationId);
}

std::size_t Model::bytes() const {
    std::size_t total = sizeof(Model) + placements.size() * parts.size() * sizeof(Frame);
    for (const Part& part : parts) {
        total += sizeof part + part.shape->bytes();
    }
    return total;
}

} // namespace ps::world
