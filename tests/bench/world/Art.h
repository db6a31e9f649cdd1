#pragma once

#include "core/demo/kit/RecordFactory.h"

namespace ps::bench {

/// The images and models that the full-size world is furnished with. No two are alike.
struct Art {
    std::vector<demo::Material> materials;
    std::vector<DataId> props;
    DataId torch; ///< With a light and two emitters.
};

constexpr int figureKinds = 300;

/// A figure with meshes, images and a motion table of its own. Its animations are those of the demo's avatar.
constexpr DataId figureOfKind(int kind) {
    return DataId(0x0200C000 + static_cast<std::uint32_t>(kind));
}

/// Adds the figures too. The factory must have the demo world's models.
Art addArt(demo::RecordFactory& factory);

} // namespace ps::bench
