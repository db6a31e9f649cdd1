#include "core/client/rules/Rules.h"

namespace ps::client {
namespace {

net::Vital& vitalNamed(Character& character, net::VitalId id) {
    if (id <= net::VitalId::Health) {
        return character.attributes.health;
    }
    return id <= net::VitalId::Stamina ? character.attributes.stamina : character.attributes.mana;
}

void onPlayerDescription(Step& step, const net::PlayerDescription& description) {
    Character& character = step.state.player.character;
    character = {.attributes = description.attributes.value_or(net::Attributes())};
    character.numbers.edit() = description.properties.ints;
    if (description.skills) {
        character.run = description.skills->valueOr(net::skill_id::run, {});
        character.jump = description.skills->valueOr(net::skill_id::jump, {});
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
    constexpr std::uint32_t beyondAnyKey = 0x4000; // so that the table cannot grow without end
    if (update.key < beyondAnyKey) {
        player.character.numbers.edit().set(update.key, update.value);
    }
    if (update.key == net::property::intCombatMode) {
        player.combatMode = static_cast<net::CombatMode>(update.value);
    }
}

} // namespace

void characterMessage(Step& step, const net::Message& message) {
    dispatch(step, message, onPlayerDescription, onAttribute, onVital, onVitalLevel, onSkill, onIntProperty);
}

} // namespace ps::client
