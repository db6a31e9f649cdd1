#include "views/panels/visibility/SightRows.h"

#include "core/base/QtText.h"
#include "views/panels/visibility/SightColours.h"

#include <set>

namespace ps::panels {

using workbench::Item;
using workbench::Row;
using workbench::Tone;

namespace {

Item stepDestination(const visibility::Step& step) {
    const QString portal = qformat("{} {} of {}", step.isDoorway() ? "Doorway" : "Portal", step.index, step.from);
    if (step.portal->leadsOutdoors()) {
        return {.text = qformat("{}→out", step.index), .style = Item::Style::Code, .toolTip = portal + ", to outdoors"};
    }
    return {qformat("{}→{}", step.index, shortCellText(step.to())), Tone::Link, Item::Style::Code, step.to(),
            qformat("{}, to {}", portal, step.to())};
}

Item stepVerdict(const visibility::Step& step) {
    const bool behindHole = step.beyondList && step.open();
    Item item = workbench::statusItem(behindHole ? "behind a hole" : qstr(step.verdict),
                                      behindHole ? Tone::Bad : toneOfVerdict(step.verdict));
    item.toolTip = item.text;
    return item;
}

std::vector<Row> stepRows(const std::shared_ptr<const visibility::TracedSight>& sight,
                          std::span<const visibility::Step> steps) {
    std::vector<Row> rows;
    for (const visibility::Step& step : steps) {
        const Item area = step.area > 0 ? workbench::countItem(std::max(1L, std::lround(step.area))) : Item();
        Row row{{stepDestination(step), stepVerdict(step), area}, std::uint64_t{step.from.value} << 16 | step.index};
        if (step.childCount > 0) {
            row.children = [sight, &step] { return stepRows(sight, sight->children(step)); };
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

Item holesItem(const std::vector<visibility::Void>& voids) {
    if (voids.empty()) {
        return {"none in view", Tone::Muted};
    }
    if (!voids.front().isFault()) {
        return {.text = "not known: " + qstr(voids.front().cause),
                .tone = Tone::Muted,
                .toolTip = qstr(voids.front().sentence)};
    }
    QStringList parts;
    for (auto first = voids.begin(); first != voids.end();) {
        const auto count = std::ranges::count(voids, first->cause, &visibility::Void::cause);
        parts += first->cause == visibility::VoidCause::Unlisted
                     ? qformat("{} in view, not listed", counted(count, "cell"))
                     : qstr(counted(count, toString(first->cause)));
        first += count;
    }
    Item item = workbench::statusItem(parts.join("; "), Tone::Bad);
    item.target = voids.front().cell;
    item.toolTip = "Players see a hole here. Click this, or the hole itself, to read why.";
    return item;
}

} // namespace

std::vector<workbench::Fact> sightFacts(const visibility::TracedSight& sight,
                                        const std::vector<visibility::Void>& voids) {
    const auto cells = [](const std::vector<CellId>& set) { return qstr(counted(std::ssize(set), "cell")); };
    std::vector<workbench::Fact> facts{
        {"Eye's cell", workbench::linkItem(sight.eye.position.cell)},
        {"Listed", Item{.text = cells(sight.listed), .toolTip = "The stored visible list of the eye's cell."}},
        {"Reachable",
         Item{.text = cells(sight.reachable), .toolTip = "What the walk finds when it ignores that list."}},
        {"Drawn", Item{cells(sight.drawn) + (sight.outside ? " and the landscape" : "")}},
        {"Holes", holesItem(voids)},
    };
    if (sight.limit != visibility::Limit::None) {
        facts.push_back({"Limit", workbench::statusItem("the walk was cut short", Tone::Warning)});
    }
    return facts;
}

std::vector<Row> cellSetRows(const visibility::Sight& sight) {
    const auto mark = [](bool member, Tone tone) { return member ? Item{"✓", tone} : Item{"–", Tone::Muted}; };
    std::vector<Row> rows;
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

std::vector<Row> walkRows(const std::shared_ptr<const visibility::TracedSight>& sight) {
    return stepRows(sight, std::span(sight->steps).first(sight->rootSteps));
}

} // namespace ps::panels
