#include "views/panels/landblocks/LandblocksPanel.h"

#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/landblocks/LandblockGrid.h"
#include "views/panels/landblocks/LandblockRows.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ColumnFitting.h"
#include "views/workbench/widgets/ItemView.h"

#include <QBoxLayout>
#include <QLabel>

namespace ps::panels {
namespace {

/// What the panel shows of the body, which moves far more often than this changes.
std::pair<std::optional<LandblockId>, CellId> bodyWhereabouts(const client::ClientState& state) {
    const client::Object* avatar = state.avatar();
    if (!avatar || !avatar->inWorld()) {
        return {};
    }
    return {avatar->position().landblock(), avatar->body.waitingFor};
}

QString windowSummary(const streaming::Window& window) {
    std::size_t bytes = 0;
    for (const auto& [id, slot] : window.blocks()) {
        bytes += slot.committed ? slot.committed->bytes : 0;
    }
    const QString shape = window.shape() == streaming::Window::Shape::Wide
                              ? qformat("Near {}, far {}", window.distance().nearRadius, window.distance().farRadius)
                              : (window.shape() == streaming::Window::Shape::Sealed ? "Sealed dungeon" : "One block");
    return qformat("Centre {}\n{}\n{}, {}", *window.centre(), shape, counted(std::ssize(window.blocks()), "block"),
                   byteSize(bytes));
}

} // namespace

LandblocksPanel::LandblocksPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_grid(new LandblockGrid(bench.selection())),
      m_summary(workbench::plainLabel()),
      m_waiting(workbench::plainLabel()),
      m_replacement(workbench::plainLabel()),
      m_snapshots(new workbench::RowModel(landblockColumns(), this)),
      m_view(new workbench::ItemView(m_snapshots, bench.selection(), workbench::ItemView::Shape::Tree)) {
    auto* beside = new QVBoxLayout;
    beside->addWidget(m_summary);
    beside->addStretch();
    beside->addWidget(new workbench::Legend(landblockLegend()));
    QBoxLayout& top = addBar();
    top.setSpacing(10);
    top.addWidget(m_grid);
    top.addLayout(beside, 1);

    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QLabel* note : {m_waiting, m_replacement}) {
        note->setWordWrap(true);
        note->setContentsMargins(8, 2, 8, 6);
        body().addWidget(note);
    }
    body().addWidget(m_view, 1);
    workbench::hideColumnsThatDoNotFit(*m_view, *m_view->header());

    watchState(session::Session::Streaming);
    watch(bench.selection(), &workbench::Selection::changed);
    connect(&bench, &workbench::Workbench::stateChanged, this,
            [this, &bench, shown = decltype(bodyWhereabouts(*bench.state()))()]() mutable {
                if (const auto now = bodyWhereabouts(*bench.state()); std::exchange(shown, now) != now) {
                    invalidate();
                }
            });
    connect(&bench.selection(), &workbench::Selection::changed, this,
            [this, &bench] { m_view->reveal(bench.selection().current()); });
}

QString LandblocksPanel::summary() const {
    return m_summary->text() + '\n' + m_waiting->text() + '\n' + m_replacement->text();
}

void LandblocksPanel::refresh() {
    const client::ClientState* state = bench().state();
    if (!state || !state->window.centre()) {
        showEmpty("No landblock requested",
                  "Blocks appear here as they load, once the server has said where the player is.");
        return;
    }
    const CellId awaited = bodyWhereabouts(*state).second;
    m_waiting->setText(awaited ? qformat("⚠ The body holds still until {} has loaded.", awaited) : QString());
    m_waiting->setVisible(static_cast<bool>(awaited));
    const auto* selected = bench().selection().as<LandblockId>();
    const streaming::Slot* slot = state->window.slot(selected ? *selected : *state->window.centre());
    m_replacement->setText(slot ? replacementText(*slot) : QString());
    m_replacement->setVisible(!m_replacement->text().isEmpty());
    m_summary->setText(windowSummary(state->window));
    m_grid->setWindow(state->window, state->position().cell);
    m_snapshots->setRows(landblockRows(*state));
}

void addLandblocks(Extensions& extensions) {
    extensions.panels.push_back({.id = "landblocks",
                                 .title = "Landblocks",
                                 .make = workbench::makerOf<LandblocksPanel>(extensions.bench),
                                 .seats = {{workbench::Layout::Teleport, workbench::Side::Right, 0, 10}}});
}

} // namespace ps::panels
