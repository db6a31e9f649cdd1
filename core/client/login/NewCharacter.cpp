#include "core/client/login/NewCharacter.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace ps::client {
namespace {

template <class Option>
const Option& chosenFrom(const std::vector<Option>& options, std::size_t place, std::string_view what) {
    if (place >= options.size()) {
        throw Error("The game data offers no such {}.", what);
    }
    return options[place];
}

/// Each from 10 to 100, and together as near to `credits` as that allows.
StartingAttributes attributesWithin(StartingAttributes values, std::uint32_t credits) {
    constexpr std::uint32_t least = leastStartingAttribute;
    constexpr std::uint32_t most = mostStartingAttribute;
    for (std::uint32_t& value : values) {
        value = std::clamp(value, least, most);
    }
    const auto spent = [&values] { return std::accumulate(values.begin(), values.end(), 0U); };
    while (spent() < credits && std::ranges::min(values) < most) {
        ++*std::ranges::min_element(values);
    }
    while (spent() > credits && std::ranges::max(values) > least) {
        --*std::ranges::max_element(values);
    }
    return values;
}

std::vector<net::Training> skillsOfTemplate(const CreationTables& tables, const dat::Heritage& heritage,
                                            const dat::Profession& profession) {
    using enum net::Training;
    std::vector<net::Training> skills(net::CharacterCreate::skillCount, Unusable);
    if (tables.skills) {
        for (const dat::Skill& skill : tables.skills->skills) {
            if (const auto price = priceOfSkill(tables, heritage, skill.id)) {
                skills[skill.id] = price->trainedCost == 0 && skill.offeredAtCreation ? Trained : Untrained;
            }
        }
    }
    std::int64_t credits = heritage.skillCredits;
    const auto raise = [&](std::uint32_t id, net::Training level) {
        const auto price = priceOfSkill(tables, heritage, id);
        if (!price || skills[id] >= level) {
            return;
        }
        const std::int64_t cost = std::int64_t{skills[id] < Trained ? price->trainedCost : 0} +
                                  (level == Specialised ? price->specialisedCost : 0);
        if (cost <= credits) {
            credits -= cost;
            skills[id] = level;
        }
    };
    for (const std::uint32_t id : profession.specialisedSkills) {
        raise(id, Specialised);
    }
    for (const std::uint32_t id : profession.trainedSkills) {
        raise(id, Trained);
    }
    return skills;
}

void checkAttributes(const StartingAttributes& values, std::uint32_t credits) {
    const auto [least, most] = std::ranges::minmax(values);
    if (least < leastStartingAttribute || most > mostStartingAttribute) {
        throw Error("An attribute starts at {} to {}.", leastStartingAttribute, mostStartingAttribute);
    }
    const std::uint32_t spent = std::accumulate(values.begin(), values.end(), 0U);
    if (spent > credits && most > leastStartingAttribute) {
        throw Error("The attributes come to {}, and this heritage has {} credits.", spent, credits);
    }
}

void checkSkills(const CreationTables& tables, const dat::Heritage& heritage,
                 const std::vector<net::Training>& skills) {
    bool known = skills.size() == net::CharacterCreate::skillCount;
    for (std::uint32_t id = 0; known && id < skills.size(); ++id) {
        known = skills[id] == net::Training::Unusable || priceOfSkill(tables, heritage, id);
    }
    if (!known) {
        throw Error("The game data offers no such skill.");
    }
    if (const std::int64_t left = skillCreditsLeft(tables, heritage, skills); left < 0) {
        throw Error("The skills cost {} more than this heritage has.", counted(-left, "credit"));
    }
}

} // namespace

std::string tidyCharacterName(const std::string& typed) {
    QString name = qstr(typed).simplified();
    const auto isLetter = [](QChar sign) { return sign.unicode() < 0x80 && sign.isLetter(); };
    const auto isAllowed = [&](QChar sign) { return isLetter(sign) || QStringView(u" '-").contains(sign); };
    if (name.isEmpty()) {
        throw Error("Give the character a name.");
    }
    if (name.size() > longestCharacterName || !isLetter(name.at(0)) || !std::ranges::all_of(name, isAllowed)) {
        throw Error("A name begins with a letter, and has at most {} letters (A to Z), spaces, hyphens and "
                    "apostrophes.",
                    longestCharacterName);
    }
    name[0] = name.at(0).toUpper();
    return name.toStdString();
}

std::optional<dat::SkillPrice> priceOfSkill(const CreationTables& tables, const dat::Heritage& heritage,
                                            std::uint32_t id) {
    const dat::Skill* const skill = tables.skills ? dat::findById(tables.skills->skills, id) : nullptr;
    if (id == 0 || id >= net::CharacterCreate::skillCount || (tables.skills && skill == nullptr)) {
        return std::nullopt;
    }
    if (const dat::SkillPrice* const special = dat::findById(heritage.skillPrices, id)) {
        return *special;
    }
    if (skill == nullptr) {
        return dat::SkillPrice{id}; // with no table to check against, the template is trusted
    }
    const std::int64_t step = std::int64_t{skill->specialisedCost} - skill->trainedCost;
    return dat::SkillPrice{id, skill->trainedCost, static_cast<std::int32_t>(step)};
}

