#pragma once

#include "core/formats/gltf/Document.h"

namespace ps::world {
struct Terrain;
}

namespace ps::formats::gltf {

class Art;

/// A landblock's terrain. glTF has no layers, so each blend of textures is baked into an image of its own.
Mesh terrainMesh(const world::Terrain& terrain, Art& art, Document& document);

} // namespace ps::formats::gltf
