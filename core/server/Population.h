#pragma once

#include "core/net/messages/Objects.h"
#include "core/server/Traits.h"

#include <algorithm>
#include <map>
#include <span>
#include <unordered_map>

namespace ps::server {

/// Names a definition within one Population.
using DefinitionId = Id<struct DefinitionIdTag>;

/// So many of a kind: in stacks if it stacks, and else one by one.
struct ItemCount {
    DefinitionId kind;
    int count = 1;
};

/// A kind of object: what the game calls a weenie.
struct ObjectDefinition {
    net::GameDescription game;
    net::PhysicsDescription physics; ///< Its position is the instance's.
    net::Appearance appearance;
    std::string lore; ///< What examining it tells.
    int maxHealth = 0;
    int damage = 0; ///< The most that it does, as a weapon or as a fighter.

    // Of a creature.
    float walkSpeed = 0;            ///< Metres a second. Without one it stays where it is.
    float wanderRange = 0;          ///< Metres from its home.
    std::vector<DefinitionId> loot; ///< Left where it is slain.

    // Of what can be wielded.
    std::uint32_t holdingLocation = 0; ///< In the wielder's Setup.
    std::uint32_t heldPlacement = 0;   ///< In its own.

    // Of food.
    int healing = 0;
    std::string useMessage;

    std::optional<Position> destination; ///< Of a portal, or of whatever else teleports its user.
    int resetTicks = 0;                  ///< After which a door is as it began. Zero for never.
    bool setOffByTouch = false;          ///< As if it were used.
    bool serverOnly = false;             ///< Players are never told of it.
    std::string caveat;                  ///< Said to its user: what a real server would do differently.

    Traits traits;

    int mostInStack() const { return std::max<int>(game.maxStackSize.value_or(1), 1); }

    /// Packs, and what takes a pack's place, are counted and numbered apart from other items.
    bool takesPackSlot() const { return game.itemCapacity || (game.flags & net::object_flag::requiresPackSlot) != 0; }

    /// How clients are told of a fresh one.
    net::CreateObject describe(ObjectId id, const Position& position) const;
};

/// An object that is in the world from the start.
struct Instance {
    ObjectId id;
    DefinitionId definition;
    Position position;
    ObjectId parent = {}; ///< What is set off when it is.
};

/// What a new character is made from.
struct CharacterTemplate {
    ObjectDefinition body; ///< The data's CharGen table, if it has one, dresses it.

    // For a character that is made with no choices, as an account's first is.
    std::uint32_t attribute = 60;             ///< Each of the six.
    std::uint32_t runSkill = 100;             ///< And Jump. At least `attribute`.
    std::vector<std::uint32_t> trainedSkills; ///< Besides those two.
    int skillCredits = 0;

    // For every character.
    std::vector<ItemCount> items;
    std::vector<std::uint32_t> spells;
};

/// The game's human, with no name.
CharacterTemplate humanCharacter();

/// What the local server puts in a world. It is filled, and then shared and never changed.
class Population {
public:
    // Three ranges of ids, as in the game: characters, instances, and what is made during play.
    static constexpr ObjectId firstCharacterId{0x50000001};
    static constexpr ObjectId firstInstanceId{0x70000000};
    static constexpr ObjectId firstDynamicId{0x80000001};
    static constexpr ObjectId firstMadeId{0x90000001}; ///< The part of the last range that is not for loose loot.

    CharacterTemplate newCharacter = humanCharacter();
    std::optional<Position> start; ///< Of new characters. Without one, the data's default.
    std::string welcome;           ///< Said to each character as it enters.
    Traits traits;                 ///< Currency, Recipes and SpellEffects.

    /// Throws Error if its loot is not defined yet.
    DefinitionId define(ObjectDefinition definition);

    /// Throws Error if its definition is unknown, or its id is taken or not an instance's.
    void place(const Instance& instance);

    /// Whether place() would take an instance of that id.
    bool isFree(ObjectId id) const {
        return id >= firstInstanceId && id < firstDynamicId && !m_landblocks.contains(id);
    }

    const ObjectDefinition& definition(DefinitionId id) const { return m_definitions.at(id.value - 1); }
    std::span<const ObjectDefinition> definitions() const { return m_definitions; }
    std::span<const Instance> instancesIn(LandblockId landblock) const;

    /// Where the instance of that id starts, if there is one.
    std::optional<LandblockId> landblockOf(ObjectId instance) const;

    /// The instances that are Sociable.
    std::span<const ObjectId> townsfolk() const { return m_townsfolk; }

private:
    bool defines(DefinitionId id) const { return id && id.value <= m_definitions.size(); }

    std::vector<ObjectDefinition> m_definitions;
    std::map<LandblockId, std::vector<Instance>> m_instances;
    std::unordered_map<ObjectId, LandblockId> m_landblocks;
    std::vector<ObjectId> m_townsfolk;
};

} // namespace ps::server
