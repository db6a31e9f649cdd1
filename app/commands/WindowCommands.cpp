#include "app/cli/Invocation.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Session.h"
#include "core/client/session/LiveSource.h"
#include "views/shell/MainWindow.h"
#include "views/shell/Opener.h"
#include "views/workbench/Workbench.h"

#include <QApplication>
#include <QFileInfo>
#include <QInputDialog>
#include <QStandardPaths>

namespace ps::app {
namespace {

std::string passwordFor(const QString& account, const net::ServerAddress& server) {
    if (qEnvironmentVariableIsSet("PORTALSCOPE_PASSWORD")) {
        return qEnvironmentVariable("PORTALSCOPE_PASSWORD").toStdString();
    }
    bool given = false;
    const QString label = qformat("<p>Password of {} on {}</p>", account.toHtmlEscaped(), qstr(server).toHtmlEscaped());
    const QString password = QInputDialog::getText(nullptr, "Portalscope", label, QLineEdit::Password, {}, &given);
    if (!given) {
        throw Error("no password was given");
    }
    return password.toStdString();
}

std::function<void()> connectionOf(const Invocation& invocation, workbench::Workbench& bench) {
    if (invocation.has("--at") || !invocation.arguments().isEmpty()) {
        throw Error("--connect goes with neither --at nor a FILE: the server says where the player is");
    }
    const net::ServerAddress server = net::parseServerAddress(invocation.required("--connect").toStdString());
    const QString account = invocation.required("--account");
    const net::Credentials credentials{account.toStdString(), passwordFor(account, server)};
    client::SessionOptions options;
    if (const auto character = invocation.value("--character")) {
        options.choice = client::LoginPlan::Choice::Named;
        options.characterName = character->toStdString();
    }
    return [&bench, server, credentials, options] {
        bench.startSession(std::make_unique<client::LiveSource>(server, credentials), options);
    };
}

/// What is to be done once the data is open. Empty to stay on the local server.
std::function<void()> firstSession(const Invocation& invocation, workbench::Workbench& bench) {
    if (invocation.has("--connect")) {
        return connectionOf(invocation, bench);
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
    if (!QFileInfo::exists(file)) {
        throw Error("'{}' is neither a command nor a file; see portalscope --help", file);
    }
    return [&bench, file] { bench.openReplay(file); };
}

ExitStatus runWindow(const Invocation& invocation) {
    std::optional<Location> start;
    if (const auto at = invocation.value("--at")) {
        start = parseLocation(at->toStdString());
    }
    workbench::Workbench bench(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
    const std::function<void()> then = firstSession(invocation, bench);

    shell::MainWindow window(bench);
    if (const auto folder = invocation.value("--data")) {
        window.opener().openFolder(*folder, start);
        if (then) {
            then();
        }
    } else {
        window.opener().openDemo(start, then);
        window.opener().offerGameData();
    }
    window.show();
    QApplication::exec();
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> windowCommands() {
    return {{.arguments = "[FILE]",
             .summary = "An Asheron's Call client and world inspector. FILE is a capture or a recording to replay",
             .options = {{"--at", "LOCATION", "Where to start, in place of the last place in that data"},
                         {"--connect", "HOST[:PORT]", "Play on that server, not on the local one"},
                         {"--account", "NAME", "The password is asked for, or taken from PORTALSCOPE_PASSWORD"},
                         {"--character", "NAME", "In place of the account's first"}},
             .example = "--data ~/ac --at \"42.1N, 33.6E\"",
             .needsDisplay = true,
             .run = runWindow}};
}

} // namespace ps::app
