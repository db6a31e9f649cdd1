#pragma once

#include "core/net/messages/Properties.h"

#include <array>

namespace ps::net {

/// To the server: examine this.
struct IdentifyObject {
    ObjectId object;
};

/// Which figures an enchantment has changed, and which of those for the better.
struct Highlights {
    std::uint16_t changed = 0;
    std::uint16_t improved = 0;

    bool operator==(const Highlights&) const = default;
};

/// Multipliers of the armour level.
struct ArmourProfile {
    float slashing = 1;
    float piercing = 1;
    float bludgeoning = 1;
    float cold = 1;
    float fire = 1;
    float acid = 1;
    float nether = 1;
    float lightning = 1;

    bool operator==(const ArmourProfile&) const = default;
};

struct CreatureAttributes {
    std::uint32_t strength = 0;
    std::uint32_t endurance = 0;
    std::uint32_t quickness = 0;
    std::uint32_t coordination = 0;
    std::uint32_t focus = 0;
    std::uint32_t self = 0;
    std::uint32_t stamina = 0;
    std::uint32_t mana = 0;
    std::uint32_t maxStamina = 0;
    std::uint32_t maxMana = 0;

    bool operator==(const CreatureAttributes&) const = default;
};

struct CreatureProfile {
    std::uint32_t health = 0;
    std::uint32_t maxHealth = 0;
    std::optional<CreatureAttributes> attributes;
    std::optional<Highlights> highlights;
    std::uint32_t otherFlags = 0;

    bool operator==(const CreatureProfile&) const = default;
};

struct WeaponProfile {
    std::uint32_t damageType = 0; ///< damage_type
    std::uint32_t speed = 0;
    std::uint32_t skill = 0;
    std::uint32_t damage = 0;
    double variance = 0; ///< The least damage is damage * (1 - variance).
    double damageModifier = 1;
    double length = 0;
    double maxVelocity = 0;
    double offence = 1;
    std::uint32_t velocityEstimated = 0;

    bool operator==(const WeaponProfile&) const = default;
};

struct HookProfile {
    std::uint32_t flags = 0;
    std::uint32_t validSlots = 0;
    std::uint32_t ammoType = 0;

    bool operator==(const HookProfile&) const = default;
};

/// To the client: the answer to IdentifyObject.
struct Appraisal {
    ObjectId object;
    bool success = true;
    Properties properties;
    std::optional<std::vector<std::uint32_t>> spells;
    std::optional<ArmourProfile> armour;
    std::optional<CreatureProfile> creature;
    std::optional<WeaponProfile> weapon;
    std::optional<HookProfile> hook;
    std::optional<Highlights> armourHighlights;
    std::optional<Highlights> weaponHighlights;
    std::optional<Highlights> resistanceHighlights;
    std::optional<std::array<std::uint32_t, 9>> armourLevels; ///< By BodyPart.

    bool operator==(const Appraisal&) const = default;
};

} // namespace ps::net
