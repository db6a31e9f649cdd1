#include "core/base/Plausible.h"
#include "core/world/assets/Polygons.h"

#include <cmath>

namespace ps::world {
namespace {

using Corners = std::span<const dat::Vertex* const>;

std::optional<Plane> planeThrough(Corners corners) {
    const Vec3 sum = fanNormal(corners);
    const float length = glm::length(sum);
    if (length == 0 || !std::isfinite(length)) {
        return std::nullopt;
    }
    const Vec3 normal = sum / length;
    float distances = 0;
    for (const dat::Vertex* const corner : corners) {
        distances += glm::dot(normal, corner->position);
    }
    return Plane{normal, -distances / static_cast<float>(corners.size())};
}

/// Takes out repeated, straight and inward corners, which leaves a fan's convex hull.
void keepOutwardCorners(std::vector<Vec3>& outline, const Vec3& normal) {
    std::size_t kept = 0;
    for (std::size_t at = 0; outline.size() > 3 && kept < outline.size(); at %= outline.size()) {
        const Vec3 in = outline[at] - outline[(at + outline.size() - 1) % outline.size()];
        const Vec3 out = outline[(at + 1) % outline.size()] - outline[at];
        if (glm::dot(glm::cross(in, out), normal) > 1e-5F * glm::length(in) * glm::length(out)) {
            ++kept;
            ++at;
        } else {
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(at));
            kept = 0;
        }
    }
}

std::optional<PortalPolygon> portalPolygonOf(const dat::Polygon& polygon, const std::vector<dat::Vertex>& vertices) {
    const auto corners = cornersOf(polygon, vertices);
    const auto plane = planeThrough(corners);
    if (!plane) {
        return std::nullopt;
    }
    PortalPolygon outline{polygon.id, *plane, {}};
    outline.vertices.reserve(corners.size());
    for (const dat::Vertex* const corner : corners) {
        outline.vertices.push_back(corner->position);
    }
    keepOutwardCorners(outline.vertices, plane->normal);
    return outline;
}

std::vector<Plane> hullOf(const dat::BspTree& tree) {
    std::vector<Plane> hull;
    for (std::int32_t at = tree.empty() ? dat::BspNode::none : 0; at != dat::BspNode::none;) {
        const dat::BspNode& node = tree.nodes[at];
        if (node.kind == dat::BspNode::Kind::Leaf) {
            break;
        }
        hull.push_back(node.plane);
        at = node.positive;
    }
    return hull;
}

} // namespace

dat::SmallList<const dat::Vertex*, 8> cornersOf(const dat::Polygon& polygon, const std::vector<dat::Vertex>& vertices) {
    dat::SmallList<const dat::Vertex*, 8> corners;
    for (const std::uint16_t id : polygon.vertices) {
        const dat::Vertex* const vertex = dat::findById(vertices, id);
        if (vertex == nullptr || !isPlausible(vertex->position) || polygon.vertices.size() < 3) {
            return {};
        }
        corners.append(vertex);
    }
    return corners;
}

Vec3 fanNormal(Corners corners) {
    Vec3 sum(0);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        sum += glm::cross(corners[i - 1]->position - corners[0]->position, corners[i]->position - corners[0]->position);
    }
    return sum;
}

CollisionMesh buildCollisionMesh(const std::vector<dat::Vertex>& vertices, const std::vector<dat::Polygon>& polygons,
                                 const dat::BspTree& tree) {
    CollisionMesh mesh;
    for (const dat::Polygon& polygon : polygons) {
        const auto corners = cornersOf(polygon, vertices);
        const auto plane = planeThrough(corners);
        if (!plane) {
            continue;
        }
        mesh.polygons.push_back({*plane, static_cast<std::uint32_t>(mesh.vertices.size()),
                                 static_cast<std::uint16_t>(corners.size()), polygon.id,
                                 polygon.sides != dat::Sides::Front});
        for (const dat::Vertex* const corner : corners) {
            mesh.vertices.push_back(corner->position);
            mesh.bounds.extend(corner->position);
        }
    }
    mesh.nodes.reserve(tree.nodes.size());
    for (const dat::BspNode& node : tree.nodes) {
        const auto first = static_cast<std::uint32_t>(mesh.leafPolygons.size());
        for (const std::uint16_t id : tree.polygonsOf(node)) {
            if (const CollisionPolygon* const polygon = dat::findById(mesh.polygons, id)) {
                mesh.leafPolygons.push_back(static_cast<std::uint32_t>(polygon - mesh.polygons.data()));
            }
        }
        mesh.nodes.push_back({node.bounds, node.plane, node.positive, node.negative, first,
                              static_cast<std::uint32_t>(mesh.leafPolygons.size()) - first,
                              node.kind == dat::BspNode::Kind::Leaf, node.solid});
    }
    return mesh;
}

CellShape buildCellShape(DataId environment, const dat::CellStruct& structure) {
    CellShape shape{.environment = environment,
                    .structure = static_cast<std::uint16_t>(structure.id),
                    .hull = hullOf(structure.cellBsp),
                    .collision =
                        buildCollisionMesh(structure.vertices, structure.physicsPolygons, structure.physicsBsp)};
    for (const dat::Polygon& polygon : structure.polygons) {
        if (auto outline = portalPolygonOf(polygon, structure.vertices)) {
            shape.polygons.push_back(std::move(*outline));
        }
    }
    std::ranges::sort(shape.polygons, {}, &PortalPolygon::id);
    float count = 0;
    for (const dat::Vertex& vertex : structure.vertices) {
        if (isPlausible(vertex.position)) {
            shape.bounds.extend(vertex.position);
            shape.centre += vertex.position;
            ++count;
        }
    }
    shape.centre /= std::max(count, 1.0F);
    return shape;
}

std::vector<ShellOpening> shellOpenings(const dat::GfxObj& shell) {
    std::vector<ShellOpening> openings;
    for (const dat::BspPortal& portal : shell.drawingBsp.portals) {
        const dat::Polygon* const polygon = dat::findById(shell.polygons, portal.polygon);
        if (auto outline = polygon != nullptr ? portalPolygonOf(*polygon, shell.vertices) : std::nullopt) {
            openings.push_back({portal.portal, std::move(*outline)});
        }
    }
    return openings;
}

} // namespace ps::world
