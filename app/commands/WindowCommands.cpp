#include "app/cli/Invocation.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"

namespace ps::app {

std::vector<Command> windowCommands() {
    return {{.summary = "An Asheron's Call client and world inspector",
             .example = "--help",
             .run = [](const Invocation&) -> ExitStatus { throw Error("name a command; see portalscope --help"); }}};
}

} // namespace ps::app
