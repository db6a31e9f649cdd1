#include "app/Interrupt.h"
#include "app/OpenContent.h"
#include "app/Password.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "views/panels/connect/ConnectDialog.h"
#include "views/panels/control/RemoteControl.h"
#include "views/panels/proxy/ProxyDialog.h"
#include "views/panels/welcome/Welcome.h"
#include "views/shell/MainWindow.h"
#include "views/shell/Opener.h"
#include "views/workbench/Workbench.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

#include <cstdio>

namespace ps::app {
namespace {

using FirstSession = std::function<void(shell::MainWindow&)>;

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
    return [server, plan](shell::MainWindow& window) {
        panels::ConnectDialog& dialog = *window.findChild<panels::ConnectDialog*>();
        // From the event loop, so that the dialog has a window to stand over.
        QTimer::singleShot(0, &dialog, [=, &dialog] { dialog.connectTo(server, passwordInEnvironment(), plan); });
    };
}

FirstSession proxyOf(const Invocation& invocation) {
    if (invocation.has("--at") || invocation.has("--connect") || invocation.has("--account") ||
        invocation.has("--character") || !invocation.arguments().isEmpty()) {
        throw Error("--proxy goes only with --to and --data: the client that it watches logs in by itself");
    }
    const session::ProxyOptions options{.port = static_cast<std::uint16_t>(invocation.integer("--proxy", 0, 1, 65534)),
                                        .server = net::parseServerAddress(invocation.required("--to").toStdString())};
    return [options](shell::MainWindow& window) {
        panels::ProxyDialog& dialog = *window.findChild<panels::ProxyDialog*>();
        QTimer::singleShot(0, &dialog, [options, &dialog] { dialog.watch(options); });
    };
}

/// What is to be done once the data is open. Empty to stay on the local server.
FirstSession firstSession(const Invocation& invocation) {
    if (invocation.has("--proxy")) {
        return proxyOf(invocation);
    }
    if (invocation.has("--to")) {
        throw Error("--to needs --proxy N");
    }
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
    return [file](shell::MainWindow& window) { window.opener().openReplay(file); };
}

ExitStatus runWindow(const Invocation& invocation) {
    std::optional<Location> start;
    if (const auto at = invocation.value("--at")) {
        start = parseLocation(at->toStdString());
    }
    workbench::Workbench bench(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
    const FirstSession first = firstSession(invocation);

    shell::MainWindow window(bench);
    window.opener().setFirstContent(openContent(invocation));
    window.findChild<panels::ConnectDialog*>()->savedServers().setKeychain(session::systemKeychain());
    if (const auto address = invocation.value("--control")) {
        const QString path = window.findChild<panels::RemoteControl*>()->listen(*address);
        Report(invocation.json()).row({{"event", "listening"}, {"path", path}}, fmt::format("Listening at {}.", path));
        std::fflush(stdout);
    }
    const auto then = [&first, &window] {
        if (first) {
            first(window);
        }
    };
    if (const auto folder = invocation.value("--data")) {
        window.opener().openFolder(*folder, start);
        then();
        if (!first && !invocation.has("--control")) {
            window.opener().logInAhead();
        }
    } else {
        window.opener().openDemo(start, then);
        window.opener().offerGameData();
    }
    if (!first && !start && !invocation.has("--data") && !invocation.has(contentOption.name)) {
        window.findChild<panels::Welcome*>()->greet();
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
                     contentOption,
                     {"--connect", "HOST[:PORT]", "Play on that server, not on the local one"},
                     {"--account", "NAME", "Its password is PORTALSCOPE_PASSWORD, or in the keychain, or asked for"},
                     {"--character", "NAME", "In place of the account's first"},
                     {"--proxy", "N", "Watch another client, which connects to 127.0.0.1:N"},
                     {"--to", "HOST[:PORT]", "The server that --proxy passes it on to"},
                     {"--control", "NAME-OR-PATH", "Take console commands at that local socket, and stream events"}},
         .example = "--data ~/ac --at \"42.1N, 33.6E\"",
         .needsDisplay = true,
         .run = runWindow}};
}

} // namespace ps::app
