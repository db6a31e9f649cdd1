#pragma once

#include "core/base/Location.h"

#include <memory>
#include <optional>

namespace ps::world {
class Assets;
}

namespace ps::server {

class Population;

/// All that a local server is given.
struct HostedWorld {
    std::shared_ptr<const world::Assets> assets;
    std::shared_ptr<const Population> population;
    Position start; ///< Of new characters.
};

/// `start` if it is given, else the population's, else the data's default. Throws Error if there is no such place.
Position startingPosition(const world::Assets& assets, const Population& population,
                          const std::optional<Location>& start);

} // namespace ps::server
