#pragma once

#include "core/base/Position.h"

#include <string>

// Recalls other than to the lifestone, and portal storms.

namespace ps::net {

// To the server.

struct RecallToMarketplace {};
struct RecallToHouse {};
struct RecallToMansion {};
struct RecallToHometown {};
struct RecallToPkArena {};
struct RecallToPkLiteArena {};

/// A click on the map by a privileged player.
struct AdvocateTeleport {
    std::string target;
    Position position;
};

// To the client.

struct PortalStormBrewing {
    float extent = 0;
};

struct PortalStormImminent {
    float extent = 0;
};

struct PortalStormStruck {};
struct PortalStormSubsided {};

} // namespace ps::net
