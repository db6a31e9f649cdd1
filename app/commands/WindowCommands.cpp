#include "app/Interrupt.h"
#include "app/Password.h"
#include "app/cli/Invocation.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "views/panels/connect/ConnectDialog.h"
#include "views/shell/MainWindow.h"
#include "views/shell/Opener.h"
#include "views/workbench/Workbench.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

namespace ps::app {
namespace {

using FirstSession = std::function<void(shell::Opener&, panels::ConnectDialog&)>;

FirstSession connectionOf(const Invocation& invocation) {
    if (invocation.has("--at") || !invocation.arguments().isEmpty()) {
        throw Error("--connect goes with neither --at nor a FILE: the server says where the player is");
    }
    const panels::SavedServer server{net::parseServerAddress(invocation.required("--connect").toStdString()),
                                     invocation.required("--account").toStdString()};
    client::LoginPlan plan;
    if (const auto character = invocation.value("--character")) {
        plan.choice = client::LoginPlan::Choice::Named;
        plan.characterName = character->toStdString();
    }
    return [server, plan](shell::Opener& /*opener*/, panels::ConnectDialog& dialog) {
        // From the event loop, so that the dialog has a window to stand over.
        QTimer::singleShot(0, &dialog, [=, &dialog] { dialog.connectTo(server, passwordInEnvironment(), plan); });
    };
}

/// What is to be done once the data is open. Empty to stay on the local server.
FirstSession firstSession(const Invocation& invocation) {
    if (invocation.has("--connect")) {
        return connectionOf(invocation);
    }
    if (invocation.has("--account") || invocation.has("--character")) {
        throw Error("--account and --character need --connect HOST[:PORT]");
    }
    if (invocation.arguments().isEmpty()) {
        return {};
    }
    const QString file = invocation.arguments().first();
    if (QFileInfo(file).isDir()) {
        throw Error("{} is a folder; to open it as game data, put --data before it", file);
    }
    if (shell::pathOnDisk(file).isEmpty()) {
        throw Error("'{}' is neither a command nor a file; see portalscope --help", file);
    }
    return [file](shell::Opener& opener, panels::ConnectDialog& /*dialog*/) { opener.openReplay(file); };
}

ExitStatus runWindow(const Invocation& invocation) {
    std::optional<Location> start;
    if (const auto at = invocation.value("--at")) {
        start = parseLocation(at->toStdString());
    }
    workbench::Workbench bench(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
    const FirstSession first = firstSession(invocation);

    shell::MainWindow window(bench);
    panels::ConnectDialog& dialog = *window.findChild<panels::ConnectDialog*>();
    dialog.savedServers().setKeychain(session::systemKeychain());
    const auto then = [&first, &window, &dialog] {
        if (first) {
            first(window.opener(), dialog);
        }
    };
    if (const auto folder = invocation.value("--data")) {
        window.opener().openFolder(*folder, start);
        then();
    } else {
        window.opener().openDemo(start, then);
        window.opener().offerGameData();
    }
    const InterruptWatch watch([&window] {
        window.close();
        QApplication::exit(); // also out of any dialog
    });
    window.show();
    QApplication::exec();
    bench.shutDown();
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> windowCommands() {
    return {
        {.arguments = "[FILE]",
         .summary = "An Asheron's Call client and world inspector. FILE is a capture or a recording to replay",
         .options = {{"--at", "LOCATION", "Where to start, in place of the last place in that data"},
                     {"--connect", "HOST[:PORT]", "Play on that server, not on the local one"},
                     {"--account", "NAME", "Its password is PORTALSCOPE_PASSWORD, or in the keychain, or asked for"},
                     {"--character", "NAME", "In place of the account's first"}},
         .example = "--data ~/ac --at \"42.1N, 33.6E\"",
         .needsDisplay = true,
         .run = runWindow}};
}

} // namespace ps::app
