#pragma once

// What spells do. The data's SpellTable has the rest: name, school, mana, range, power, duration, flags and formula.
// Casting needs a wielded caster (equip_slot::held), and the components of the account's own formula, which are known
// by the class ids that the data's mapper 0x27000002 gives them. The gestures and words are those of the components.

#include "core/net/messages/Combat.h"
#include "core/net/messages/Player.h"
#include "core/server/Population.h"

#include <variant>

namespace ps::server {

namespace effect {

/// Heals, or harms if it is negative.
struct Boost {
    net::VitalId vital = net::VitalId::Health; ///< Health, Stamina or Mana.
    int least = 0;
    int most = 0;
};

/// Changes a figure for the spell's duration. On a Fighter, any change of a skill counts for its attack and defence.
struct Enchant {
    static constexpr std::uint32_t armour = 0x80; ///< A `type`, with no key.

    std::uint32_t type = net::modifier::attribute; ///< Or ::vital, ::skill or `armour`.
    std::uint32_t key = 0;                         ///< An AttributeId, the VitalId of a maximum, or a skill.
    float value = 0;
    bool multiplies = false;
};

/// Flies to the target.
struct Bolt {
    DefinitionId projectile; ///< How it looks. Its name is not shown.
    std::uint32_t damageType = net::damage_type::fire;
    int least = 0;
    int most = 0;
    float velocity = 15; ///< Metres a second.
};

/// Ends the target's harmful enchantments.
struct Dispel {};

/// Teleports the target, who must be a player.
struct Send {
    std::optional<Position> destination; ///< Without one, to the lifestone.
};

} // namespace effect

using SpellEffect = std::variant<effect::Boost, effect::Enchant, effect::Bolt, effect::Dispel, effect::Send>;

/// A trait of the population. A spell that is not here can be learnt, but casting it is refused with that reason.
struct SpellEffects {
    std::map<std::uint32_t, SpellEffect> bySpell;
};

} // namespace ps::server
