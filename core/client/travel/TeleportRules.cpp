#include "core/base/Format.h"
#include "core/client/Client.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/travel/Gate.h"
#include "core/client/travel/SeededFaults.h"
#include "core/client/travel/TravelRules.h"

#include <algorithm>

namespace ps::client {
namespace {

void markStage(Step& step, Stage stage, StageMark::Status status, std::string note) {
    step.state.teleport->marks[static_cast<std::size_t>(stage)] = {status, step.event.number, step.event.applied,
                                                                   std::move(note)};
}

void reachStage(Step& step, Stage stage, std::string note) {
    markStage(step, stage, StageMark::Status::Reached, std::move(note));
    step.effects.emplace_back(effect::StageReached{stage, step.state.teleport->number});
}

void skipStage(Step& step, Stage stage, std::string reason) {
    markStage(step, stage, StageMark::Status::Skipped, std::move(reason));
}

void takeDecision(Step& step) {
    ClientState& state = step.state;
    Teleport& teleport = *state.teleport;
    const CellId destination = teleport.destination->cell;
    const Decision& decision = teleport.decision.emplace(
        underSeededFault(step, decide(state.position().cell, state.window.centre(), destination)));
    reachStage(step, Stage::Decided, decision.reason);
    if (teleport.kind == Teleport::Kind::Server) {
        step.effects.emplace_back(
            effect::TeleportDecided{state.position().cell, destination, decision.crossesLandblock});
    }
    if (decision.movesCentre) {
        if (!state.window.centre()) {
            skipStage(step, Stage::Evicted, "Nothing was loaded.");
        }
        return;
    }
    skipStage(step, Stage::Evicted,
              decision.crossesLandblock ? "Already done for the superseded teleport."
                                        : "Same landblock: it stays loaded.");
    skipStage(step, Stage::Recentred, "The centre is already there.");
    if (gateOf(state)[GateCheck::Kind::Builds].settled()) {
        skipStage(step, Stage::Loading, "Already loaded.");
        skipStage(step, Stage::Committed, "Already committed.");
    }
}

void evictOrigin(Step& step) {
    const LandblockId origin = *step.state.window.centre();
    carryOut(step, step.state.window.evict(origin));
    reachStage(step, Stage::Evicted, fmt::format("Dropped the old origin, {}.", origin));
}

void recentreWindow(Step& step) {
    streaming::Window& window = step.state.window;
    const CellId destination = step.state.teleport->destination->cell;
    carryOut(step, window.recentre(destination));
    step.effects.emplace_back(effect::Recentred{destination.landblock()});
    reachStage(step, Stage::Recentred,
               fmt::format("On {}, generation {}.", destination.landblock(), window.generation()));
}

void requestBlocks(Step& step) {
    const streaming::WindowChanges changes = step.state.window.fill();
    carryOut(step, changes);
    reachStage(step, Stage::Loading,
               changes.requested.empty()
                   ? "Everything is already requested."
                   : fmt::format("Requested {}.", counted(std::ssize(changes.requested), "landblock")));
}

/// Names the record behind a failed placement, if one is.
std::string placementProblem(const ClientState& state, const physics::Placement& placement) {
    if (placement.placed()) {
        return placement.cellMismatch() ? toString(placement) : std::string();
    }
    const CellId cell = placement.asked.cell;
    std::string cause;
    if (const world::LandblockSnapshot* const block = state.world.landblock(cell.landblock())) {
        const auto blamed = std::ranges::find_if(block->problems, [cell](const world::Problem& problem) {
            return problem.cell == cell || problem.record == cell.record();
        });
        if (!block->problems.empty()) {
            cause = (blamed != block->problems.end() ? *blamed : block->problems.front()).message;
        }
    } else if (const streaming::Slot* const slot = state.window.slot(cell.landblock())) {
        cause = slot->failure;
    }
    return fmt::format("{}.{} The player is held in place, and can still teleport or log off.", placement,
                       cause.empty() ? "" : fmt::format(" The cause: {}{}", cause, cause.ends_with('.') ? "" : "."));
}

/// In a capture, a placement says nothing of either side unless the open data is what the client had.
bool blamesData(const ClientState& state, const physics::Placement& placement) {
    if (placement.placed() && !placement.cellMismatch()) {
        return false;
    }
    const world::LandblockSnapshot* const block = state.world.landblock(placement.asked.landblock());
    const bool lacksPlace =
        block == nullptr || (placement.asked.cell.isIndoor() ? block->cells.empty() : !block->terrain);
    return lacksPlace || !state.login.dataDifference.empty();
}

void arrive(Step& step) {
    Teleport& teleport = *step.state.teleport;
    const physics::Placement& placement = teleport.placement.emplace(placePlayer(step, *teleport.destination));
    if (step.observing() && blamesData(step.state, placement)) {
        teleport.outsideData = true;
        reachStage(step, Stage::Placed, "Not tried: the open data does not match the capture here.");
        return;
    }
    teleport.problem = placementProblem(step.state, placement);
    if (!teleport.problem.empty()) {
        step.complain(teleport.problem);
    }
    if (placement.placed()) {
        step.effects.emplace_back(effect::PlayerPlaced{placement.body.position.cell});
    }
    reachStage(step, Stage::Placed, toString(placement));
}

std::string acknowledgementNote(const ClientState& state) {
    const std::string_view handOver = state.teleport->handedOver ? " Another world server has taken over." : "";
    switch (state.login.plan.role) {
    case Role::Player: break;
    case Role::Observer: return fmt::format("The captured client sent LoginComplete.{}", handOver);
    case Role::OneWayObserver:
        return fmt::format("The server unhid the player. What the client sent was not captured.{}", handOver);
    }
    return fmt::format("Sent LoginComplete.{}", handOver);
}

void acknowledge(Step& step) {
    Teleport& teleport = *step.state.teleport;
    teleport.outcome = Teleport::Outcome::Completed;
    if (teleport.kind == Teleport::Kind::Place) {
        reportPosition(step);
        reachStage(step, Stage::Acknowledged, "Told the server the new position.");
        return;
    }
    step.send(net::LoginComplete{});
    // The next tick reports the keys: again if they are still held, and as released if they were let go meanwhile.
    if (!step.state.player.controls.idle()) {
        step.state.player.reportedInput = {};
    }
    step.state.player.reportedPosition = step.state.position();
    reachStage(step, Stage::Acknowledged, acknowledgementNote(step.state));
}

bool mayAcknowledge(const ClientState& state) {
    const Teleport& teleport = *state.teleport;
    if (state.observing()) {
        return teleport.acknowledgementSeen;
    }
    return teleport.kind != Teleport::Kind::Server || teleport.ticksPlaced >= Teleport::exitTicks;
}

} // namespace

std::optional<Stage> dueStage(const ClientState& state) {
    if (!state.inPortalSpace() || !state.teleport->destination) {
        return std::nullopt;
    }
    const Teleport& teleport = *state.teleport;
    const std::optional<Stage> next = teleport.nextStage();
    bool ready = true;
    if (next == Stage::Loading) {
        // An outdoor login requests nothing until the first tick at its centre.
        ready = teleport.kind != Teleport::Kind::Login || teleport.destination->cell.isIndoor() || teleport.ticks > 0;
    } else if (next == Stage::Committed) {
        ready = gateOf(state)[GateCheck::Kind::Builds].settled();
    } else if (next == Stage::GateOpen) {
        ready = gateOf(state).waitsFor() == nullptr;
    } else if (next == Stage::Acknowledged) {
        ready = mayAcknowledge(state);
    }
    return ready ? next : std::nullopt;
}

void beginTeleport(Step& step, Teleport::Kind kind, net::Sequence sequence, std::string note) {
    ClientState& state = step.state;
    holdCapturedPosition(step);
    const int number = state.teleport ? state.teleport->number + 1 : 1;
    if (state.teleport) {
        if (state.teleport->underWay()) {
            state.teleport->outcome = Teleport::Outcome::Overtaken;
        }
        auto& earlier = state.earlierTeleports.edit();
        if (earlier.size() == ClientState::teleportsKept) {
            earlier.pop_front();
        }
        earlier.push_back(std::make_shared<const Teleport>(std::move(*state.teleport)));
    }
    state.teleport = Teleport{.number = number,
                              .kind = kind,
                              .sequence = sequence,
                              .announcedAt = step.event.arrived,
                              .source = state.position()};
    state.player.leg.reset();
    state.player.jumpCharge.reset();
    state.player.jumpPower.reset();
    reachStage(step, Stage::Announced, std::move(note));
}

void receiveDestination(Step& step, const Position& destination) {
    Teleport& teleport = *step.state.teleport;
    teleport.destination = destination;
    if (teleport.kind == Teleport::Kind::Login) {
        teleport.ticks = 0;
    }
    reachStage(step, Stage::DestinationReceived, toString(destination));
}

void takeStage(Step& step, Stage stage) {
    if (dueStage(step.state) != stage) {
        return;
    }
    switch (stage) {
    case Stage::Announced:
    case Stage::DestinationReceived: break; // messages bring these
    case Stage::Decided: takeDecision(step); break;
    case Stage::Evicted: evictOrigin(step); break;
    case Stage::Recentred: recentreWindow(step); break;
    case Stage::Loading: requestBlocks(step); break;
    case Stage::Committed: reachStage(step, stage, toString(gateOf(step.state)[GateCheck::Kind::Builds]) + "."); break;
    case Stage::GateOpen: reachStage(step, stage, "Nothing more is awaited."); break;
    case Stage::Placed: arrive(step); break;
    case Stage::Acknowledged: acknowledge(step); break;
    }
}

void abandonTeleport(Step& step) {
    if (step.state.inPortalSpace()) {
        step.state.teleport->outcome = Teleport::Outcome::Abandoned;
    }
}

physics::Placement placePlayer(Step& step, const Position& position) {
    Object& avatar = *step.avatar();
    const physics::Placement placement = physics::place(position, avatar.shape, step.state.world);
    avatar.body = placement.body;
    avatar.previous = avatar.position();
    avatar.lag = Vec3(0);
    avatar.order.reset();
    avatar.sticking.reset();
    step.state.player.stranded = !placement.placed();
    step.state.player.lastTick = {};
    if (step.observing()) {
        step.state.player.reportedPosition = avatar.position();
    }
    return placement;
}

void rescuePlayer(Step& step) {
    const physics::Placement placement = placePlayer(step, step.state.position());
    if (placement.placed()) {
        step.effects.emplace_back(effect::PlayerPlaced{placement.body.position.cell});
        step.state.teleport->placement = placement;
        step.state.teleport->problem = placementProblem(step.state, placement);
    }
}

} // namespace ps::client
