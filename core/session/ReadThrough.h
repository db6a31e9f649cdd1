#pragma once

#include "core/client/check/Findings.h"
#include "core/session/Itinerary.h"
#include "core/session/Source.h"

namespace ps::world {
class Assets;
}

namespace ps::session {

/// What a whole capture or recording shows.
struct ReadThrough {
    std::string name;
    std::vector<std::string> warnings;
    Itinerary itinerary;
    std::vector<client::Finding> findings; ///< In the order of the file.
    client::PositionTally positions;
};

/// Runs a source that has an end to that end, keeping no history. It needs a thread with an event loop, and stops early
/// once `cancelled`.
ReadThrough readThrough(std::shared_ptr<const world::Assets> assets, std::unique_ptr<Source> source,
                        const std::function<bool()>& cancelled = {});

} // namespace ps::session
