#pragma once

#include "core/session/Source.h"

#include <functional>
#include <memory>

namespace ps::world {
class Assets;
}

namespace ps::control {

/// A script that does again what a recording's user did, and expects what came of it.
struct RegressionScript {
    static constexpr int formatVersion = 1;

    std::string text;
    int commands = 0;
    int expectations = 0;
    int disabled = 0;               ///< Lines that failed when it was tried, and are comments.
    std::vector<std::string> notes; ///< What could not be carried over. The header has them too.

    /// "12 commands and 9 expectations".
    std::string summary() const;
};

/// Makes a new session's source, as `script` does when it is given no options.
using SourceMaker = std::function<std::unique_ptr<session::Source>()>;

/// The script is tried on `localServer`, and passes there. Needs a thread with an event loop. Throws Error if the
/// source is no recording of a player in the world, or once `cancelled`.
RegressionScript regressionScript(
    const std::shared_ptr<const world::Assets>& assets, std::unique_ptr<session::Source> recording,
    const SourceMaker& localServer, const std::function<bool()>& cancelled = [] { return false; });

} // namespace ps::control
