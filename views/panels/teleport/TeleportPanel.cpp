#include "views/panels/teleport/TeleportPanel.h"

#include "core/client/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/teleport/TeleportFacts.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"

#include <QBoxLayout>

namespace ps::panels {

TeleportPanel::TeleportPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_facts(new workbench::FactSheet(bench.selection())),
      m_history(new workbench::RowModel(teleportColumns(), this)) {
    addSplit(Qt::Vertical,
             {{workbench::scrolling(m_facts), 7}, {new workbench::ItemView(m_history, bench.selection()), 3}});
    watchState(client::Session::Teleporting | client::Session::Streaming);
}

void TeleportPanel::refresh() {
    const client::ClientState* state = bench().state();
    if (!state || !state->teleport) {
        showEmpty("No teleport yet", "Log in, go to a place, or type “die” in the console. Each stage is shown here.");
        return;
    }
    m_facts->setFacts(teleportFacts(*state));
    m_history->setRows(teleportRows(*state));
}

void addTeleport(Extensions& extensions) {
    extensions.panels.push_back({.id = "teleport",
                                 .title = "Teleport",
                                 .panel = new TeleportPanel(extensions.bench),
                                 .seats = {{workbench::Layout::Teleport, workbench::Side::Left, 0, 10}}});
}

} // namespace ps::panels
