#include "core/client/play/character/CharacterTables.h"

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"

namespace ps::client {
namespace {

dat::AttributeFormula shareOf(std::int32_t divisor, net::AttributeId first, net::AttributeId second = {}) {
    return {.firstWeight = 1,
            .secondWeight = second != net::AttributeId() ? 1 : 0,
            .divisor = divisor,
            .first = static_cast<std::uint32_t>(first),
            .second = static_cast<std::uint32_t>(second)};
}

template <class Table>
std::optional<Table> readSheetTable(const world::Assets& assets, std::vector<std::string>& problems) {
    try {
        return assets.data().find<Table>(Table::usualId);
    } catch (const Error& error) {
        problems.emplace_back(error.what());
        return std::nullopt;
    }
}

} // namespace

CharacterTables::CharacterTables() {
    using enum net::AttributeId;
    vitals = {.health = shareOf(2, Endurance), .stamina = shareOf(1, Endurance), .mana = shareOf(1, Self)};
    skills = {{.id = net::skill_id::jump, .name = "Jump", .formula = shareOf(2, Strength, Coordination)},
              {.id = net::skill_id::run, .name = "Run", .formula = shareOf(1, Quickness)}};
}

CharacterTables::CharacterTables(const world::Assets& assets) : CharacterTables() {
    vitals = readSheetTable<dat::SecondaryAttributeTable>(assets, problems).value_or(vitals);
    experience = readSheetTable<dat::XpTable>(assets, problems);
    if (std::optional<dat::SkillTable> table = readSheetTable<dat::SkillTable>(assets, problems)) {
        skills = std::move(table->skills);
        hasSkillTable = true;
    }
}

const dat::Skill* CharacterTables::skill(std::uint32_t id) const {
    return dat::findById(skills, id);
}

bool CharacterTables::hasFormula(Trait trait) const {
    return trait.kind != Trait::Kind::Skill || hasSkillTable || skill(trait.key) != nullptr;
}

const dat::AttributeFormula* CharacterTables::formulaOf(Trait trait) const {
    if (trait.kind == Trait::Kind::Vital) {
        return trait == vitalTraits[0] ? &vitals.health : trait == vitalTraits[1] ? &vitals.stamina : &vitals.mana;
    }
    const dat::Skill* const listed = trait.kind == Trait::Kind::Skill ? skill(trait.key) : nullptr;
    return listed != nullptr ? &listed->formula : nullptr;
}

std::string CharacterTables::nameOf(Trait trait) const {
    constexpr std::array attributeNames{"Strength", "Endurance", "Quickness", "Coordination", "Focus", "Self"};
    constexpr std::array vitalNames{"Health", "Stamina", "Mana"};
    const std::size_t place = std::size_t{trait.key} - 1;
    switch (trait.kind) {
    case Trait::Kind::Attribute:
        return place < attributeNames.size() ? attributeNames[place] : fmt::format("Attribute {}", trait.key);
    case Trait::Kind::Vital:
        return place / 2 < vitalNames.size() ? vitalNames[place / 2] : fmt::format("Vital {}", trait.key);
    case Trait::Kind::Skill: break;
    }
    const dat::Skill* const listed = skill(trait.key);
    return listed != nullptr && !listed->name.empty() ? listed->name : fmt::format("Skill {}", trait.key);
}

std::string CharacterTables::formulaText(Trait trait) const {
    const dat::AttributeFormula* const formula = formulaOf(trait);
    if (formula == nullptr || formula->firstWeight == 0 || formula->divisor == 0) {
        return {};
    }
    std::string sum = nameOf({Trait::Kind::Attribute, formula->first});
    if (formula->second != 0) {
        sum += " + " + nameOf({Trait::Kind::Attribute, formula->second});
    }
    if (formula->divisor == 1) {
        return sum;
    }
    return fmt::format("{} / {}", formula->second != 0 ? '(' + sum + ')' : sum, formula->divisor);
}

} // namespace ps::client
