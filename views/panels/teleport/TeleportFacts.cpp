#include "views/panels/teleport/TeleportFacts.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/travel/Gate.h"
#include "core/client/travel/TeleportHistory.h"
#include "views/panels/teleport/TeleportTrail.h"

namespace ps::panels {
namespace {

using client::Teleport;
using workbench::Fact;
using workbench::Item;
using workbench::linkItem;
using workbench::statusItem;
using workbench::Tone;

void addDestinationFacts(std::vector<Fact>& facts, const Teleport& teleport, bool observed) {
    const bool pending = teleport.underWay() && !teleport.reached(client::Stage::Placed);
    facts.push_back({pending ? "Pending destination" : "Destination"});
    if (!teleport.destination) {
        facts.push_back({"Cell", Item{"not received", Tone::Muted}});
        return;
    }
    const Quat& turn = teleport.destination->frame.orientation;
    facts.push_back({"Cell", linkItem(teleport.destination->cell)});
    facts.push_back({"Origin", workbench::vectorItem(teleport.destination->frame.origin)});
    facts.push_back(
        {"Orientation", workbench::codeItem(qformat("{:.3g} {:.3g} {:.3g} {:.3g}", turn.w, turn.x, turn.y, turn.z))});
    if (const auto& decision = teleport.decision) {
        facts.push_back({observed ? "Our decision" : "Decision",
                         Item{decision->crossesLandblock ? "crosses landblocks" : "same landblock"}});
        facts.push_back({"Reason", Item{qstr(decision->reason)}});
    }
}

void addSourceFacts(std::vector<Fact>& facts, const Teleport& teleport) {
    facts.push_back({"Source"});
    facts.push_back(
        {"Source cell", teleport.source.cell ? linkItem(teleport.source.cell) : Item{"not yet placed", Tone::Muted}});
    if (teleport.decision && teleport.decision->source) {
        facts.push_back({"Source block", linkItem(*teleport.decision->source)});
    }
}

Item gateCheckItem(const client::GateCheck& check, const client::Gate& gate) {
    using Kind = client::GateCheck::Kind;
    const bool awaited = &check == gate.waitsFor();
    QString text = check.met() ? "yes" : "not yet";
    // How many landblocks are needed is known only once the window has moved.
    if ((check.kind == Kind::Builds || check.kind == Kind::Uploads) && gate[Kind::Centre].met()) {
        text = qformat("{} of {}", check.done, check.needed);
    }
    if (check.met()) {
        return {"✓ " + text, Tone::Good};
    }
    if (check.failed > 0) {
        return {qformat("✗ {}, {} failed", text, check.failed), Tone::Bad};
    }
    if (awaited && check.missing) {
        text += qformat(", next {}", *check.missing);
    }
    return {"○ " + text, awaited ? Tone::Pending : Tone::Muted};
}

void addGateFacts(std::vector<Fact>& facts, const client::ClientState& state) {
    constexpr std::array names{"Destination", "Centred", "Committed", "Uploaded"};
    const client::Gate gate = client::gateOf(state);
    facts.push_back({qformat("{} · {}", state.observing() ? "Gate of our re-run" : "Gate",
                             state.teleport->reached(client::Stage::GateOpen) ? "open" : "closed")});
    for (const client::GateCheck& check : gate.checks) {
        facts.push_back({names[static_cast<std::size_t>(check.kind)], gateCheckItem(check, gate)});
    }
}

/// A click on a row goes to that teleport, so its cells are not links.
workbench::Row teleportRow(const Teleport& teleport, bool atEnd) {
    Item number = workbench::countItem(teleport.number);
    number.toolTip = qformat("Announced at {}", client::durationText(teleport.announcedAt));
    return {{number,
             teleport.source.cell ? workbench::codeItem(qstr(teleport.source.cell)) : Item{"login", Tone::Muted},
             teleport.destination ? workbench::codeItem(qstr(teleport.destination->cell)) : Item{"none", Tone::Muted},
             statusItem(outcomeText(teleport, atEnd) + (teleport.problem.empty() ? "" : ", faulty"),
                        teleportTone(teleport))},
            teleport.number};
}

} // namespace

std::vector<Fact> teleportFacts(const client::ClientState& state) {
    const Teleport& teleport = *state.teleport;
    std::vector<Fact> facts;
    addGateFacts(facts, state);
    addDestinationFacts(facts, teleport, state.observing());
    addSourceFacts(facts, teleport);
    facts.push_back({state.observing() ? "Latest step of our re-run" : "Latest step"});
    facts.push_back({"Stage", statusItem(qstr(teleport.stage()), teleportTone(teleport))});
    facts.push_back({"Note", Item{qstr(teleport.mark(teleport.stage()).note)}});
    return facts;
}

std::vector<workbench::Column> teleportColumns() {
    return {{"#", 2, Qt::AlignRight}, {"From"}, {"To"}, {"Outcome"}};
}

std::vector<workbench::Row> teleportRows(const client::ClientState& state, bool atEnd) {
    std::vector<workbench::Row> rows;
    for (const Teleport* teleport : client::teleportsIn(state)) {
        rows.push_back(teleportRow(*teleport, atEnd));
    }
    std::ranges::reverse(rows);
    return rows;
}

} // namespace ps::panels
