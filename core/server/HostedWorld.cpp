#include "core/server/HostedWorld.h"

#include "core/server/Population.h"
#include "core/world/Places.h"

namespace ps::server {

Position startingPosition(const world::Assets& assets, const Population& population,
                          const std::optional<Location>& start) {
    if (!start && population.start) {
        return *population.start;
    }
    return world::resolveLocation(assets, start ? *start : world::defaultStart(assets));
}

} // namespace ps::server
