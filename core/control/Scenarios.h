#pragma once

#include "core/base/Location.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ps::client {
struct ClientState;
}

namespace ps::session {
class Session;
}

namespace ps::world {
class Assets;
}

namespace ps::control {

/// How one of a scenario's two runs went.
struct ScenarioRun {
    std::shared_ptr<const client::ClientState> end;
    std::array<std::string, 3> steps;  ///< The cause, what it did to the landblock, and what that did to the player.
    std::optional<LandblockId> source; ///< Where a teleport was taken to begin.
};

/// A ready script that leaves the session paused at a moment worth stepping through.
struct Scenario {
    std::string_view id;
    std::string_view title;
    std::string_view lookAt; ///< What there is to see once it has paused.

    /// Console commands, one a line. START stands for the first position and HOME for its landblock, OUTDOORS and
    /// INDOORS for places in other landblocks.
    std::string_view script;

    /// If the script makes a right run and then a wrong one: what each came to, read at the pause.
    std::array<ScenarioRun, 2> (*contrast)(const session::Session&) = nullptr;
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
