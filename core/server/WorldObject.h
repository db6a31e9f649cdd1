#pragma once

#include "core/server/FeatureState.h"
#include "core/server/Population.h"

namespace ps::server {

/// An object as the local server holds it.
struct WorldObject {
    const ObjectDefinition* definition = nullptr; ///< The population owns it.

    /// Kept up to date, so that it can be sent to whoever comes near. Only ObjectStore changes its cell and holder.
    net::CreateObject description;

    int health = 0;
    int fullHealth = 0;   ///< The definition's, or what a character's sheet gives.
    Position home;        ///< Where it comes back.
    ObjectId parent = {}; ///< What is set off when it is.
    bool present = true;  ///< False for a character who is logged off, and for a slain creature.
    std::uint16_t actionSequence = 0;
    std::uint8_t updateSequence = 0;
    FeatureState state;

    ObjectId id() const { return description.object; }
    const std::string& name() const { return description.game.name; }
    int maxHealth() const { return fullHealth; }
    bool has(std::uint32_t objectFlag) const { return (description.game.flags & objectFlag) != 0; }
    bool inWorld() const { return present && description.physics.position; }
    net::ObjectSequences& sequences() { return description.physics.sequences; }
    net::Movement movement() const { return description.physics.movement.value_or(net::Movement()); }

    /// How many are in the stack.
    int count() const { return description.game.stackSize.value_or(1); }

    /// Also sets its value and burden. Nothing happens to what does not stack.
    void setCount(int number);

    /// Null if its definition has none.
    template <class Trait>
    const Trait* trait() const {
        return definition->traits.find<Trait>();
    }

    /// It must have no holder.
    const Position& position() const;

    /// Who wields or carries it.
    ObjectId holder() const {
        return description.game.wielder.value_or(description.game.container.value_or(ObjectId()));
    }

    /// Metres between the two origins; infinite unless both are in the world.
    float distanceTo(const WorldObject& other) const;
};

} // namespace ps::server
