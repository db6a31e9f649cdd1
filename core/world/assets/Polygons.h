#pragma once

#include "core/dat/records/Mesh.h"
#include "core/world/Model.h"

namespace ps::dat {
class GameData;
}

namespace ps::world {

// These turn a record's polygons into our forms. A polygon that names a missing vertex, or whose numbers are not
// finite, is left out.

/// What says whether a texture repeats. The game goes by the stippling byte, but some tools never set it.
enum class WrapRule { ByStippling, ByUvRange };

/// ByStippling if any polygon among the data's first models and rooms asks for it, as a quarter of the game's do.
WrapRule wrapRuleOf(const dat::GameData& data);

/// `materials` are the record's surfaces, in order.
Mesh buildMesh(DataId source, const std::vector<dat::Vertex>& vertices, const std::vector<dat::Polygon>& polygons,
               std::span<const Material> materials, MeshUse use, WrapRule wrapRule);

/// A half-metre cube that stands for a GfxObj which could not be read.
Mesh placeholderMesh(DataId source, Problems problems);

CollisionMesh buildCollisionMesh(const std::vector<dat::Vertex>& vertices, const std::vector<dat::Polygon>& polygons,
                                 const dat::BspTree& tree);

CellShape buildCellShape(DataId environment, const dat::CellStruct& structure);

std::vector<ShellOpening> shellOpenings(const dat::GfxObj& shell);

/// The polygon's vertices in order; none if it cannot be used.
dat::SmallList<const dat::Vertex*, 8> cornersOf(const dat::Polygon& polygon, const std::vector<dat::Vertex>& vertices);

/// The sum over the fan, so twice the area in length.
Vec3 fanNormal(std::span<const dat::Vertex* const> corners);

} // namespace ps::world
