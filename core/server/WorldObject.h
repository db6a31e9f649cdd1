#pragma once

#include "core/server/Population.h"

namespace ps::server {

/// An object as the local server holds it.
struct WorldObject {
    const ObjectDefinition* definition = nullptr; ///< The population owns it.
    net::CreateObject description;                ///< Kept up to date, so that it can be sent to whoever comes near.
    int health = 0;
    Position home;       ///< Where it comes back.
    bool present = true; ///< False for a character who is logged off, and for a slain creature.
    std::uint16_t actions = 0;

    static WorldObject from(const ObjectDefinition& kind, ObjectId id, const Position& position);

    ObjectId id() const { return description.object; }
    const std::string& name() const { return description.game.name; }
    bool has(std::uint32_t objectFlag) const { return (description.game.flags & objectFlag) != 0; }
    bool inWorld() const { return present && description.physics.position; }
    const Position& position() const { return *description.physics.position; }
    net::ObjectSequences& sequences() { return description.physics.sequences; }

    /// Who wields or carries it.
    ObjectId holder() const {
        return description.game.wielder.value_or(description.game.container.value_or(ObjectId()));
    }

    /// Metres between the two origins; infinite unless both are in the world.
    float distanceTo(const WorldObject& other) const;
};

} // namespace ps::server
