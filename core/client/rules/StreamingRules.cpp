#include "core/client/rules/Rules.h"

namespace ps::client {
namespace {

void failBuild(Step& step, const streaming::Job& job, const std::string& failure) {
    step.state.window.accept({.job = job, .failure = failure});
    step.effects.emplace_back(effect::Discarded{job, failure});
    step.complain(
        fmt::format("Landblock {0} could not be built: {1}. `reload {0}` tries again.", job.landblock, failure));
}

} // namespace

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
    state.world.commit(job.landblock, build.snapshot);
    step.effects.emplace_back(effect::Committed{job, static_cast<int>(build.snapshot->cells.size())});
    carryOut(step, state.window.accept(build));

    if (state.player.stranded && state.playing() && state.position().landblock() == job.landblock) {
        rescuePlayer(step);
    }
}

} // namespace ps::client
