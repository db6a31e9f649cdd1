#pragma once

#include "core/dat/records/CharGen.h"
#include "core/dat/records/Skills.h"
#include "core/net/messages/Login.h"

namespace ps::dat {
class GameData;
}

namespace ps::client {

/// What the game data says that a new character may be.
struct CreationTables {
    dat::CharGen choices;
    std::optional<dat::SkillTable> skills;
};

/// Throws an Error, in whole sentences, if the data has no CharGen table or it offers nothing.
CreationTables readCreationTables(const dat::GameData& data);

/// The first three are places in the table's lists.
struct CharacterChoice {
    std::size_t heritage = 0;
    std::size_t sex = 0;
    std::size_t profession = 0;
    std::string name;
};

constexpr int longestCharacterName = 32;

/// A request that keeps to a server's rules. Attributes and skills are the template's: attribute credits that it leaves
/// are spread evenly, and skills that cost nothing are trained. The looks follow from `seed`.
///
/// Throws an Error, in whole sentences, for a name that the game does not allow or a choice that is not in the table.
net::CharacterCreate newCharacter(const CreationTables& tables, const CharacterChoice& choice, std::uint32_t seed);

} // namespace ps::client
