#pragma once

#include "core/base/Position.h"

#include <array>
#include <optional>
#include <vector>

namespace ps::dat {
struct Region;
}

namespace ps::world {
class World;
}

namespace ps::presentation {

/// The land round a listener that has one of the Region's ambiences.
struct AmbientLand {
    /// In metres.
    struct Reach {
        float least = 0;
        float most = 0;
    };

    std::size_t ambience = 0;
    float share = 0; ///< Of all the land that has an ambience.

    /// Where it lies, for the eight points of the compass, clockwise from north. At least one is set.
    std::array<std::optional<Reach>, 8> sectors{};
};

/// The game's rule: each land cell's south-west vertex weighs 1 within 20 m, then less with the square of the distance,
/// and nothing beyond 120 m. Empty in a cell that is not seen from outside.
std::vector<AmbientLand> weighSurroundings(const dat::Region& region, const world::World& world,
                                           const Position& listener);

/// How many of the landblocks that count for a listener in `block` are loaded.
int surroundingsLoaded(const world::World& world, LandblockId block);

} // namespace ps::presentation
