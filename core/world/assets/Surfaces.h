#pragma once

#include "core/dat/records/Textures.h"
#include "core/world/Material.h"

namespace ps::dat {
class GameData;
}

namespace ps::world {

/// Red, green and blue from 0 to 1.
Vec3 colourOf(dat::Argb colour);

Material materialOf(const dat::Surface& surface);
Material placeholderMaterial(DataId surface);

/// A placeholder if any record that it needs cannot be read.
Image loadImage(const dat::GameData& data, const ImageKey& key);

} // namespace ps::world
