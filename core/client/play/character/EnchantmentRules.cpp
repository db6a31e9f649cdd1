#include "core/client/play/character/CharacterChanges.h"

namespace ps::client {
namespace {

bool isVitae(net::SpellLayer spell) {
    constexpr std::uint16_t vitaeSpell = 666;
    return spell.spell == vitaeSpell;
}

void lift(Character& character, net::SpellLayer spell) {
    // There is one vitae, whatever layer a message gives it.
    std::erase_if(character.enchantments, [spell](const net::Enchantment& each) {
        return each.spell == spell || (isVitae(spell) && isVitae(each.spell));
    });
}

void enchant(Character& character, const net::Enchantment& enchantment) {
    constexpr std::size_t most = 1000; // a fully buffed character has about 150
    lift(character, enchantment.spell);
    if (character.enchantments.size() < most) {
        character.enchantments.push_back(enchantment);
    }
}

/// Those of worn items never run out, and stay. So do vitae and cooldowns.
void purge(Character& character, std::uint32_t sparedModifiers) {
    constexpr std::uint32_t cooldown = 0x1000000;
    std::erase_if(character.enchantments, [sparedModifiers](const net::Enchantment& each) {
        return each.duration >= 0 && !isVitae(each.spell) && (each.modifierType & (sparedModifiers | cooldown)) == 0;
    });
}

void onEnchantmentsAtLogin(Character& character, const net::PlayerDescription& description) {
    const net::Enchantments sent = description.enchantments.value_or(net::Enchantments());
    for (const auto* const list : {&sent.multiplying, &sent.adding, &sent.cooldowns}) {
        for (const net::Enchantment& each : *list) {
            enchant(character, each);
        }
    }
    if (sent.vitae) {
        enchant(character, *sent.vitae);
    }
}

void onEnchanted(Character& character, const net::UpdateEnchantment& update) {
    enchant(character, update.enchantment);
}

void onManyEnchanted(Character& character, const net::UpdateEnchantments& update) {
    for (const net::Enchantment& each : update.enchantments) {
        enchant(character, each);
    }
}

template <class Removal>
void onLifted(Character& character, const Removal& removal) {
    lift(character, removal.spell);
}

template <class Removal>
void onManyLifted(Character& character, const Removal& removal) {
    for (const net::SpellLayer spell : removal.spells) {
        lift(character, spell);
    }
}

void onPurge(Character& character, const net::PurgeEnchantments& /*purge*/) {
    purge(character, 0);
}

void onPurgeOfHarm(Character& character, const net::PurgeBadEnchantments& /*purge*/) {
    purge(character, net::modifier::beneficial);
}

} // namespace

void addEnchantments(Features& features) {
    onCharacterMessage(features, onEnchantmentsAtLogin, onEnchanted, onManyEnchanted, onLifted<net::RemoveEnchantment>,
                       onLifted<net::DispelEnchantment>, onManyLifted<net::RemoveEnchantments>,
                       onManyLifted<net::DispelEnchantments>, onPurge, onPurgeOfHarm);
}

} // namespace ps::client
