#include "views/panels/teleport/TeleportFacts.h"

#include "core/base/QtText.h"
#include "core/client/state/ClientState.h"
#include "core/client/state/Gate.h"

namespace ps::panels {
namespace {

using client::Teleport;
using workbench::Fact;
using workbench::Item;
using workbench::linkItem;
using workbench::statusItem;
using workbench::Tone;

Tone toneOf(const Teleport& teleport) {
    if (!teleport.problem.empty()) {
        return Tone::Bad;
    }
    switch (teleport.outcome) {
    case Teleport::Outcome::UnderWay: return Tone::Pending;
    case Teleport::Outcome::Completed: return Tone::Good;
    default: return Tone::Warning;
    }
}

void addEnds(std::vector<Fact>& facts, const Teleport& teleport) {
    facts.push_back({"Source"});
    facts.push_back(
        {"Source cell", teleport.source.cell ? linkItem(teleport.source.cell) : Item{"not yet placed", Tone::Muted}});
    if (teleport.decision && teleport.decision->source) {
        facts.push_back({"Source block", linkItem(*teleport.decision->source)});
    }
    const bool pending = teleport.underWay() && !teleport.reached(client::Stage::Placed);
    facts.push_back({pending ? "Pending destination" : "Destination"});
    if (!teleport.destination) {
        facts.push_back({"Cell", Item{"not received", Tone::Muted}});
        return;
    }
    const Quat& turn = teleport.destination->frame.orientation;
    facts.push_back({"Cell", linkItem(teleport.destination->cell)});
    facts.push_back({"Landblock", linkItem(teleport.destination->landblock())});
    facts.push_back({"Origin", workbench::vectorItem(teleport.destination->frame.origin)});
    facts.push_back(
        {"Orientation", workbench::codeItem(qformat("{:.3g} {:.3g} {:.3g} {:.3g}", turn.w, turn.x, turn.y, turn.z))});
}

void addGate(std::vector<Fact>& facts, const client::ClientState& state) {
    constexpr std::array names{"Destination", "Centre", "Builds", "Uploads"};
    facts.push_back({"Gate"});
    if (state.teleport->reached(client::Stage::GateOpen)) {
        facts.push_back({"Waits for", statusItem("nothing", Tone::Good)});
        return;
    }
    const client::Gate gate = client::gateOf(state);
    const client::GateCheck* awaited = gate.waitsFor();
    facts.push_back(
        {"Waits for", awaited ? statusItem(qstr(*awaited), Tone::Pending) : statusItem("nothing", Tone::Good)});
    for (const client::GateCheck& check : gate.checks) {
        facts.push_back({names[static_cast<std::size_t>(check.kind)],
                         Item{qformat("{} {} of {}", check.met() ? "✓" : "○", check.done, check.needed),
                              check.met() ? Tone::Good : Tone::Muted}});
    }
}

workbench::Row teleportRow(const Teleport& teleport) {
    const Item none{"–", Tone::Muted};
    return {{workbench::countItem(teleport.number),
             teleport.source.cell ? linkItem(teleport.source.cell) : Item{"login", Tone::Muted},
             teleport.destination ? linkItem(teleport.destination->cell) : none,
             statusItem(qstr(teleport.outcome), toneOf(teleport))},
            teleport.number};
}

} // namespace

std::vector<Fact> teleportFacts(const client::ClientState& state) {
    const Teleport& teleport = *state.teleport;
    std::vector<Fact> facts{{qformat("Teleport {} · {}", teleport.number, teleport.kind)},
                            {"Stage", statusItem(qstr(teleport.stage()), toneOf(teleport))}};
    if (const auto& decision = teleport.decision) {
        facts.push_back({"Decision", Item{decision->crossesLandblock ? "crosses landblocks" : "same landblock"}});
        facts.push_back({"Reason", Item{qstr(decision->reason)}});
    }
    if (!teleport.problem.empty()) {
        facts.push_back({"Problem", Item{qstr(teleport.problem), Tone::Bad}});
    }
    addEnds(facts, teleport);
    addGate(facts, state);
    return facts;
}

std::vector<workbench::Column> teleportColumns() {
    return {{"#", 2, Qt::AlignRight}, {"From"}, {"To"}, {"Outcome"}};
}

std::vector<workbench::Row> teleportRows(const client::ClientState& state) {
    std::vector<workbench::Row> rows;
    for (const auto& earlier : *state.earlierTeleports) {
        rows.push_back(teleportRow(*earlier));
    }
    rows.push_back(teleportRow(*state.teleport));
    std::ranges::reverse(rows);
    return rows;
}

} // namespace ps::panels
