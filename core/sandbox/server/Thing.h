#pragma once

#include "core/net/messages/Objects.h"

namespace ps::sandbox {

/// An object as the local server holds it.
struct Thing {
    net::CreateObject told; ///< Kept up to date, so that it can be sent to whoever comes near.
    int health = 0;
    int maxHealth = 0;
    int damage = 0; ///< The most that it does, as a weapon or as a fighter.
    std::string lore;
    Position home;        ///< Where it comes back.
    Position destination; ///< Of a portal.
    float wanderRange = 0;
    bool present = true; ///< False for a character who is logged off, and for a slain creature.
    std::uint16_t actions = 0;

    ObjectId id() const { return told.object; }
    const std::string& name() const { return told.game.name; }
    bool has(std::uint32_t objectFlag) const { return (told.game.flags & objectFlag) != 0; }
    bool inWorld() const { return present && told.physics.position; }
    const Position& position() const { return *told.physics.position; }
    net::ObjectSequences& sequences() { return told.physics.sequences; }

    /// Who wields or carries it.
    ObjectId holder() const { return told.game.wielder.value_or(told.game.container.value_or(ObjectId())); }

    /// Metres between the two origins; infinite unless both are in the world.
    float distanceTo(const Thing& other) const;
};

Thing makeCharacter(ObjectId id, const std::string& name, const Position& position);
Thing makePotion(ObjectId id, const Position& position);

/// The doors, portals, creatures and items of the demo world.
std::vector<Thing> makeDemoThings();

} // namespace ps::sandbox
