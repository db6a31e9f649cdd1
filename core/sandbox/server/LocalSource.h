#pragma once

#include "core/base/Location.h"
#include "core/session/Source.h"

namespace ps::world {
class Assets;
}

namespace ps::sandbox {

// A session on the local server, for a new character at `start`, or at the data's default start. Both throw an
// Error if there is no such place.

/// The server runs on a thread of its own, and is reached over loopback UDP like any other.
std::unique_ptr<session::Source> loopbackSource(const std::shared_ptr<const world::Assets>& assets,
                                                const std::optional<Location>& start = {});

/// The same rules with no wire, on simulated time: every run gives the same result.
std::unique_ptr<session::Source> simulatedSource(const std::shared_ptr<const world::Assets>& assets,
                                                 const std::optional<Location>& start = {});

} // namespace ps::sandbox
