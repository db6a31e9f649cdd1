#include "core/client/objects/PropertyTables.h"
#include "core/client/play/character/CharacterChanges.h"
#include "core/client/play/character/Growth.h"
#include "core/client/play/character/Options.h"
#include "core/client/play/character/Titles.h"
#include "core/net/messages/Magic.h"

namespace ps::client {
namespace {

void onPlayerDescription(Character& character, const net::PlayerDescription& description) {
    character = {.attributes = description.attributes.value_or(net::Attributes()),
                 .skills = description.skills.value_or(net::Table<net::Skill>()),
                 .properties = description.properties,
                 .spells = description.spells,
                 .tables = character.tables};
}

void onAttribute(Character& character, const net::UpdateAttribute& update) {
    if (net::Attribute* const attribute = character.attribute(update.id)) {
        *attribute = update.attribute;
    }
}

void onVital(Character& character, const net::UpdateVital& update) {
    character.vital(update.id) = update.vital;
}

void onVitalLevel(Character& character, const net::UpdateVitalLevel& update) {
    character.vital(update.id).current = update.current;
}

void onSkill(Character& character, const net::UpdateSkill& update) {
    constexpr std::uint32_t beyondAnySkill = 256; // the game has 55
    if (update.id < beyondAnySkill) {
        character.skills.set(update.id, update.skill);
    }
}

void onSpellInBook(Character& character, const net::SpellLearnt& learnt) {
    character.spells.set(learnt.spell.spell, 2); // the value that servers give every spell
}

void onSpellOutOfBook(Character& character, const net::SpellForgotten& forgotten) {
    std::erase_if(character.spells.entries, [&](const auto& each) { return each.key == forgotten.spell.spell; });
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
    onCharacterMessage(features, onPlayerDescription, onAttribute, onVital, onVitalLevel, onSkill, onSpellInBook,
                       onSpellOutOfBook);
    forEachPropertyTable([&features](auto table) { followOwnProperties(features, table); });
    addEnchantments(features); // after the description has wiped the sheet, they fill in their part of it
    addGrowth(features);
    addTitles(features);
    addCharacterOptions(features);
}

} // namespace ps::client
