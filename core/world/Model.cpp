#include "core/world/Model.h"

#include "core/dat/records/Common.h"

#include <algorithm>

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

const DetailLevel* PartShape::levelAt(float distance) const {
    if (levels.empty()) {
        return nullptr;
    }
    const auto level = std::find_if(levels.begin(), levels.end() - 1,
                                    [&](const DetailLevel& candidate) { return distance < candidate.maxDistance; });
    return level->mesh ? &*level : nullptr;
}

std::size_t PartShape::bytes() const {
    std::size_t total = sizeof(PartShape) + std::span(openings).size_bytes() + (collision ? collision->bytes() : 0);
    for (const DetailLevel& level : levels) {
        total += sizeof level + (level.mesh ? level.mesh->bytes() : 0);
    }
    return total;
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
