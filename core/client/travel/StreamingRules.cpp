#include "core/client/travel/SeededFaults.h"
#include "core/client/travel/TravelCommands.h"
#include "core/client/travel/TravelRules.h"

namespace ps::client {
namespace {

void failBuild(Step& step, const streaming::Job& job, const std::string& failure) {
    step.state.window.accept({.job = job, .failure = failure});
    step.effects.emplace_back(effect::Discarded{job, failure});
    step.complain(
        fmt::format("Landblock {0} could not be built: {1}. `reload {0}` tries again.", job.landblock, failure));
}

void followPlayer(Step& step) {
    if (step.state.playing()) {
        carryOut(step, step.state.window.follow(step.state.position().cell));
    }
}

Outcome setViewDistance(Step& step, const command::SetViewDistance& view) {
    carryOut(step, step.state.window.resize(view.distance));
    return Outcome::done();
}

Outcome reload(Step& step, const command::Reload& request) {
    if (step.state.window.slot(request.landblock) == nullptr) {
        return Outcome::refused(fmt::format("{} is not in the streaming window.", request.landblock));
    }
    carryOut(step, step.state.window.reload(request.landblock));
    return Outcome::done();
}

CommandMaker readReload(const Arguments& arguments) {
    arguments.expectCount(0, 1);
    const auto named = arguments.count() == 0 ? std::nullopt : std::optional(parseLandblockId(arguments.text()));
    return [named](const ClientState& state, const world::Assets&) {
        return command::Reload{named.value_or(state.position().landblock())};
    };
}

CommandMaker readDistance(const Arguments& arguments) {
    arguments.expectCount(2, 2);
    const int nearRadius = arguments.whole(0, "NEAR", 1, streaming::ViewDistance::farthest);
    const int farRadius = arguments.whole(1, "FAR", nearRadius, streaming::ViewDistance::farthest);
    return [nearRadius, farRadius](const ClientState&, const world::Assets&) {
        return command::SetViewDistance{{nearRadius, farRadius}};
    };
}

std::string describeWindow(const ClientState& state) {
    std::string text =
        fmt::format("generation {}, {} committed\n", state.window.generation(), state.world.landblocks().size());
    for (const auto& [landblock, slot] : state.window.blocks()) {
        const world::LandblockSnapshot* const snapshot = state.world.landblock(landblock);
        text +=
            fmt::format("{} {}, job {} with {}\n", landblock, slot.state(), slot.committed ? slot.committed->job.id : 0,
                        snapshot != nullptr ? static_cast<int>(snapshot->instances()) : -1);
    }
    return text;
}

} // namespace

void addStreaming(Features& features) {
    features.tickRules.push_back(followPlayer);
    features.onCommand(setViewDistance, reload);
    features.words.push_back({{"reload", "[LANDBLOCK]", "Build a landblock again"}, readReload});
    features.words.push_back({{"distance", "NEAR FAR", "Set the streaming radii, in landblocks"}, readDistance});
    features.descriptions.push_back(describeWindow);
}

void carryOut(Step& step, const streaming::WindowChanges& changes) {
    for (const streaming::Job& job : changes.cancelled) {
        step.effects.emplace_back(effect::Cancel{job});
    }
    for (const LandblockId landblock : changes.evicted) {
        step.state.world.evict(landblock);
        step.effects.emplace_back(effect::Evicted{landblock});
    }
    for (const streaming::Job& job : changes.requested) {
        step.effects.emplace_back(effect::Request{job});
    }
}

void commitBuild(Step& step, const streaming::Build& build) {
    ClientState& state = step.state;
    const streaming::Job& job = build.job;
    if (const auto verdict = state.window.judge(job); verdict != streaming::Window::Verdict::Wanted) {
        step.effects.emplace_back(effect::Discarded{job, std::string(toString(verdict))});
        return;
    }
    if (!build.snapshot || !build.failure.empty()) {
        failBuild(step, job, build.failure.empty() ? "the build is empty" : build.failure);
        return;
    }
    if (const std::string fault = faultInSnapshot(job, *build.snapshot); !fault.empty()) {
        step.effects.emplace_back(effect::Violation{fault});
        failBuild(step, job, fault);
        return;
    }
    const streaming::Build accepted = underSeededFault(step, build);
    state.world.commit(job.landblock, accepted.snapshot);
    step.effects.emplace_back(effect::Committed{job, static_cast<int>(accepted.snapshot->cells.size())});
    carryOut(step, state.window.accept(accepted));

    if (state.player.stranded && state.playing() && state.position().landblock() == job.landblock) {
        rescuePlayer(step);
    }
}

} // namespace ps::client
