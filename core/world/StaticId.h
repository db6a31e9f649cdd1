#pragma once

#include "core/base/Ids.h"

namespace ps::world {

/// A static, a piece of scenery or a building.
struct StaticId {
    LandblockId landblock;
    std::uint32_t index = 0; ///< Into that landblock's statics, or its buildings.
    bool building = false;

    auto operator<=>(const StaticId&) const = default;
};

} // namespace ps::world
