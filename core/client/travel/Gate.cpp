#include "core/client/travel/Gate.h"

#include "core/base/Format.h"
#include "core/client/ClientState.h"

#include <algorithm>

namespace ps::client {
namespace {

void tally(GateCheck& check, bool done, LandblockId landblock, LandblockId centre) {
    ++check.needed;
    if (done) {
        ++check.done;
    } else if (!check.missing || centre.distanceTo(landblock) < centre.distanceTo(*check.missing)) {
        check.missing = landblock;
    }
}

int gateRadius(const streaming::Window& window, CellId destination) {
    const bool wide = destination.isOutdoor() && window.shape() == streaming::Window::Shape::Wide;
    return wide ? window.distance().nearRadius : 0;
}

/// A failed reload leaves the earlier snapshot, which will do.
bool isLostToFailure(const streaming::Slot* slot) {
    return slot != nullptr && !slot->failure.empty() && !slot->holds(world::Detail::Full);
}

void countBlock(const streaming::Slot* slot, LandblockId landblock, LandblockId centre, GateCheck& builds,
                GateCheck& uploads) {
    if (isLostToFailure(slot)) {
        for (GateCheck* const check : {&builds, &uploads}) {
            ++check->needed;
            ++check->failed;
        }
        return;
    }
    const bool committed = slot != nullptr && slot->holds(world::Detail::Full);
    tally(builds, committed, landblock, centre);
    tally(uploads, committed && (slot->uploaded || !slot->failure.empty()), landblock, centre);
}

void countBlocks(const streaming::Window& window, CellId destination, GateCheck& builds, GateCheck& uploads) {
    const int radius = gateRadius(window, destination);
    const LandblockId centre = destination.landblock();
    builds.needed = uploads.needed = 0;
    for (int east = -radius; east <= radius; ++east) {
        for (int north = -radius; north <= radius; ++north) {
            if (const auto landblock = centre.neighbour(east, north)) {
                countBlock(window.slot(*landblock), *landblock, centre, builds, uploads);
            }
        }
    }
}

Diagnosis::Kind kindOfProblem(const physics::Placement& placement) {
    using Outcome = physics::Placement::Outcome;
    if (placement.placed()) {
        return Diagnosis::Kind::WrongCell;
    }
    const bool absent = placement.outcome == Outcome::NotLoaded || placement.outcome == Outcome::NoSuchCell;
    return absent ? Diagnosis::Kind::MissingRecord : Diagnosis::Kind::NoRoom;
}

Diagnosis otherData(const ClientState& state) {
    const std::string& difference = state.login.dataDifference;
    return {Diagnosis::Kind::OtherData,
            fmt::format("The open game data does not match this capture at {}, so the place cannot be shown or "
                        "checked. {}{}Open the DAT files that its client used.",
                        state.teleport->destination->cell, difference, difference.empty() ? "" : " ")};
}

Diagnosis awaitedAcknowledgement(const ClientState& state) {
    const Teleport& teleport = *state.teleport;
    const Time waited = state.time - teleport.mark(Stage::DestinationReceived).time;
    if (state.login.plan.role == Role::OneWayObserver) {
        return {Diagnosis::Kind::NotCaptured,
                "What the client sent is not in this capture, so it cannot tell how the teleport ended."};
    }
    if (teleport.underWay() && waited < Teleport::usualAcknowledgement) {
        return {Diagnosis::Kind::InTunnel,
                fmt::format("The destination came {} ago, and LoginComplete is still to come. The original client "
                            "takes 4 to 7 s.",
                            durationText(waited))};
    }
    return {Diagnosis::Kind::NeverAcknowledged,
            fmt::format("The client has not acknowledged. The destination came {} ago, but no LoginComplete has "
                        "followed, so the server keeps the player hidden.",
                        durationText(waited))};
}

} // namespace

std::string toString(const GateCheck& check) {
    const std::string progress = fmt::format("{} of {}{}{}", check.done, check.needed,
                                             check.failed > 0 ? fmt::format(", {} failed", check.failed) : "",
                                             check.missing ? fmt::format(", next {}", *check.missing) : "");
    switch (check.kind) {
    case GateCheck::Kind::Destination: return "Destination from the server";
    case GateCheck::Kind::Centre: return "Streaming centred on it";
    case GateCheck::Kind::Builds:
        return check.missing || check.settled() ? "Landblocks committed: " + progress : "Landblocks committed";
    case GateCheck::Kind::Uploads: break;
    }
    return check.missing || check.settled() ? "Uploaded to the GPU: " + progress : "Uploaded to the GPU";
}

const GateCheck* Gate::waitsFor() const {
    const auto unmet = std::ranges::find_if_not(checks, &GateCheck::settled);
    return unmet == checks.end() ? nullptr : &*unmet;
}

Gate gateOf(const ClientState& state) {
    using enum GateCheck::Kind;
    Gate gate{{GateCheck{Destination}, GateCheck{Centre}, GateCheck{Builds}, GateCheck{Uploads}}};
    if (!state.teleport || !state.teleport->destination) {
        return gate;
    }
    auto& [destination, centre, builds, uploads] = gate.checks;
    const CellId cell = state.teleport->destination->cell;
    destination.done = 1;
    centre.done = state.window.centre() == cell.landblock() ? 1 : 0;
    countBlocks(state.window, cell, builds, uploads);
    if (state.teleport->reached(Stage::GateOpen)) { // the player may have walked on since
        const bool failuresCount = state.teleport->underWay() || !state.teleport->problem.empty();
        for (GateCheck& check : gate.checks) {
            const int failed = failuresCount ? check.failed : 0;
            check = {check.kind, check.needed - failed, check.needed, std::nullopt, failed};
        }
    }
    return gate;
}

std::string failureAtGate(const ClientState& state) {
    if (gateOf(state)[GateCheck::Kind::Builds].failed == 0) {
        return {};
    }
    const CellId cell = state.teleport->destination->cell;
    for (const LandblockId landblock : streaming::landblocksAround(cell.landblock(), gateRadius(state.window, cell))) {
        if (const streaming::Slot* const slot = state.window.slot(landblock); isLostToFailure(slot)) {
            return fmt::format("{}: {}", landblock, slot->failure);
        }
    }
    return {};
}

std::optional<Diagnosis> diagnose(const ClientState& state) {
    if (!state.teleport) {
        return std::nullopt;
    }
    const Teleport& teleport = *state.teleport;
    if (teleport.placement && !teleport.problem.empty()) {
        const bool lacksRecords = state.world.landblock(teleport.destination->landblock()) != nullptr &&
                                  !state.world.landblock(teleport.destination->landblock())->problems.empty();
        const bool missing = lacksRecords && !teleport.placement->placed();
        return Diagnosis{missing ? Diagnosis::Kind::MissingRecord : kindOfProblem(*teleport.placement),
                         teleport.problem};
    }
    if (teleport.outcome == Teleport::Outcome::Completed) {
        return teleport.outsideData ? std::optional(otherData(state)) : std::nullopt;
    }
    const auto since = [&](Stage stage) { return durationText(state.time - teleport.mark(stage).time); };
    if (!teleport.destination) {
        return Diagnosis{Diagnosis::Kind::NoDestination,
                         fmt::format("No destination came. The server announced the teleport {} ago, but has sent no "
                                     "position for the player since, so there is nowhere to load.",
                                     since(Stage::Announced))};
    }
    if (teleport.reached(Stage::Placed) && (state.observing() || !teleport.underWay())) {
        return awaitedAcknowledgement(state);
    }
    if (!teleport.underWay()) {
        return Diagnosis{Diagnosis::Kind::CutShort,
                         fmt::format("The player left the world before the teleport ended. Its last stage was “{}”.",
                                     teleport.stage())};
    }
    const Gate gate = gateOf(state);
    if (const GateCheck* const check = gate.waitsFor()) {
        return Diagnosis{Diagnosis::Kind::Loading, check->kind == GateCheck::Kind::Centre
                                                       ? "The gate is waiting for streaming to move to the destination."
                                                       : fmt::format("The gate is waiting. {}.", *check)};
    }
    if (const std::string failure = failureAtGate(state); !failure.empty()) {
        return Diagnosis{Diagnosis::Kind::Loading, fmt::format("The gate does not wait for {}.", failure)};
    }
    return Diagnosis{Diagnosis::Kind::Loading, "Nothing is awaited; the player is about to leave portal space."};
}

float portalSpaceCover(const ClientState& state, float fraction) {
    if (!state.inPortalSpace()) {
        return 0;
    }
    if (!state.teleport->reached(Stage::Placed)) {
        return 1;
    }
    const float left = static_cast<float>(Teleport::exitTicks - state.teleport->ticksPlaced) - fraction;
    return std::clamp(2 * left / Teleport::exitTicks, 0.0F, 1.0F);
}

} // namespace ps::client
