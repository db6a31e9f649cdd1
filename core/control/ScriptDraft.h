#pragma once

#include "core/base/Position.h"
#include "core/session/Source.h"

#include <functional>
#include <memory>

namespace ps::world {
class Assets;
}

namespace ps::control {

/// What a recording's user did and what came of it, as lines of a script that has not been tried.
struct ScriptDraft {
    std::vector<std::string> lines;
    std::vector<std::string> omissions; ///< Sentences.
    std::string serverName;
    Position start; ///< Where the login put the player.
};

/// Throws Error if the source is no recording of a player in the world. Stops early once `cancelled`.
ScriptDraft draftScript(std::shared_ptr<const world::Assets> assets, std::unique_ptr<session::Source> recording,
                        const std::function<bool()>& cancelled);

} // namespace ps::control
