#pragma once

#include "core/base/Location.h"

#include <array>
#include <span>
#include <vector>

namespace ps::client {
struct ClientState;
}

namespace ps::world {
class Assets;
}

namespace ps::control {

/// A ready script that leaves the session paused at a moment worth stepping through.
struct Scenario {
    std::string_view id;
    std::string_view title;
    std::string_view lookAt; ///< What there is to see once it has paused.

    /// Console commands, one a line. START stands for the first position and HOME for its landblock, OUTDOORS and
    /// INDOORS for places in other landblocks.
    std::string_view script;

    /// If the script makes a right run and then a wrong one: what each came to, from the state at the pause.
    std::array<std::string, 2> (*contrast)(const client::ClientState&) = nullptr;
};

std::span<const Scenario> scenarios();

/// A scenario fitted to some data, for a new session on the local server.
struct StagedScenario {
    Location start;
    std::vector<std::string> lines;
};

/// Throws Error if the script needs a second landblock and the data has none, or a start that its fault cannot affect.
StagedScenario stageScenario(const Scenario& scenario, const world::Assets& assets);

} // namespace ps::control
