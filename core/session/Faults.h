#pragma once

#include "core/net/link/LinkTypes.h"

namespace ps::session {

/// Mischief on purpose, between the sources and the event queue. It holds until it is cleared.
struct Faults {
    int buildDelayTicks = 0;
    bool reorderBuilds = false;       ///< Those outstanding together arrive last first.
    bool duplicateBuilds = false;     ///< Each arrives twice.
    bool failNextBuild = false;       ///< Clears itself.
    bool withholdDestination = false; ///< The player's positions are held back after PlayerTeleport, until cleared.
    net::LinkFaults link;             ///< Only where there is a wire.

    // These two are bugs in the client's own rules, and reach it as a command.
    bool landblockFromXyz = false; ///< A teleport's source landblock comes from its coordinates.
    bool sharedBuildList = false;  ///< Two jobs for a landblock share one pending list.

    bool changesRules() const { return landblockFromXyz || sharedBuildList; }
    bool any() const { return *this != Faults(); }
    bool operator==(const Faults&) const = default;
};

/// "builds delayed by 30 ticks, 20% packet loss", or "none".
std::string toString(const Faults& faults);

/// From `time` on, these faults were on.
struct FaultChange {
    net::Time time{};
    std::string faults; ///< In words, so that any release can show them. Empty for none.

    bool operator==(const FaultChange&) const = default;
};

} // namespace ps::session
