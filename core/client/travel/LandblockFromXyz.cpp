#include "core/client/travel/SeededFaults.h"
#include "core/client/travel/TravelRules.h"

#include <algorithm>
#include <cmath>

// A teleport within a dungeon is taken for a crossing, so the dungeon is evicted. The centre has not moved, so nothing
// loads it again, and the player arrives where there is no floor.

namespace ps::client {
namespace {

struct XyzFault {
    static constexpr bool outlivesLogOff = true;

    bool on = false;
    int misjudged = 0;               ///< The teleport that evicts its own destination; zero for none.
    std::optional<LandblockId> lost; ///< That destination, once it should have been requested again.
};

std::string describe(const XyzFault& fault) {
    return fmt::format("landblock from xyz {}, teleport {}, lost {}", fault.on, fault.misjudged,
                       fault.lost.has_value());
}

bool hasJustReached(const Step& step, Stage stage) {
    const Teleport& teleport = *step.state.teleport;
    return teleport.reached(stage) && teleport.mark(stage).event == step.event.number;
}

void withdrawRequest(Step& step) {
    Teleport& teleport = *step.state.teleport;
    const LandblockId landblock = teleport.destination->landblock();
    const streaming::Slot* const slot = step.state.window.slot(landblock);
    if (slot == nullptr || !slot->pending) {
        return;
    }
    const streaming::Job job = *slot->pending;
    std::erase_if(step.effects, [&job](const Effect& news) {
        const auto* const request = std::get_if<effect::Request>(&news);
        return request != nullptr && request->job == job;
    });
    step.state.window.accept({.job = job, .failure = "the fault landblock-from-xyz evicted it for good"});
    step.state.edit<XyzFault>().lost = landblock;
    teleport.marks[static_cast<std::size_t>(Stage::Loading)].note =
        fmt::format("The centre did not move, so nothing asks for {} again.", landblock);
    teleport.marks[static_cast<std::size_t>(Stage::Committed)] = {StageMark::Status::Skipped, step.event.number,
                                                                  step.event.applied, "No build is awaited."};
}

/// The right rules would hold the player in place.
void letGoOfPlayer(Step& step, LandblockId lost) {
    step.state.player.stranded = false;
    step.state.teleport->problem =
        fmt::format("There is no floor. The fault landblock-from-xyz took this teleport for a crossing and evicted {}, "
                    "the very landblock that it leads to.",
                    lost);
    std::erase_if(step.effects, [](const Effect& news) { return std::holds_alternative<effect::Problem>(news); });
    step.complain(step.state.teleport->problem);
}

/// Physics does not move a body whose cell is not loaded.
void fallFreely(physics::Body& body, float startHeight) {
    constexpr float fastestFall = 50; // metres a second
    constexpr float deepestFall = 1000;
    const bool falling = body.position.frame.origin.z > startHeight - deepestFall;
    const float speed = std::min(physics::gravity * physics::tickSeconds - body.velocity.z, fastestFall);
    body.velocity = Vec3(0, 0, falling ? -speed : 0.0F);
    body.position.frame.origin += body.velocity * physics::tickSeconds;
    body.waitingFor = {};
}

/// Leaves the right rules a player whom they will set down once the landblock is back.
void endMisjudgedTeleport(Step& step) {
    ClientState& state = step.state;
    const XyzFault fault = std::exchange(state.edit<XyzFault>(), {.on = state.slice<XyzFault>().on});
    if (!fault.lost || state.login.phase != Login::Phase::InWorld) {
        return;
    }
    if (const streaming::Slot* const slot = state.window.slot(*fault.lost); slot != nullptr && !slot->pending) {
        carryOut(step, state.window.reload(*fault.lost));
    }
    if (state.teleport->number == fault.misjudged && state.teleport->placement && step.avatar() != nullptr) {
        placePlayer(step, *state.teleport->destination);
    }
}

bool isBeingReloaded(const ClientState& state, LandblockId landblock) {
    const streaming::Slot* const slot = state.window.slot(landblock);
    return slot != nullptr && slot->pending;
}

} // namespace

LandblockId landblockByCoordinates(const Position& position) {
    const auto floored = [](int block, float metres) {
        const float seeming = static_cast<float>(block) + std::floor(metres / landblockSide);
        return static_cast<std::uint8_t>(std::fmin(std::fmax(seeming, 0.0F), float{LandblockId::perSide - 1}));
    };
    const LandblockId own = position.landblock();
    return {floored(own.x(), position.frame.origin.x), floored(own.y(), position.frame.origin.y)};
}

Decision underSeededFault(Step& step, Decision decision) {
    const ClientState& state = step.state;
    const Position player = state.position();
    if (!state.slice<XyzFault>().on || state.teleport->kind != Teleport::Kind::Server || !player.cell) {
        return decision;
    }
    const LandblockId source = landblockByCoordinates(player);
    if (source == decision.source) {
        return decision;
    }
    const bool stays = !decision.crossesLandblock && !decision.movesCentre;
    decision.source = source;
    decision.crossesLandblock = source != decision.destination;
    decision.reason = fmt::format("By the fault, X = {:.1f} and Y = {:.1f} floor to {}, and the destination is in {}.",
                                  player.frame.origin.x, player.frame.origin.y, source, decision.destination);
    if (stays) {
        decision.movesCentre = true;
        step.state.edit<XyzFault>().misjudged = state.teleport->number;
    }
    return decision;
}

void switchLandblockFromXyz(Step& step, bool on) {
    step.state.edit<XyzFault>().on = on;
}

void followLandblockFromXyz(Step& step) {
    const ClientState& state = step.state;
    const XyzFault fault = state.slice<XyzFault>();
    if (fault.misjudged == 0) {
        return;
    }
    const bool goesOn = fault.on && state.login.phase == Login::Phase::InWorld && step.avatar() != nullptr &&
                        state.teleport && state.teleport->number == fault.misjudged;
    if (!goesOn || (fault.lost && isBeingReloaded(state, *fault.lost))) {
        endMisjudgedTeleport(step);
    } else if (hasJustReached(step, Stage::Loading)) {
        withdrawRequest(step);
    } else if (fault.lost && hasJustReached(step, Stage::Placed)) {
        letGoOfPlayer(step, *fault.lost);
    } else if (fault.lost && state.playing() && step.event.as<event::Tick>() != nullptr) {
        fallFreely(step.avatar()->body, state.teleport->destination->frame.origin.z);
    }
}

} // namespace ps::client
