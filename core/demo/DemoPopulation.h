#pragma once

#include "core/server/HostedWorld.h"

namespace ps::content {
struct Content;
}

namespace ps::demo {

/// The demo world's doors, portals, people, creatures and items.
std::shared_ptr<const server::Population> demoPopulation();

/// What the local server runs on this data: the demo's population if it is the demo world, and what `content` has.
/// New characters are put at `start`, or at the default. Throws Error if there is no such place.
server::HostedWorld hostedWorld(const std::shared_ptr<const world::Assets>& assets,
                                const std::optional<Location>& start = {}, const content::Content* content = nullptr);

} // namespace ps::demo
