#pragma once

#include "core/client/Command.h"
#include "core/client/travel/Teleport.h"
#include "core/streaming/Job.h"

// The two bugs that the rules of travel are built to prevent, for showing what they look like. Each has one way into
// the right path, and does nothing there until a command has switched it on.

namespace ps::client {

class Features;
struct ClientState;
struct Step;

namespace command {

/// A command, so that stepping back and a recording go wrong in the same way.
struct SeedFaults {
    static constexpr CommandKind kind =
        CommandKind("travel.seed-faults", Private::Nothing).with(&CommandKind::anyTime).with(&CommandKind::silent);

    bool landblockFromXyz = false;
    bool sharedBuildList = false;

    std::string describe() const;
    bool operator==(const SeedFaults&) const = default;
};

void layout(Archive& io, SeedFaults& faults);

} // namespace command

// SeededFaults.cpp
void addSeededFaults(Features& features);

// LandblockFromXyz.cpp
void switchLandblockFromXyz(Step& step, bool on);
void followLandblockFromXyz(Step& step);

/// The block that a position seems to be in if its coordinates are floored. Wrong for much of any dungeon.
LandblockId landblockByCoordinates(const Position& position);

/// The decision as it is, unless the fault is on.
Decision underSeededFault(Step& step, Decision decision);

// SharedBuildList.cpp
void switchSharedBuildList(Step& step, bool on);
void followSharedBuildList(Step& step);

/// The build as it is, unless the fault is on and another job has emptied its list.
streaming::Build underSeededFault(Step& step, streaming::Build build);

/// For a state whose world was put together again from whole snapshots.
void restoreLeftovers(ClientState& state);

} // namespace ps::client
