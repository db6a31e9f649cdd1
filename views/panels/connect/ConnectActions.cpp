#include "views/panels/connect/ConnectActions.h"

#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/connect/ConnectDialog.h"
#include "views/panels/connect/PatchesDialog.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QMenu>

namespace ps::panels {

void addConnect(Extensions& extensions) {
    constexpr workbench::IconShape globe{"O 12 12 9 M 3 12 L 21 12 M 12 3 Q 4 12 12 21 20 12 12 3"};
    workbench::Workbench& bench = extensions.bench;
    workbench::ActionRegistry& actions = bench.actions();
    auto* dialog = new ConnectDialog(bench, extensions.viewport);

    actions.add({.id = "server.connect",
                 .text = "Connect to Server…",
                 .menu = "Server",
                 .group = 10,
                 .icon = globe,
                 .keys = {"Ctrl+N"},
                 .help = "Log in to an ACE server."},
                [dialog] { dialog->askForServer(); });
    actions.addMenu({.id = "server.recent", .text = "Recent Servers", .menu = "Server", .group = 10}, [dialog](
                                                                                                          QMenu& menu) {
        for (const SavedServer& server : dialog->savedServers().list()) {
            menu.addAction(server.title().replace('&', "&&"), dialog, [dialog, server] { dialog->connectTo(server); });
        }
    });
    actions.add({.id = "server.patches",
                 .text = "Server Patches…",
                 .menu = "Server",
                 .group = 40,
                 .help = "See or discard what servers have sent to update the game data."},
                [&bench, dialog] { showServerPatches(bench, dialog->parentWidget()); });
    QAction* choose =
        actions.add({.id = "server.characters", .text = "Choose Character…", .menu = "Server", .group = 20},
                    [dialog] { dialog->askForCharacter(); });
    QAction* logOff = actions.add({.id = "server.log-off",
                                   .text = "Log Off",
                                   .menu = "Server",
                                   .group = 20,
                                   .help = "Leave the world, and go back to the list of characters."},
                                  [dialog] { dialog->logOff(); });
    QAction* leave = actions.add({.id = "server.disconnect",
                                  .text = "Disconnect",
                                  .menu = "Server",
                                  .group = 20,
                                  .help = "Leave the server, and go back to the local one."},
                                 [&bench] {
                                     bench.endSession();
                                     bench.startLocalServer();
                                 });

    const auto enable = [=, &bench] {
        choose->setEnabled(dialog->phase() == client::Login::Phase::ChoosingCharacter);
        logOff->setEnabled(dialog->phase() == client::Login::Phase::InWorld);
        leave->setEnabled(dialog->phase() && bench.session()->source().isOutsideServer());
    };
    QObject::connect(dialog, &ConnectDialog::phaseChanged, dialog, enable);
    enable();
}

} // namespace ps::panels
