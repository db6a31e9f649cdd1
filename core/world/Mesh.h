#pragma once

#include "core/world/Material.h"

namespace ps::world {

struct MeshVertex {
    Vec3 position{0};
    Vec3 normal{0, 0, 1}; ///< Always of unit length.
    Vec2 uv{0};
};

/// A run of indices that share one material.
struct MeshBatch {
    Material material;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    bool repeats = false; ///< The texture wraps; otherwise it clamps.
};

/// Indexed triangles, counter-clockwise from the front. A two-sided face is there twice, so always cull back faces.
///
/// Assets hands out one instance for equal requests, so a mesh's address serves as its key while it is held.
struct Mesh {
    DataId source; ///< The GfxObj or Environment.
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MeshBatch> batches;
    Box bounds;
    Vec3 sortCentre{0};
    bool hasOpenings = false; ///< It is a building's shell, with doorways in its drawing BSP.
    bool placeholder = false; ///< A magenta cube, for the reason in `problems`.
    Problems problems;

    std::size_t bytes() const;
};

/// Objects draw their untextured faces in solid colour. Cells and building shells hide them.
enum class MeshUse { Object, Architecture };

} // namespace ps::world
