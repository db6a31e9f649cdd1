#pragma once

#include "core/net/messages/Player.h"
#include "core/physics/Speeds.h"

#include <memory>

namespace ps::client {

class Features;
struct CharacterTables;

/// An attribute, a vital's maximum or a skill.
struct Trait {
    enum class Kind : std::uint8_t { Attribute, Vital, Skill };

    static constexpr Trait of(net::AttributeId id) { return {Kind::Attribute, static_cast<std::uint32_t>(id)}; }

    /// Either of a vital's two ids gives the same.
    static constexpr Trait of(net::VitalId id) { return {Kind::Vital, (static_cast<std::uint32_t>(id) - 1) | 1U}; }
    static constexpr Trait skill(std::uint32_t id) { return {Kind::Skill, id}; }

    Kind kind = Kind::Attribute;
    std::uint32_t key = 0;

    bool operator==(const Trait&) const = default;
};

struct TraitLevel {
    int base = 0;
    int current = 0; ///< With enchantments and vitae.
};

struct VitalLevel {
    int current = 0;
    int maximum = 0; ///< Never under `current`.
};

/// The character sheet, as the server has told it. It sends the parts, and the client adds them up.
///
/// It is a plain value, so the local server can keep one too, with `assets.shared<CharacterTables>()`.
struct Character {
    net::Attributes attributes;
    net::Table<net::Skill> skills; ///< By net::skill_id.
    net::Properties properties;
    net::Table<float> spells;                      ///< The spellbook, by spell.
    std::vector<net::Enchantment> enchantments;    ///< Those outdone by a stronger one too, and vitae and cooldowns.
    std::shared_ptr<const CharacterTables> tables; ///< Null stands for data that has none.

    const CharacterTables& rules() const;

    int level() const { return properties.ints.valueOr(net::property::intLevel, 0); }
    int skillCredits() const { return properties.ints.valueOr(net::property::intSkillCredits, 0); }
    int coins() const { return properties.ints.valueOr(net::property::intCoins, 0); }
    std::int64_t totalExperience() const;
    std::int64_t unassignedExperience() const;

    /// In burden units, as is the next.
    int load() const { return properties.ints.valueOr(net::property::intBurden, 0); }

    /// The load that is 100%.
    int capacity() const;

    /// What vitals and skills are multiplied by: 1 without the penalty.
    float vitae() const;

    TraitLevel levelOf(Trait trait) const;

    /// Unusable for a skill that the server has not told of.
    net::Training trainingOf(std::uint32_t skill) const;

    /// Null for an id that names none.
    const net::Attribute* attribute(net::AttributeId id) const;
    net::Attribute* attribute(net::AttributeId id);
    const net::Vital& vital(net::VitalId id) const;
    net::Vital& vital(net::VitalId id);

    VitalLevel health() const;
    VitalLevel stamina() const;
    VitalLevel mana() const;

    /// Alive with no stamina, when Run and Jump count for nothing.
    bool exhausted() const { return attributes.stamina.current == 0 && attributes.health.current > 0; }
    physics::Athletics athletics() const;
};

std::string describe(const Character& character);

void addCharacter(Features& features);

} // namespace ps::client