net::CharacterLooks randomLooks(const dat::Gender& gender, std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto placeIn = [&random](const auto& list) {
        return static_cast<std::uint32_t>(list.empty() ? 0 : random() % list.size());
    };
    const auto shade = [&random] { return static_cast<double>(random() % 1000) / 1000; };
    // A dye goes by its own number, not by its place in the list.
    const auto dye = [&] {
        return gender.clothingDyes.empty() ? 0 : gender.clothingDyes[placeIn(gender.clothingDyes)];
    };
    return {.eyes = placeIn(gender.eyes),
            .nose = placeIn(gender.noses),
            .mouth = placeIn(gender.mouths),
            .hairColour = placeIn(gender.hairColours),
            .eyeColour = placeIn(gender.eyeColours),
            .hairStyle = placeIn(gender.hairStyles),
            .shirtStyle = placeIn(gender.shirts),
            .shirtColour = dye(),
            .trousersStyle = placeIn(gender.trousers),
            .trousersColour = dye(),
            .footwearStyle = placeIn(gender.footwear),
            .footwearColour = dye(),
            .skinShade = shade(),
            .hairShade = shade(),
            .shirtShade = shade(),
            .trousersShade = shade(),
            .footwearShade = shade()};
}

std::int64_t skillCreditsLeft(const CreationTables& tables, const dat::Heritage& heritage,
                              const std::vector<net::Training>& skills) {
    std::int64_t left = heritage.skillCredits;
    for (std::uint32_t id = 0; id < skills.size(); ++id) {
        const dat::SkillPrice price = priceOfSkill(tables, heritage, id).value_or(dat::SkillPrice());
        left -= skills[id] >= net::Training::Trained ? price.trainedCost : 0;
        left -= skills[id] == net::Training::Specialised ? price.specialisedCost : 0;
    }
    return left;
}

std::vector<std::uint32_t> startingAreasOf(const CreationTables& tables, const dat::Heritage& heritage) {
    std::vector<std::uint32_t> areas;
    for (const auto* const list : {&heritage.primaryAreas, &heritage.secondaryAreas}) {
        for (const std::int32_t listed : *list) {
            const auto area = static_cast<std::uint32_t>(listed);
            if (area < tables.choices.startingAreas.size() && std::ranges::count(areas, area) == 0) {
                areas.push_back(area);
            }
        }
    }
    return areas;
}

CreationTables readCreationTables(const dat::GameData& data) {
    std::optional<dat::CharGen> choices = data.find<dat::CharGen>(dat::CharGen::usualId);
    if (choices) {
        std::erase_if(choices->heritages, [](const dat::Heritage& heritage) {
            return heritage.genders.empty() || heritage.professions.empty();
        });
    }
    if (!choices || choices->heritages.empty()) {
        throw Error("The open game data has no CharGen table ({}) to make a character from. Open the DAT files that "
                    "this server uses, or create the character in another client.",
                    dat::CharGen::usualId);
    }
    return {std::move(*choices), data.find<dat::SkillTable>(dat::SkillTable::usualId)};
}

net::CharacterCreate newCharacter(const CreationTables& tables, const CharacterChoice& choice, std::uint32_t seed) {
    const dat::Heritage& heritage = chosenFrom(tables.choices.heritages, choice.heritage, "heritage");
    const dat::Gender& gender = chosenFrom(heritage.genders, choice.sex, "sex");
    const dat::Profession& profession = chosenFrom(heritage.professions, choice.profession, "template");
    const StartingAttributes attributes =
        choice.attributes.value_or(attributesWithin(profession.attributes, heritage.attributeCredits));
    checkAttributes(attributes, heritage.attributeCredits);
    std::vector<net::Training> skills = choice.skills.value_or(skillsOfTemplate(tables, heritage, profession));
    checkSkills(tables, heritage, skills);
    if (choice.startArea && std::ranges::count(startingAreasOf(tables, heritage), *choice.startArea) == 0) {
        throw Error("The game data offers no such starting town.");
    }
    const auto usualArea =
        static_cast<std::uint32_t>(heritage.primaryAreas.empty() ? 0 : heritage.primaryAreas.front());
    return {.heritage = heritage.id,
            .sex = gender.id,
            .looks = choice.looks.value_or(randomLooks(gender, seed)),
            .templateIndex = static_cast<std::int32_t>(choice.profession),
            .strength = attributes[0],
            .endurance = attributes[1],
            .coordination = attributes[2],
            .quickness = attributes[3],
            .focus = attributes[4],
            .self = attributes[5],
            .skills = std::move(skills),
            .name = tidyCharacterName(choice.name),
            .startArea = choice.startArea.value_or(usualArea)};
}

} // namespace ps::client
