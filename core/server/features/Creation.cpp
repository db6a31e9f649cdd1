#include "core/server/features/Creation.h"

#include "core/base/Error.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/dat/GameData.h"
#include "core/dat/records/CharGen.h"
#include "core/server/features/Growth.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Sheet.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace ps::server {
namespace {

std::optional<dat::Heritage> heritageChosen(const ServerState& server, const net::CharacterCreate& choices) {
    try {
        const auto table = server.assets().data().find<dat::CharGen>(dat::CharGen::usualId);
        const dat::Heritage* const heritage = table ? dat::findById(table->heritages, choices.heritage) : nullptr;
        return heritage != nullptr ? std::optional(*heritage) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // dress() reports the damage
    }
}

std::int64_t creditsLeft(const ServerState& server, const dat::Heritage& heritage,
                         const net::CharacterCreate& choices) {
    const auto tables = server.assets().shared<client::CharacterTables>();
    std::int64_t credits = heritage.skillCredits;
    for (std::uint32_t id = 0; id < choices.skills.size(); ++id) {
        const bool specialised = choices.skills[id] == net::Training::Specialised;
        if (choices.skills[id] < net::Training::Trained) {
            continue;
        }
        if (const dat::SkillPrice* const special = dat::findById(heritage.skillPrices, id)) {
            credits -= std::int64_t{special->trainedCost} + (specialised ? special->specialisedCost : 0);
        } else if (const dat::Skill* const listed = tables->skill(id)) {
            credits -= specialised ? listed->specialisedCost : listed->trainedCost;
        }
    }
    return credits;
}

/// Gives it the start that brings it to `level`, whatever the data's formula.
std::uint32_t startFor(const client::Character& sheet, client::Trait trait, std::int64_t level) {
    return static_cast<std::uint32_t>(std::max<std::int64_t>(level - sheet.levelOf(trait).base, 0));
}

void followTemplate(client::Character& sheet, const CharacterTemplate& made) {
    const net::Attribute each{.start = made.attribute};
    sheet.attributes = {each, each, each, each, each, each};
    sheet.attributes.health.start = startFor(sheet, client::Trait::of(net::VitalId::Health), made.body.maxHealth);
    for (const std::uint32_t id : made.trainedSkills) {
        sheet.skills.set(id, {.training = net::Training::Trained});
    }
    for (const std::uint32_t id : {net::skill_id::run, net::skill_id::jump}) {
        sheet.skills.set(id, {.training = net::Training::Trained});
        sheet.skills.set(id, {.training = net::Training::Trained,
                              .start = startFor(sheet, client::Trait::skill(id), made.runSkill)});
    }
    sheet.properties.ints.set(net::property::intSkillCredits, made.skillCredits);
}

void followChoices(client::Character& sheet, const net::CharacterCreate& choices) {
    constexpr std::uint16_t trainedRanks = 5;
    constexpr std::uint32_t specialisedStart = 10;
    sheet.attributes = {{.start = choices.strength},     {.start = choices.endurance}, {.start = choices.quickness},
                        {.start = choices.coordination}, {.start = choices.focus},     {.start = choices.self}};
    const std::optional<dat::XpTable>& costs = sheet.rules().experience;
    const std::uint32_t spent =
        costs && costs->trainedSkills.size() > trainedRanks ? costs->trainedSkills[trainedRanks] : 0;
    for (std::uint32_t id = 0; id < choices.skills.size(); ++id) {
        if (choices.skills[id] == net::Training::Trained) {
            sheet.skills.set(id, {.ranks = trainedRanks, .training = net::Training::Trained, .experience = spent});
        } else if (choices.skills[id] == net::Training::Specialised) {
            sheet.skills.set(id, {.training = net::Training::Specialised, .start = specialisedStart});
        }
    }
}

void takeUpHeritage(ServerState& server, WorldObject& character, const net::CharacterCreate& choices) {
    const std::optional<dat::Heritage> heritage = heritageChosen(server, choices);
    if (!heritage) {
        return;
    }
    constexpr std::uint32_t intGender = 113;
    constexpr std::uint32_t intHeritage = 188;
    net::Table<std::int32_t>& numbers = sheetOf(character).properties.ints;
    numbers.set(net::property::intSkillCredits, static_cast<std::int32_t>(creditsLeft(server, *heritage, choices)));
    numbers.set(intGender, static_cast<std::int32_t>(choices.sex));
    numbers.set(intHeritage, static_cast<std::int32_t>(choices.heritage));
    const auto profession = static_cast<std::size_t>(choices.templateIndex);
    if (profession < heritage->professions.size() && heritage->professions[profession].title != 0) {
        const std::uint32_t title = heritage->professions[profession].title;
        titlesOf(character) = {.shown = title, .titles = {title}};
    }
}

} // namespace

bool isAffordable(const ServerState& server, const net::CharacterCreate& choices) {
    const std::optional<dat::Heritage> heritage = heritageChosen(server, choices);
    if (!heritage || choices.skills.empty()) {
        return true;
    }
    const std::array attributes{choices.strength,  choices.endurance, choices.coordination,
                                choices.quickness, choices.focus,     choices.self};
    return std::ranges::min(attributes) >= 10 && std::ranges::max(attributes) <= 100 &&
           std::accumulate(attributes.begin(), attributes.end(), 0U) <= heritage->attributeCredits &&
           creditsLeft(server, *heritage, choices) >= 0;
}

void startCharacter(ServerState& server, WorldObject& character, const net::CharacterCreate& choices) {
    const CharacterTemplate& made = server.population().newCharacter;
    client::Character& sheet = sheetOf(character);
    sheet.tables = server.assets().shared<client::CharacterTables>();
    sheet.properties.ints.set(net::property::intLevel, 1);
    for (const dat::Skill& skill : sheet.rules().skills) {
        sheet.skills.set(skill.id, {});
    }
    if (choices.skills.empty()) {
        followTemplate(sheet, made);
    } else {
        followChoices(sheet, choices);
        takeUpHeritage(server, character, choices);
    }
    for (const client::Trait vital : client::vitalTraits) {
        sheet.vital(net::VitalId{vital.key}).current = static_cast<std::uint32_t>(sheet.levelOf(vital).current);
    }
    character.health = character.fullHealth = std::max(static_cast<int>(sheet.attributes.health.current), 1);
    for (const std::uint32_t spell : made.spells) {
        sheet.spells.set(spell, 2);
    }
    fill(server, character, made.items);
}

} // namespace ps::server
