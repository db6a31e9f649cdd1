#pragma once

#include "core/world/World.h"

namespace ps::world {
class Assets;
}

namespace ps::viewport {

/// Landblocks from other data than the session's. They are kept on the GPU, so that showing them takes no time.
struct OtherWorld {
    std::shared_ptr<const world::Assets> assets; ///< Null for none.
    world::World world = {};
    bool shown = false; ///< In place of the session's world, from the same camera.
};

} // namespace ps::viewport
