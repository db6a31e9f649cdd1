#include "views/panels/visibility/VisibilityPanel.h"

#include "core/base/QtText.h"
#include "views/panels/Extensions.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/FactSheet.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Models.h"

#include <QBoxLayout>

#include <set>

namespace ps::panels {
namespace {

using workbench::Item;
using workbench::Tone;

std::vector<workbench::Fact> sightFacts(const visibility::Sight& sight) {
    const auto cells = [](const std::vector<CellId>& set) { return qstr(counted(std::ssize(set), "cell")); };
    std::vector<workbench::Fact> facts{
        {"Eye's cell", workbench::linkItem(sight.eye.position.cell)},
        {"Listed", Item{.text = cells(sight.listed), .toolTip = "The stored visible list of the eye's cell."}},
        {"Reachable",
         Item{.text = cells(sight.reachable), .toolTip = "What the walk finds when it ignores that list."}},
        {"Drawn", Item{cells(sight.drawn) + (sight.outside ? " and the landscape" : "")}},
    };
    if (!sight.unlisted.empty()) {
        facts.push_back({"Holes", workbench::statusItem(cells(sight.unlisted) + " in view but not listed", Tone::Bad)});
    }
    if (sight.limit != visibility::Limit::None) {
        facts.push_back({"Limit", workbench::statusItem("the walk was cut short", Tone::Warning)});
    }
    return facts;
}

/// Holes first, then what is drawn.
std::vector<workbench::Row> sightRows(const visibility::Sight& sight) {
    const auto mark = [](bool member, Tone tone) { return member ? Item{"✓", tone} : Item{"–", Tone::Muted}; };
    std::vector<workbench::Row> rows;
    std::set<CellId> seen;
    for (const auto* set : {&sight.unlisted, &sight.drawn, &sight.reachable, &sight.listed}) {
        for (const CellId cell : *set) {
            if (seen.insert(cell).second) {
                rows.push_back(
                    {{workbench::linkItem(cell),
                      set == &sight.unlisted ? Item{"✗ hole", Tone::Bad} : mark(sight.isListed(cell), Tone::Plain),
                      mark(sight.isReachable(cell), Tone::Plain), mark(sight.isDrawn(cell), Tone::Good)},
                     cell.value});
            }
        }
    }
    return rows;
}

} // namespace

VisibilityPanel::VisibilityPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_facts(new workbench::FactSheet(bench.selection())),
      m_cells(new workbench::RowModel({{"Cell", 11}, {"Listed", 7}, {"Reachable", 7}, {"Drawn", 5}}, this)),
      m_view(new workbench::ItemView(m_cells, bench.selection())) {
    body().addWidget(m_facts);
    body().addWidget(m_view, 1);
    watch(bench.view(), &workbench::ViewState::sightChanged);
    connect(&bench.selection(), &workbench::Selection::changed, this,
            [this, &bench] { m_view->reveal(bench.selection().current()); });
}

void VisibilityPanel::refresh() {
    const visibility::Sight* sight = bench().view().sight();
    if (!sight || !sight->eye.position.cell) {
        showEmpty("Nothing is in view", "The cells that the camera can see appear here once the world is drawn.");
        return;
    }
    m_facts->setFacts(sightFacts(*sight));
    m_cells->setRows(sightRows(*sight));
}

void addVisibility(Extensions& extensions) {
    using workbench::Layout;
    using workbench::Side;
    extensions.panels.push_back(
        {.id = "visibility",
         .title = "Visibility",
         .panel = new VisibilityPanel(extensions.bench),
         .seats = {{Layout::Visibility, Side::Left, 0, 10}, {Layout::Teleport, Side::Right, 1, 10}}});
}

} // namespace ps::panels
