#include "views/panels/moment/Moment.h"

#include "core/base/Format.h"
#include "core/base/QtText.h"
#include "core/client/travel/Gate.h"
#include "core/control/Scenarios.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"

namespace ps::panels {
namespace {

using client::ClientState;
using client::Stage;
using workbench::Tone;

bool holdsPlayersCell(const ClientState& state) {
    const CellId cell = state.position().cell;
    return cell.isIndoor() ? state.world.cell(cell) != nullptr : state.world.isFull(cell.landblock());
}

QString heldOfLandblock(const ClientState& state, const Position& place) {
    if (const world::LandblockSnapshot* block = state.world.landblock(place.landblock())) {
        return place.cell.isIndoor() ? qformat("Held, with {}", counted(std::ssize(block->cells), "cell"))
                                     : QString(block->detail == world::Detail::Full ? "Held" : "Terrain only");
    }
    const streaming::Slot* slot = state.window.slot(place.landblock());
    if (!slot) {
        return "Not held";
    }
    return slot->failure.empty() ? "Requested, not committed" : "Failed: not held";
}

QString heldOfWindow(const ClientState& state) {
    const auto& blocks = state.window.blocks();
    const auto committed =
        std::ranges::count_if(blocks, [](const auto& one) { return one.second.committed.has_value(); });
    return blocks.empty() ? QString("The window is here, and empty")
                          : qformat("Window: {} of {} committed", committed, blocks.size());
}

Moment::Side sideAround(const ClientState& state, const QString& role, const Position& place, Tone tone) {
    Moment::Side side{
        qformat("{} {}", role, place.landblock()), tone, heldMapAround(state, place), {heldOfLandblock(state, place)}};
    if (state.window.centre() == place.landblock()) {
        side.map.marked = place.landblock();
        if (state.window.blocks().size() != 1) {
            side.lines.append(heldOfWindow(state));
        }
    }
    return side;
}

std::vector<Moment::Side> endsOfTeleport(const ClientState& state) {
    const Position& source = state.teleport->source;
    const std::optional<Position>& destination = state.teleport->destination;
    if (source.cell && destination && source.landblock() == destination->landblock()) {
        return {sideAround(state, "Source and destination", *destination, Tone::Pending)};
    }
    std::vector<Moment::Side> sides;
    if (source.cell) {
        sides.push_back(sideAround(state, "Source", source, Tone::Info));
        if (state.teleport->reached(Stage::Evicted) && !state.window.slot(source.landblock())) {
            sides.back().lines.first() = "Evicted";
        }
    }
    if (destination) {
        sides.push_back(sideAround(state, "Destination", *destination, Tone::Pending));
    }
    return sides;
}

QString whatStageDid(const ClientState& state) {
    const client::Teleport& teleport = *state.teleport;
    QString note = qstr(teleport.mark(teleport.stage()).note);
    switch (teleport.stage()) {
    case Stage::Announced: return "The player is in portal space, and no destination has been taken up.";
    case Stage::DestinationReceived:
        return qformat("The destination is in {}. It stays pending until the gate opens.", teleport.destination->cell);
    case Stage::Decided: return (teleport.decision->crossesLandblock ? "A crossing. " : "No crossing. ") + note;
    case Stage::Evicted: return note + " None of it is left to draw.";
    case Stage::Recentred:
        return qformat("The streaming window is centred on {}. Builds from before generation {} are stale.",
                       teleport.destination->landblock(), state.window.generation());
    case Stage::Loading:
        if (const client::Gate gate = client::gateOf(state); const client::GateCheck* check = gate.waitsFor()) {
            return qformat("{} {}.", note, *check);
        }
        break;
    case Stage::Committed:
    case Stage::GateOpen: return note + " The player has yet to be placed.";
    case Stage::Placed:
    case Stage::Acknowledged: break;
    }
    return note;
}

Moment stageMoment(const ClientState& state) {
    const client::Teleport& teleport = *state.teleport;
    const Stage stage = teleport.stage();
    const bool onWire = stage <= Stage::DestinationReceived || stage == Stage::Acknowledged;
    Moment moment{.headline = qformat("Teleport {} · {}{}", teleport.number, stage,
                                      state.observing() && !onWire ? ", in our re-run" : ""),
                  .tone = teleport.underWay() ? Tone::Pending : Tone::Good,
                  .text = whatStageDid(state),
                  .sides = endsOfTeleport(state)};
    if (!teleport.problem.empty()) {
        moment.tone = Tone::Bad;
        moment.text = qstr(teleport.problem);
    } else if (const std::string failure = client::failureAtGate(state); !failure.empty()) {
        moment.tone = Tone::Bad;
        moment.text += qformat(" The gate does not wait for {}.", failure);
    }
    if (state.observing()) { // the wire does not show what another client holds
        for (Moment::Side& side : moment.sides) {
            side.lines.first() += " in our re-run";
        }
    }
    return moment;
}

Moment momentAtPlayer(const ClientState& state, const QString& headline, Tone tone, const QString& text) {
    return {headline, tone, text, {sideAround(state, "Landblock", state.position(), Tone::Plain)}, false};
}

std::optional<Moment> buildMoment(const ClientState& state, const session::Entry& entry) {
    const LandblockId home = state.position().landblock();
    if (const auto* commit = entry.find<client::effect::Committed>(); commit && commit->job.landblock == home) {
        const bool sound = holdsPlayersCell(state);
        return momentAtPlayer(state, qformat("Job {} · committed", commit->job.id), sound ? Tone::Good : Tone::Bad,
                              qformat("Its snapshot, with {}, is all that is held of {}.{}",
                                      counted(commit->cells, "cell"), home,
                                      sound ? "" : " The player's cell is not in it."));
    }
    if (const auto* discard = entry.find<client::effect::Discarded>(); discard && discard->job.landblock == home) {
        return momentAtPlayer(state, qformat("Job {} · discarded", discard->job.id), Tone::Warning,
                              qformat("The world is unchanged. The reason: {}.", discard->reason));
    }
    return std::nullopt;
}

Moment::Side sideOfRun(const QString& title, Tone tone, const control::ScenarioRun& run) {
    Moment::Side side{title, tone, heldMapAround(*run.end, run.end->position())};
    side.map.marked = run.source;
    side.map.markTone = tone;
    for (const std::string& step : run.steps) {
        side.lines.append(qstr(step));
    }
    return side;
}

} // namespace

std::optional<Moment> momentOnShow(const session::Session& session) {
    const ClientState& state = session.state();
    if (!state.teleport) {
        return std::nullopt;
    }
    if (state.inPortalSpace() || state.teleport->mark(Stage::Acknowledged).event == state.event) {
        return stageMoment(state);
    }
    if (!state.playing() || state.observing()) {
        return std::nullopt;
    }
    if (session.journal().holds(state.event)) {
        if (std::optional<Moment> moment = buildMoment(state, session.journal()[state.event])) {
            return moment;
        }
    }
    if (holdsPlayersCell(state)) {
        return std::nullopt;
    }
    return momentAtPlayer(
        state, "The player's cell is not loaded", Tone::Bad,
        qformat("The player is at {}, where there is nothing to draw or to stand on.", state.position()));
}

Moment contrastOf(const QString& title, const control::ScenarioRun& right, const control::ScenarioRun& wrong) {
    Moment moment{.headline = title,
                  .tone = Tone::Plain,
                  .sides = {sideOfRun("✓ Right", Tone::Good, right), sideOfRun("✗ With the bug", Tone::Bad, wrong)},
                  .byStage = wrong.source.has_value()};
    QRect& first = moment.sides.front().map.squares;
    QRect& second = moment.sides.back().map.squares;
    first |= second;
    second = first;
    return moment;
}

} // namespace ps::panels
