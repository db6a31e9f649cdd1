#pragma once

// Much of an item needs no trait, for its GameDescription says it:
// - It stacks if it has a `maxStackSize`. The definition's `value` and `burden` are those of one, and its `stackSize`
// is
//   that of a placed instance. Stacks of one definition merge.
// - It is a container if it has an `itemCapacity`: a chest if it is stuck, and else a side pack. A chest with a motion
//   table plays On and Off.
// - It is wielded in its `validSlots`. Clothing and armour take all of them, and anything else the one asked for. It is
//   seen in the hand if the definition has a `holdingLocation`. Two garments clash if their `clothingPriority`
//   overlaps.
// - A bow fires ammunition of the same `ammoType`, which flies as the ammunition's own model.
// - `structure` is the uses left in a key, a kit or a lockpick. Without it there is no end to them.
// - What is used on another thing needs a `targetType`, and a `usable` with a high half.
// - With object_flag::inscribable it can be inscribed, with ::food eaten, and with ::lockpick it picks locks.

#include "core/net/messages/Combat.h"
#include "core/net/messages/Properties.h"
#include "core/server/Population.h"

namespace ps::server {

/// What a chest or a pack holds at first, and what is found in a creature's corpse.
struct Contents {
    std::vector<ItemCount> items;
    int refillTicks = 0; ///< A chest that has been closed this long is filled, and locked, anew. Zero for never.
};

/// Of a chest or a door, which begins locked.
struct Lock {
    std::string code;       ///< A Key with the same one opens it.
    int pickDifficulty = 0; ///< The Lockpick skill that has an even chance. Zero if it cannot be picked.
};

struct Key {
    std::string code;
};

/// It cannot be dropped, sold, traded or put in a chest. A townsperson may still take it.
struct Attuned {};

/// What food restores besides the definition's `healing`.
struct Nourishment {
    int stamina = 0;
    int mana = 0;
};

/// Used on a player, by one who is trained in Healing.
struct HealingKit {
    int least = 10;
    int most = 20;
};

/// Teaches the description's `spell`, and is used up.
struct Scroll {};

struct Book {
    std::string author;
    std::vector<std::string> pages; ///< Only pages that a player adds can be changed, and only by that player.
    std::uint32_t maxPages = 0;     ///< It has room for more if this exceeds its pages.
    std::uint32_t maxCharacters = 1000;
};

/// What is written on it at first.
struct Inscription {
    std::string text;
    std::string scribe;
};

/// Of a melee weapon, a bow, ammunition or a caster. The most that it does is the definition's `damage`: for a shot,
/// the ammunition's times the bow's `damageModifier`.
struct Weapon {
    std::uint32_t damageType = net::damage_type::slashing;
    std::uint32_t skill = 0; ///< That it is used with. Zero for Heavy Weapons, or Missile Weapons for a bow.
    std::uint32_t speed = 30;
    float variance = 0.5F; ///< The least damage is the most times (1 - variance).
    float damageModifier = 1;
    float velocity = 25;      ///< Of a bow's shots, in metres a second.
    std::uint32_t stance = 0; ///< A motion. Zero for SwordCombat, BowCombat or Magic, by its slot.
};

/// While it is worn. The levels of all pieces add up, and 200 in all halves a blow.
struct Armour {
    int level = 0;
};

/// What wearing it adds to the wearer's appearance.
struct WornLook {
    net::Appearance appearance;
};

/// Enchantments that last while it is worn. Each needs an Enchant in the population's SpellEffects.
struct ItemSpells {
    std::vector<std::uint32_t> spells;
};

/// More for its appraisal to tell, such as workmanship or a note on its use. No rule reads it.
struct Facts {
    net::Properties properties;
};

// Traits of the population.

/// Without it nothing can be bought or sold.
struct Currency {
    DefinitionId coins; ///< It stacks, and one is worth 1.
};

struct Recipe {
    DefinitionId tool; ///< Used on the target.
    DefinitionId target;
    ItemCount result;
    std::string message;     ///< Said on success.
    bool keepsTool = false;  ///< One of the target is always used up.
    std::uint32_t skill = 0; ///< It must be trained. Zero for a recipe that cannot fail.
    int difficulty = 0;      ///< The skill that has an even chance.
    bool alwaysAsks = false; ///< Otherwise it asks only those who have chosen to be told their chance.
};

struct Recipes {
    std::vector<Recipe> recipes;
};

} // namespace ps::server
