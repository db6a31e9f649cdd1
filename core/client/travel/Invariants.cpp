#include "core/base/Format.h"
#include "core/client/travel/Gate.h"
#include "core/client/travel/TravelRules.h"

namespace ps::client {
namespace {

// Each gives what is wrong, or nothing.

std::string playersCellIsLoaded(const ClientState& state) {
    if (!state.playing() || state.player.stranded || state.observing()) {
        return {};
    }
    const CellId cell = state.position().cell;
    const bool loaded = cell.isIndoor() ? state.world.cell(cell) != nullptr : state.world.isFull(cell.landblock());
    return loaded ? std::string() : fmt::format("the player is in {}, which is not loaded", cell);
}

std::string pendingCellIsTheOneReceived(const ClientState& state) {
    const bool pending = state.inPortalSpace() && state.teleport->destination && !state.teleport->placement &&
                         state.teleport->kind != Teleport::Kind::Place;
    if (!pending || state.teleport->destination->cell == state.player.serverCell) {
        return {};
    }
    return fmt::format("the pending cell is {}, but the server sent {}", state.teleport->destination->cell,
                       state.player.serverCell);
}

std::string faultInNews(const ClientState& state, const Effect& news) {
    if (const auto* const trip = std::get_if<effect::TeleportDecided>(&news); trip != nullptr && trip->source) {
        const bool crosses = trip->source.landblock() != trip->destination.landblock();
        return crosses == trip->crossesLandblock
                   ? std::string()
                   : fmt::format("the teleport from {} to {} {} its landblock, but was decided otherwise", trip->source,
                                 trip->destination, crosses ? "leaves" : "stays in");
    }
    if (const auto* const reached = std::get_if<effect::StageReached>(&news)) {
        const bool opens = reached->stage == Stage::GateOpen && !state.observing();
        const std::string failure = opens ? failureAtGate(state) : std::string();
        return failure.empty() ? failure : "the gate opened without " + failure;
    }
    const auto* const commit = std::get_if<effect::Committed>(&news);
    const auto* const snapshot = commit != nullptr ? state.world.landblock(commit->job.landblock) : nullptr;
    return snapshot != nullptr ? faultInSnapshot(commit->job, *snapshot) : std::string();
}

void checkNews(Step& step) {
    for (std::size_t index = 0, count = step.effects.size(); index < count; ++index) {
        if (std::string fault = faultInNews(step.state, step.effects[index]); !fault.empty()) {
            step.effects.emplace_back(effect::Violation{std::move(fault)});
        }
    }
}

void checkInvariants(Step& step) {
    std::uint32_t broken = 0;
    std::uint32_t bit = 1;
    for (const auto invariant : {playersCellIsLoaded, pendingCellIsTheOneReceived}) {
        if (std::string fault = invariant(step.state); !fault.empty()) {
            broken |= bit;
            if ((step.state.brokenInvariants & bit) == 0) {
                step.effects.emplace_back(effect::Violation{std::move(fault)});
            }
        }
        bit <<= 1;
    }
    step.state.brokenInvariants = broken;
}

} // namespace

void addInvariants(Features& features) {
    features.afterEachEvent.push_back(checkNews);
    features.afterEachEvent.push_back(checkInvariants);
}

std::string faultInSnapshot(const streaming::Job& job, const world::LandblockSnapshot& snapshot) {
    if (snapshot.id != job.landblock) {
        return fmt::format("the build for {} is a snapshot of {}", job.landblock, snapshot.id);
    }
    for (const world::EnvCell& cell : snapshot.cells) {
        if (cell.id.landblock() != job.landblock) {
            return fmt::format("the snapshot of {} holds the foreign cell {}", job.landblock, cell.id);
        }
    }
    const auto cells = static_cast<int>(snapshot.cells.size());
    if (job.detail == world::Detail::Full && cells < snapshot.declaredCells && snapshot.problems.empty()) {
        return fmt::format("the snapshot of {} has {} of its {}", job.landblock, withThousands(cells),
                           counted(snapshot.declaredCells, "cell"));
    }
    return {};
}

} // namespace ps::client
