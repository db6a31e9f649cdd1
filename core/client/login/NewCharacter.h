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

/// Strength, endurance, coordination, quickness, focus, self.
using StartingAttributes = std::array<std::uint32_t, 6>;

constexpr int leastStartingAttribute = 10;
constexpr int mostStartingAttribute = 100;

/// The first three are places in the table's lists. What is not chosen is the template's, the heritage's, or random.
struct CharacterChoice {
    std::size_t heritage = 0;
    std::size_t sex = 0;
    std::size_t profession = 0;
    std::string name;
    std::optional<StartingAttributes> attributes;
    std::optional<std::vector<net::Training>> skills; ///< By skill number.
    std::optional<net::CharacterLooks> looks;
    std::optional<std::uint32_t> startArea; ///< One of startingAreasOf().
};

constexpr int longestCharacterName = 32;

/// Throws an Error, in whole sentences, for a name that the game does not allow.
std::string tidyCharacterName(const std::string& typed);

/// Its second cost comes on top of the first. Nothing for a skill that a server would not know.
std::optional<dat::SkillPrice> priceOfSkill(const CreationTables& tables, const dat::Heritage& heritage,
                                            std::uint32_t id);

/// Negative if those skills cost more than the heritage has.
std::int64_t skillCreditsLeft(const CreationTables& tables, const dat::Heritage& heritage,
                              const std::vector<net::Training>& skills);

/// Places in CharGen::startingAreas, the usual one first.
std::vector<std::uint32_t> startingAreasOf(const CreationTables& tables, const dat::Heritage& heritage);

net::CharacterLooks randomLooks(const dat::Gender& gender, std::uint32_t seed);

/// A request that keeps to a server's rules. Attribute credits that a template leaves are spread evenly, and skills
/// that cost nothing are trained. Random looks follow from `seed`.
///
/// Throws an Error, in whole sentences, for a bad name, a choice that is not in the table, or one beyond the credits.
net::CharacterCreate newCharacter(const CreationTables& tables, const CharacterChoice& choice, std::uint32_t seed);

} // namespace ps::client
