#pragma once

#include "core/world/Assets.h"
#include "core/world/assets/Polygons.h"

namespace ps::world {

// What Assets does on a miss.

Mesh loadObjectMesh(const Assets& assets, DataId gfxObj, MeshUse use, WrapRule wrapRule);
PartShape loadPartShape(const Assets& assets, DataId gfxObj, MeshUse use);
Model loadModel(const Assets& assets, DataId id, MeshUse use);

/// Shares every part and mesh that the appearance leaves alone.
Model dressModel(const Assets& assets, Model model, const Appearance& appearance);

std::vector<Material> materialsOf(const Assets& assets, std::span<const DataId> surfaces, Problems& problems);

/// The palette that a part was painted for: that of the first paletted image among its nearest level's surfaces.
DataId basePaletteOf(const Assets& assets, const PartShape& shape);

} // namespace ps::world
