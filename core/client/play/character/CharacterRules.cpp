#include "core/client/objects/PropertyTables.h"
#include "core/client/play/character/CharacterChanges.h"

namespace ps::client {
namespace {

net::Vital& vitalNamed(Character& character, net::VitalId id) {
    if (id <= net::VitalId::Health) {
        return character.attributes.health;
    }
    return id <= net::VitalId::Stamina ? character.attributes.stamina : character.attributes.mana;
}

void onPlayerDescription(Character& character, const net::PlayerDescription& description) {
    character = {.attributes = description.attributes.value_or(net::Attributes()),
                 .skills = description.skills.value_or(net::Table<net::Skill>()),
                 .properties = description.properties,
                 .spells = description.spells};
}

void onAttribute(Character& character, const net::UpdateAttribute& update) {
    net::Attributes& all = character.attributes;
    const std::array byId{&all.strength, &all.endurance, &all.quickness, &all.coordination, &all.focus, &all.self};
    if (const std::size_t index = static_cast<std::size_t>(update.id) - 1; index < byId.size()) {
        *byId[index] = update.attribute;
    }
}

void onVital(Character& character, const net::UpdateVital& update) {
    vitalNamed(character, update.id) = update.vital;
}

void onVitalLevel(Character& character, const net::UpdateVitalLevel& update) {
    vitalNamed(character, update.id).current = update.current;
}

void onSkill(Character& character, const net::UpdateSkill& update) {
    constexpr std::uint32_t beyondAnySkill = 256; // the game has 55
    if (update.id < beyondAnySkill) {
        character.skills.set(update.id, update.skill);
    }
}

template <class Value>
void followOwnProperties(Features& features, net::Table<Value> net::Properties::* /*table*/) {
    const auto set = [](Step& step, const auto& update) {
        changeCharacter(step,
                        [&](Character& character) { setProperty(character.properties, update.key, update.value); });
    };
    features.onBody<net::PlayerProperty<Value>>(set);
    features.onBody<net::ObjectProperty<Value>>([set](Step& step, const net::ObjectProperty<Value>& update) {
        if (update.object == step.state.player.id) {
            set(step, update);
        }
    });
}

} // namespace

void addCharacter(Features& features) {
    onCharacterMessage(features, onPlayerDescription, onAttribute, onVital, onVitalLevel, onSkill);
    forEachPropertyTable([&features](auto table) { followOwnProperties(features, table); });
    addEnchantments(features); // after the description has wiped the sheet, they fill in their part of it
}

} // namespace ps::client
