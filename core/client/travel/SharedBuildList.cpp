#include "core/client/travel/SeededFaults.h"
#include "core/client/travel/TravelRules.h"

#include <algorithm>
#include <map>

// Two jobs for one landblock append to one pending list. The first takes all that is on it, and the second replaces
// the landblock with the few cells that it added after that.

namespace ps::client {
namespace {

struct SharedLists {
    static constexpr bool outlivesLogOff = true;

    struct List {
        streaming::JobId first = 0;
        streaming::JobId second = 0;
    };

    struct Leftover {
        streaming::Job job;
        world::SnapshotPtr snapshot;
    };

    bool on = false;
    std::map<LandblockId, List> lists;
    std::map<LandblockId, Leftover> leftovers; ///< Those that are committed.
};

std::string describe(const SharedLists& shared) {
    std::string text = fmt::format("shared build list {}, {} left over", shared.on, shared.leftovers.size());
    for (const auto& [landblock, list] : shared.lists) {
        text += fmt::format(", {} for jobs {} and {}", landblock, list.first, list.second);
    }
    return text;
}

world::SnapshotPtr lastFewCellsOf(const world::LandblockSnapshot& whole) {
    constexpr std::ptrdiff_t mostLeftOver = 11;
    auto rest = std::make_shared<world::LandblockSnapshot>(whole);
    const auto kept = std::min(mostLeftOver, std::ssize(whole.cells) / 2);
    rest->cells = std::vector<world::EnvCell>(whole.cells.end() - kept, whole.cells.end());
    std::vector<Box> boxes;
    std::ranges::transform(rest->cells, std::back_inserter(boxes), &world::EnvCell::bounds);
    rest->cellTree = world::BoxTree(boxes);
    rest->problems.clear(); // they would excuse the missing cells
    return rest;
}

void joinList(SharedLists& shared, const streaming::Job& job) {
    if (job.detail != world::Detail::Full) {
        shared.lists.erase(job.landblock);
    } else if (SharedLists::List& list = shared.lists[job.landblock]; list.first != 0 && list.second == 0) {
        list.second = job.id;
    } else {
        list = {.first = job.id};
    }
}

bool isCommitted(const ClientState& state, const streaming::Job& job) {
    const streaming::Slot* const slot = state.window.slot(job.landblock);
    return slot != nullptr && slot->committed && slot->committed->job == job;
}

} // namespace

void switchSharedBuildList(Step& step, bool on) {
    auto& shared = step.state.edit<SharedLists>();
    shared.on = on;
    if (on) {
        return;
    }
    shared.lists.clear();
    for (const auto& [landblock, leftover] : shared.leftovers) {
        if (isCommitted(step.state, leftover.job)) {
            carryOut(step, step.state.window.reload(landblock));
        }
    }
}

void followSharedBuildList(Step& step) {
    if (step.effects.empty() || !step.state.slice<SharedLists>().on) {
        return;
    }
    for (const Effect& news : step.effects) {
        if (const auto* const request = std::get_if<effect::Request>(&news)) {
            joinList(step.state.edit<SharedLists>(), request->job);
        } else if (const auto* const eviction = std::get_if<effect::Evicted>(&news)) {
            step.state.edit<SharedLists>().lists.erase(eviction->landblock);
        }
    }
}

streaming::Build underSeededFault(Step& step, streaming::Build build) {
    const LandblockId landblock = build.job.landblock;
    const auto& shared = step.state.slice<SharedLists>();
    const auto list = shared.lists.find(landblock);
    if (list != shared.lists.end() && list->second.second == build.job.id && !build.snapshot->cells.empty()) {
        build.snapshot = lastFewCellsOf(*build.snapshot);
        step.state.edit<SharedLists>().leftovers[landblock] = {build.job, build.snapshot};
    } else if (shared.leftovers.contains(landblock)) {
        step.state.edit<SharedLists>().leftovers.erase(landblock);
    }
    return build;
}

void restoreLeftovers(ClientState& state) {
    for (const auto& [landblock, leftover] : state.slice<SharedLists>().leftovers) {
        if (isCommitted(state, leftover.job)) {
            state.world.commit(landblock, leftover.snapshot);
        }
    }
}

} // namespace ps::client
