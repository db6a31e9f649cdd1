#pragma once

#include "core/world/Landblock.h"

#include <chrono>

namespace ps::streaming {

/// Counts requests from 1, so that the lower of two was asked for first.
using JobId = std::uint32_t;

/// Advances whenever a teleport moves the window, which makes all earlier jobs stale.
using Generation = std::uint32_t;

/// A request to build one landblock.
struct Job {
    JobId id = 0;
    Generation generation = 0;
    LandblockId landblock;
    world::Detail detail = world::Detail::Full;

    bool operator==(const Job&) const = default;
};

/// What a worker made of a job.
struct Build {
    Job job;
    world::SnapshotPtr snapshot; ///< Null if it failed, and in the journal, which does not keep snapshots alive.
    std::string failure;         ///< Empty unless it failed.
    int worker = 0;
    std::chrono::microseconds waited{}; ///< From the request until the worker began.
    std::chrono::microseconds took{};
};

} // namespace ps::streaming
