#pragma once

#include "core/base/Geometry.h"
#include "core/world/Problem.h"

#include <memory>
#include <span>

namespace ps::world {

struct CollisionPolygon {
    Plane plane; ///< As the game makes it: the fan's summed normal, through the mean of the vertices.
    std::uint32_t firstVertex = 0;
    std::uint16_t vertexCount = 0;
    std::uint16_t id = 0; ///< Its key among the record's physics polygons.
    bool twoSided = false;
};

/// A node of the stored physics BSP.
struct CollisionNode {
    static constexpr std::int32_t none = -1;

    Sphere bounds;
    Plane plane; ///< Not for leaves.
    std::int32_t positive = none;
    std::int32_t negative = none;
    std::uint32_t firstPolygon = 0; ///< Into `leafPolygons`.
    std::uint32_t polygonCount = 0;
    bool leaf = false;
    bool solid = false;
};

/// The physics polygons of a GfxObj or a cell structure and their BSP, exactly as stored, in its own space.
struct CollisionMesh {
    std::vector<CollisionNode> nodes; ///< The root is first. Empty if there is no tree.
    std::vector<CollisionPolygon> polygons;
    std::vector<std::uint32_t> leafPolygons; ///< Indices into `polygons`, in each leaf's stored order.
    std::vector<Vec3> vertices;
    Box bounds;

    std::span<const Vec3> verticesOf(const CollisionPolygon& polygon) const {
        return {vertices.data() + polygon.firstVertex, polygon.vertexCount};
    }
    std::span<const std::uint32_t> polygonsOf(const CollisionNode& node) const {
        return {leafPolygons.data() + node.firstPolygon, node.polygonCount};
    }
    std::size_t bytes() const;
};

/// A drawing polygon that a portal can name, made convex if it was not.
struct PortalPolygon {
    std::uint16_t id = 0;
    Plane plane;
    std::vector<Vec3> vertices; ///< Counter-clockwise from the positive side.
};

/// What all cells of one structure share, in cell space.
struct CellShape {
    DataId environment;
    std::uint16_t structure = 0;
    std::vector<Plane> hull; ///< The cell BSP's chain of positive nodes: the cell is in front of them all.
    CollisionMesh collision;
    std::vector<PortalPolygon> polygons; ///< Every drawing polygon that has an area, by ascending id.
    Box bounds;                          ///< Of its vertices.
    Vec3 centre{0};                      ///< The mean of its vertices.
    bool placeholder = false;            ///< It could not be read, and holds no point.
    Problems problems;

    /// By the cell BSP, with the game's 0.2 mm allowance.
    bool contains(const Vec3& point) const;
    const PortalPolygon* polygon(std::uint16_t id) const;
    std::size_t bytes() const;
};

} // namespace ps::world
