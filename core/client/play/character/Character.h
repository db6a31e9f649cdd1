#pragma once

#include "core/net/messages/Player.h"
#include "core/physics/Speeds.h"

namespace ps::client {

class Features;

struct VitalLevel {
    int current = 0;
    int maximum = 0;
};

/// The character sheet, as the server has told it. It sends the parts, and the client adds them up.
struct Character {
    net::Attributes attributes;
    net::Table<net::Skill> skills; ///< By net::skill_id.
    net::Properties properties;
    net::Table<float> spells;                   ///< The spellbook, by spell.
    std::vector<net::Enchantment> enchantments; ///< Those outdone by a stronger one too, and vitae and cooldowns.

    /// In burden units.
    int load() const { return properties.ints.valueOr(net::property::intBurden, 0); }

    VitalLevel health() const;
    VitalLevel stamina() const;
    VitalLevel mana() const;
    physics::Athletics athletics() const;
};

std::string describe(const Character& character);

void addCharacter(Features& features);

} // namespace ps::client
