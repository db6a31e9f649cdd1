#include "app/cli/Help.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "views/render/Offscreen.h"

#include <QApplication>

#include <array>
#include <cstdlib>

namespace ps::app {
namespace {

std::vector<Command> allCommands() {
    constexpr std::array families{
        windowCommands,    captureCommands, checkCommands, exportCommands,     sessionCommands,
        recordingCommands, proxyCommands,   worldCommands, visibilityCommands, auditCommands,
        datCommands,       demoCommands,    shotCommands,
    };
    std::vector<Command> commands;
    for (const auto family : families) {
        std::ranges::move(family(), std::back_inserter(commands));
    }
    return commands;
}

/// Qt aborts when it finds no display. This turns its last words into advice and an ordinary exit.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        printNotice("portalscope: cannot open a display. Start it from a desktop session, check DISPLAY, or put "
                    "'xvfb-run -a' before it. Only the window and 'shot' need one.");
        std::_Exit(static_cast<int>(ExitStatus::BadInput));
    }
    if (type != QtInfoMsg) {
        printNotice(message.toStdString());
    }
}

std::unique_ptr<QCoreApplication> startQt(bool withDisplay, int& argc, char** argv) {
    QCoreApplication::setOrganizationName("portalscope");
    QCoreApplication::setApplicationName("portalscope");
    QCoreApplication::setApplicationVersion(PORTALSCOPE_VERSION);
    if (!withDisplay) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    // On macOS a core context cannot share with the window's own unless both have this format from the start.
    QSurfaceFormat::setDefaultFormat(render::surfaceFormat());
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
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
    const auto application = startQt(invocation.command().needsDisplay, programNameOnly, argv);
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
        return static_cast<int>(runCommandLine(argc, argv));
    } catch (const std::exception& error) {
        printNotice(fmt::format("portalscope: {}", error.what()));
        return static_cast<int>(ExitStatus::BadInput);
    }
}
