#pragma once

#include "core/net/link/Listener.h"
#include "core/server/WorldObject.h"

#include <set>

namespace ps::server {

/// A character who is in the world, and the client that plays it.
struct Player {
    net::SessionId session;
    WorldObject& character; ///< Characters are never erased.
    std::set<ObjectId> inSight;
    Position cameFrom = {}; ///< Where it was before its latest report.
    std::uint32_t eventSequence = 0;
    std::uint8_t updateSequence = 0;
    FeatureState state; ///< Lost at log-off, which the character's is not.

    ObjectId id() const { return character.id(); }
    bool inPortalSpace() const { return (character.description.physics.state & net::physics_state::hidden) != 0; }
    bool canAct() const { return !inPortalSpace() && character.health > 0; }
};

} // namespace ps::server
