#pragma once

#include "core/net/messages/Items.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/PlayerOptions.h"

// The player's own character. All but SetCharacterOptions are sent to the client.

namespace ps::net {

enum class AttributeId : std::uint32_t { Strength = 1, Endurance, Quickness, Coordination, Focus, Self };

/// UpdateVital names a vital by its maximum, and UpdateVitalLevel by its current value.
enum class VitalId : std::uint32_t { MaxHealth = 1, Health, MaxStamina, Stamina, MaxMana, Mana };

namespace skill_id {
constexpr std::uint32_t jump = 22;
constexpr std::uint32_t run = 24;
} // namespace skill_id

struct Attribute {
    std::uint32_t ranks = 0;
    std::uint32_t start = 0;
    std::uint32_t experience = 0;

    std::uint32_t base() const { return start + ranks; }
    bool operator==(const Attribute&) const = default;
};

/// Its maximum is start + ranks + a share of an attribute: half of endurance, all of endurance, or all of self.
struct Vital {
    std::uint32_t ranks = 0;
    std::uint32_t start = 0;
    std::uint32_t experience = 0;
    std::uint32_t current = 0;

    bool operator==(const Vital&) const = default;
};

struct Attributes {
    Attribute strength;
    Attribute endurance;
    Attribute quickness;
    Attribute coordination;
    Attribute focus;
    Attribute self;
    Vital health;
    Vital stamina;
    Vital mana;

    bool operator==(const Attributes&) const = default;
};

/// Its level is start + ranks + a share of attributes: quickness for run, half of strength and coordination for jump.
struct Skill {
    std::uint16_t ranks = 0;
    std::uint16_t adjust = 1;
    Training training = Training::Untrained;
    std::uint32_t experience = 0;
    std::uint32_t start = 0;
    std::uint32_t lastDifficulty = 0;
    double lastUsed = 0;

    bool operator==(const Skill&) const = default;
};

/// The bits of Enchantment::modifierType.
namespace modifier {
constexpr std::uint32_t attribute = 0x1;
constexpr std::uint32_t vital = 0x2;
constexpr std::uint32_t skill = 0x10;
constexpr std::uint32_t multipleStats = 0x2000;
constexpr std::uint32_t multiplying = 0x4000;
constexpr std::uint32_t adding = 0x8000;
constexpr std::uint32_t beneficial = 0x2000000;
} // namespace modifier

struct Enchantment {
    SpellLayer spell;
    std::uint16_t category = 0;
    std::uint32_t power = 0;
    double start = 0;
    double duration = -1; ///< Seconds; negative for ever.
    ObjectId caster;
    float degradeModifier = 0;
    float degradeLimit = 0;
    double lastDegraded = 0;
    std::uint32_t modifierType = 0;
    std::uint32_t modifierKey = 0;
    float modifierValue = 0;
    std::optional<std::uint32_t> spellSet;

    bool operator==(const Enchantment&) const = default;
};

struct Enchantments {
    std::vector<Enchantment> multiplying;
    std::vector<Enchantment> adding;
    std::vector<Enchantment> cooldowns;
    std::optional<Enchantment> vitae;

    bool operator==(const Enchantments&) const = default;
};

struct EquippedItem {
    ObjectId item;
    std::uint32_t slot = 0; ///< equip_slot
    std::uint32_t priority = 0;

    bool operator==(const EquippedItem&) const = default;
};

struct PlayerDescription {
    std::uint32_t weenieType = 10;
    Properties properties;
    bool hasHealth = true;
    std::optional<Attributes> attributes;
    std::optional<Table<Skill>> skills;
    Table<float> spells;
    std::optional<Enchantments> enchantments;
    PlayerOptions options;
    std::vector<ContainedItem> inventory;
    std::vector<EquippedItem> equipped;

    bool operator==(const PlayerDescription&) const = default;
};

struct UpdateAttribute {
    std::uint8_t sequence = 0;
    AttributeId id = AttributeId::Strength;
    Attribute attribute;
};

struct UpdateVital {
    std::uint8_t sequence = 0;
    VitalId id = VitalId::MaxHealth;
    Vital vital;
};

struct UpdateVitalLevel {
    std::uint8_t sequence = 0;
    VitalId id = VitalId::Health;
    std::uint32_t current = 0;
};

struct UpdateSkill {
    std::uint8_t sequence = 0;
    std::uint32_t id = 0;
    Skill skill;
};

struct UpdateEnchantment {
    Enchantment enchantment;
};

struct RemoveEnchantment {
    SpellLayer spell;
};

/// A removal that the player is not told about.
struct DispelEnchantment {
    SpellLayer spell;
};

struct UpdateEnchantments {
    std::vector<Enchantment> enchantments;
};

struct RemoveEnchantments {
    std::vector<SpellLayer> spells;
};

struct DispelEnchantments {
    std::vector<SpellLayer> spells;
};

struct PurgeEnchantments {};
struct PurgeBadEnchantments {};

struct SetCharacterOptions {
    PlayerOptions options;
};

} // namespace ps::net
