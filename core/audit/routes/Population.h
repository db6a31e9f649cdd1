#pragma once

#include "core/audit/routes/Walker.h"
#include "core/base/Location.h"

namespace ps::content {
struct Content;
}

namespace ps::world {
class Assets;
}

namespace ps::audit::routes {

/// An instance that may take a player away: a portal, something whose emote teleports, or one of an unknown class.
struct Exit {
    Position position;
    std::vector<Position> destinations;
};

/// What a server's content means for a body in one landblock.
struct Population {
    std::vector<Fixture> fixtures; ///< Without doors, which open, and creatures, which move or die.
    std::vector<Exit> exits;
    bool known = false; ///< The content has instances there.
};

Population populationOf(const world::Assets& assets, const content::Content& content, LandblockId block);

/// Where portals and emotes set players down.
std::vector<Location> arrivalsOf(const content::Content& content);

} // namespace ps::audit::routes
