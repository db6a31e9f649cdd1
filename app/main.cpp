#include "app/Display.h"
#include "app/Terminal.h"
#include "app/cli/Help.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"

#include <QCoreApplication>

#include <array>

namespace ps::app {
namespace {

std::vector<Command> allCommands() {
    constexpr std::array families{
        windowCommands,    captureCommands, checkCommands,  exportCommands,     sessionCommands,
        recordingCommands, proxyCommands,   worldCommands,  visibilityCommands, costCommands,
        routeCommands,     auditCommands,   repairCommands, diffCommands,       datCommands,
        usesCommands,      demoCommands,    shotCommands,   mapCommands,        exportAssetCommands,
    };
    std::vector<Command> commands;
    for (const auto family : families) {
        std::ranges::move(family(), std::back_inserter(commands));
    }
    return commands;
}

DisplayUse displayUseOf(const Invocation& invocation) {
    const Command& command = invocation.command();
    if (command.needsDisplay) {
        return DisplayUse::Needed;
    }
    if (command.needsFonts != nullptr && command.needsFonts(invocation)) {
        return DisplayUse::FontsOnly;
    }
    return command.wantsDisplay != nullptr && command.wantsDisplay(invocation) ? DisplayUse::IfThere : DisplayUse::None;
}

/// Through Qt, which on Windows knows the arguments in Unicode.
QStringList commandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments().mid(1);
}

ExitStatus runCommandLine(int argc, char** argv) {
    const std::vector<Command> commands = allCommands();
    const Invocation invocation(commands, commandLine(argc, argv));
    if (invocation.has("--version")) {
        fmt::print("portalscope {}\n", PORTALSCOPE_VERSION);
        return ExitStatus::Done;
    }
    if (invocation.has("--help")) {
        fmt::print("{}", helpText(invocation.command(), commands));
        return ExitStatus::Done;
    }
    int programNameOnly = 1; // Qt must not take any of our options for its own
    const auto application = startQt(displayUseOf(invocation), programNameOnly, argv);
    const ExitStatus status = invocation.command().run(invocation);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error("cannot write all of the output");
    }
    return status;
}

} // namespace
} // namespace ps::app

int main(int argc, char** argv) {
    using namespace ps::app;
    try {
        prepareTerminal();
        return static_cast<int>(runCommandLine(argc, argv));
    } catch (const std::exception& error) {
        tellFailure(error.what());
        return static_cast<int>(ExitStatus::BadInput);
    }
}
