#include "core/client/rules/Rules.h"

namespace ps::client {
namespace {

constexpr std::uint16_t vitaeSpell = 666;

void setVitae(Character& character, const net::Enchantment& vitae) {
    character.vitae = vitae.modifierValue > 0 && vitae.modifierValue < 1 ? vitae.modifierValue : 1;
}

net::Vital& vitalNamed(Character& character, net::VitalId id) {
    if (id <= net::VitalId::Health) {
        return character.attributes.health;
    }
    return id <= net::VitalId::Stamina ? character.attributes.stamina : character.attributes.mana;
}

void onPlayerDescription(Step& step, const net::PlayerDescription& description) {
    Character& character = step.state.player.character;
    character = {.attributes = description.attributes.value_or(net::Attributes()),
                 .level = description.properties.ints.valueOr(net::property::intLevel, 1),
                 .load = description.properties.ints.valueOr(net::property::intBurden, 0)};
    if (description.skills) {
        character.run = description.skills->valueOr(net::skill_id::run, {});
        character.jump = description.skills->valueOr(net::skill_id::jump, {});
    }
    if (description.enchantments && description.enchantments->vitae) {
        setVitae(character, *description.enchantments->vitae);
    }
}

void onAttribute(Step& step, const net::UpdateAttribute& update) {
    net::Attributes& all = step.state.player.character.attributes;
    const std::array byId{&all.strength, &all.endurance, &all.quickness, &all.coordination, &all.focus, &all.self};
    if (const std::size_t index = static_cast<std::size_t>(update.id) - 1; index < byId.size()) {
        *byId[index] = update.attribute;
    }
}

void onVital(Step& step, const net::UpdateVital& update) {
    vitalNamed(step.state.player.character, update.id) = update.vital;
}

void onVitalLevel(Step& step, const net::UpdateVitalLevel& update) {
    vitalNamed(step.state.player.character, update.id).current = update.current;
}

void onSkill(Step& step, const net::UpdateSkill& update) {
    if (update.id == net::skill_id::run) {
        step.state.player.character.run = update.skill;
    } else if (update.id == net::skill_id::jump) {
        step.state.player.character.jump = update.skill;
    }
}

void onIntProperty(Step& step, const net::PlayerProperty<std::int32_t>& update) {
    Player& player = step.state.player;
    if (update.key == net::property::intBurden) {
        player.character.load = update.value;
    } else if (update.key == net::property::intLevel) {
        player.character.level = update.value;
    } else if (update.key == net::property::intCombatMode) {
        player.combatMode = static_cast<net::CombatMode>(update.value);
    }
}

void onEnchantment(Step& step, const net::UpdateEnchantment& update) {
    if (update.enchantment.spell.spell == vitaeSpell) {
        setVitae(step.state.player.character, update.enchantment);
    }
}

void onEnchantmentRemoved(Step& step, const net::RemoveEnchantment& removal) {
    if (removal.spell.spell == vitaeSpell) {
        step.state.player.character.vitae = 1;
    }
}

} // namespace

void characterMessage(Step& step, const net::Message& message) {
    dispatch(step, message, onPlayerDescription, onAttribute, onVital, onVitalLevel, onSkill, onIntProperty,
             onEnchantment, onEnchantmentRemoved);
}

} // namespace ps::client
