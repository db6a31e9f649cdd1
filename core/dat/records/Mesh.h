#pragma once

#include "core/dat/records/Common.h"
#include "core/dat/records/SmallList.h"

#include <span>

namespace ps::dat {

struct Vertex {
    std::uint16_t id = 0;
    Vec3 position{0};
    Vec3 normal{0}; ///< May be zero.
    SmallList<Vec2, 2> uvs;
};

enum class Sides : std::uint32_t {
    Front = 0,
    BothAlike = 1,    ///< The back shows the front's surface and UVs.
    BothDistinct = 2, ///< The back has its own.
};

/// A convex fan. Its front is the side from which the vertices run counter-clockwise.
struct Polygon {
    enum Stippling : std::uint8_t { StippleFront = 1, StippleBack = 2, NoFrontUvs = 4, NoBackUvs = 8 };

    std::uint16_t id = 0;
    std::uint8_t stippling = 0;
    Sides sides = Sides::Front;
    std::int16_t frontSurface = -1; ///< An index into the surfaces of the model or cell; -1 for none.
    std::int16_t backSurface = -1;
    SmallList<std::uint16_t, 8> vertices; ///< Vertex ids.
    SmallList<std::uint8_t, 8> frontUvs;  ///< For each corner, an index into its vertex's UVs; or empty.
    SmallList<std::uint8_t, 8> backUvs;   ///< The same, only for Sides::BothDistinct.
};

/// A doorway of a building, in its model's drawing tree.
struct BspPortal {
    std::uint16_t polygon = 0;
    std::uint16_t portal = 0; ///< An index into Building::portals.
};

struct BspNode {
    enum class Kind : std::uint8_t { Leaf, Split, Portal };
    static constexpr std::int32_t none = -1;

    Kind kind = Kind::Leaf;
    bool solid = false;           ///< Physics leaves.
    Plane plane;                  ///< Not in leaves.
    std::int32_t positive = none; ///< An index into BspTree::nodes.
    std::int32_t negative = none;
    Sphere bounds;                  ///< Not in cell trees or drawing leaves; meaningless in a leaf without polygons.
    std::uint32_t firstPolygon = 0; ///< A run of BspTree::polygons: in physics leaves, and drawing nodes but leaves.
    std::uint32_t polygonCount = 0;
    std::uint32_t firstPortal = 0; ///< A run of BspTree::portals.
    std::uint32_t portalCount = 0;
    std::int32_t leafIndex = 0;
    std::uint32_t tag = 0; ///< The four letters that were read. Chosen on writing if zero.
};

/// The root is nodes[0]. In a tree that was read, children follow their parents and no path passes maxDepth nodes.
struct BspTree {
    enum class Kind { Drawing, Physics, Cell };
    static constexpr int maxDepth = 1000;

    std::vector<BspNode> nodes;
    std::vector<std::uint16_t> polygons; ///< Polygon ids.
    std::vector<BspPortal> portals;

    bool empty() const { return nodes.empty(); }
    std::span<const std::uint16_t> polygonsOf(const BspNode& node) const {
        return std::span(polygons).subspan(node.firstPolygon, node.polygonCount);
    }
};

/// A rigid model, or one part of a Setup.
struct GfxObj {
    static constexpr RecordType type = RecordType::GfxObj;
    enum Flags : std::uint32_t { HasPhysics = 1, HasDrawing = 2, HasDegrade = 8 };

    DataId id;
    std::uint32_t flags = 0;
    std::vector<DataId> surfaces;
    std::vector<Vertex> vertices;
    std::vector<Polygon> physicsPolygons;
    BspTree physicsBsp;
    Vec3 sortCentre{0};
    std::vector<Polygon> polygons;
    BspTree drawingBsp;
    DataId degrade; ///< A GfxObjDegradeInfo, or none.
};

/// The shape of a room, which many EnvCells share.
struct CellStruct {
    std::uint32_t id = 0;
    std::vector<Vertex> vertices;
    std::vector<Polygon> polygons;
    std::vector<std::uint16_t> portalPolygons; ///< Ids in `polygons`.
    BspTree cellBsp;                           ///< A point is inside while it stays on the positive sides.
    std::vector<Polygon> physicsPolygons;
    BspTree physicsBsp;
    BspTree drawingBsp; ///< May be empty.
};

struct Environment {
    static constexpr RecordType type = RecordType::Environment;

    DataId id;
    std::vector<CellStruct> structures;
};

struct DegradeLevel {
    DataId model; ///< None draws nothing.
    std::uint32_t mode = 1;
    float minDistance = 0;
    float idealDistance = 0;
    float maxDistance = 0;
};

struct GfxObjDegradeInfo {
    static constexpr RecordType type = RecordType::GfxObjDegradeInfo;

    DataId id;
    std::vector<DegradeLevel> levels;
};

/// An empty tree is written as one leaf.
void layout(Archive& io, BspTree& tree, BspTree::Kind kind);
void layout(Archive& io, GfxObj& model);
void layout(Archive& io, Environment& environment);
void layout(Archive& io, GfxObjDegradeInfo& info);

} // namespace ps::dat
