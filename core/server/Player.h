#pragma once

#include "core/net/link/Listener.h"
#include "core/server/WorldObject.h"

#include <set>

namespace ps::server {

/// A character who is in the world, and the client that plays it.
struct Player {
    net::SessionId session;
    WorldObject& character; ///< Characters are never erased.
    std::string account;    ///< As the character list spells it.
    std::set<ObjectId> inSight;
    ObjectId viewing = {};  ///< The chest or corpse that it has open.
    Position cameFrom = {}; ///< Where it was before its latest report.
    std::uint32_t eventSequence = 0;
    std::uint8_t updateSequence = 0;
    FeatureState state; ///< Lost at log-off, which the character's is not.

    ObjectId id() const { return character.id(); }
    bool inPortalSpace() const { return (character.description.physics.state & net::physics_state::hidden) != 0; }
    bool canAct() const { return !inPortalSpace() && character.health > 0; }
};

} // namespace ps::server
