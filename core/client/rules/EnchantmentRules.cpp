#include "core/client/rules/Rules.h"

namespace ps::client {
namespace {

std::vector<net::Enchantment>& enchantmentsOf(Step& step) {
    return step.state.player.character.enchantments.edit();
}

bool isVitae(net::SpellLayer spell) {
    constexpr std::uint16_t vitaeSpell = 666;
    return spell.spell == vitaeSpell;
}

void lift(Step& step, net::SpellLayer spell) {
    // There is one vitae, whatever layer a message gives it.
    std::erase_if(enchantmentsOf(step), [spell](const net::Enchantment& each) {
        return each.spell == spell || (isVitae(spell) && isVitae(each.spell));
    });
}

void enchant(Step& step, const net::Enchantment& enchantment) {
    constexpr std::size_t most = 1000; // a fully buffed character has about 150
    lift(step, enchantment.spell);
    if (enchantmentsOf(step).size() < most) {
        enchantmentsOf(step).push_back(enchantment);
    }
}

/// Those of worn items never run out, and stay. So does vitae.
void purge(Step& step, std::uint32_t sparedModifiers) {
    std::erase_if(enchantmentsOf(step), [sparedModifiers](const net::Enchantment& each) {
        return each.duration >= 0 && !isVitae(each.spell) && (each.modifierType & sparedModifiers) == 0;
    });
}

void onEnchantmentsAtLogin(Step& step, const net::PlayerDescription& description) {
    const net::Enchantments sent = description.enchantments.value_or(net::Enchantments());
    for (const auto* const list : {&sent.multiplying, &sent.adding}) {
        for (const net::Enchantment& each : *list) {
            enchant(step, each);
        }
    }
    if (sent.vitae) {
        enchant(step, *sent.vitae);
    }
}

void onEnchanted(Step& step, const net::UpdateEnchantment& update) {
    enchant(step, update.enchantment);
}

void onManyEnchanted(Step& step, const net::UpdateEnchantments& update) {
    for (const net::Enchantment& each : update.enchantments) {
        enchant(step, each);
    }
}

template <class Removal>
void onLifted(Step& step, const Removal& removal) {
    lift(step, removal.spell);
}

template <class Removal>
void onManyLifted(Step& step, const Removal& removal) {
    for (const net::SpellLayer spell : removal.spells) {
        lift(step, spell);
    }
}

void onPurge(Step& step, const net::PurgeEnchantments& /*purge*/) {
    purge(step, 0);
}

void onPurgeOfHarm(Step& step, const net::PurgeBadEnchantments& /*purge*/) {
    purge(step, net::modifier::beneficial);
}

} // namespace

void enchantmentMessage(Step& step, const net::Message& message) {
    dispatch(step, message, onEnchantmentsAtLogin, onEnchanted, onManyEnchanted, onLifted<net::RemoveEnchantment>,
             onLifted<net::DispelEnchantment>, onManyLifted<net::RemoveEnchantments>,
             onManyLifted<net::DispelEnchantments>, onPurge, onPurgeOfHarm);
}

} // namespace ps::client
