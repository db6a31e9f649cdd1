#pragma once

#include "core/client/Features.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/world/Assets.h"

namespace ps::client {

template <class Change>
void changeCharacter(Step& step, const Change& change) {
    Character& character = step.state.edit<Character>();
    if (!character.tables) {
        character.tables = step.assets.shared<CharacterTables>();
    }
    change(character);
    step.state.player.athletics = character.athletics();
}

/// Registers rules that need nothing but the sheet.
template <class... Bodies>
void onCharacterMessage(Features& features, void (*... rules)(Character&, const Bodies&)) {
    (features.onBody<Bodies>([rule = rules](Step& step, const Bodies& body) {
        changeCharacter(step, [&](Character& character) { rule(character, body); });
    }),
     ...);
}

void addEnchantments(Features& features);

} // namespace ps::client
