#include "core/client/play/character/Growth.h"

#include "core/client/play/character/CharacterTables.h"

#include <algorithm>

namespace ps::client {

Investment investmentIn(const Character& character, Trait trait) {
    if (trait.kind == Trait::Kind::Skill) {
        const net::Skill skill = character.skills.valueOr(trait.key, {});
        return {skill.ranks, skill.experience};
    }
    if (trait.kind == Trait::Kind::Vital) {
        const net::Vital& vital = character.vital(net::VitalId{trait.key});
        return {vital.ranks, vital.experience};
    }
    const net::Attribute* const attribute = character.attribute(net::AttributeId{trait.key});
    return attribute != nullptr ? Investment{attribute->ranks, attribute->experience} : Investment();
}

std::span<const std::uint32_t> rankTotals(const Character& character, Trait trait) {
    const std::optional<dat::XpTable>& table = character.rules().experience;
    if (!table) {
        return {};
    }
    if (std::ranges::count(attributeTraits, trait) != 0) {
        return table->attributes;
    }
    if (std::ranges::count(vitalTraits, trait) != 0) {
        return table->vitals;
    }
    switch (trait.kind == Trait::Kind::Skill ? character.trainingOf(trait.key) : net::Training::Unusable) {
    case net::Training::Trained: return table->trainedSkills;
    case net::Training::Specialised: return table->specialisedSkills;
    default: return {};
    }
}

GrowthPrice priceOfRaising(const Character& character, Trait trait, std::uint32_t ranks) {
    const std::string name = character.rules().nameOf(trait);
    if (!character.rules().experience) {
        return {.refusal = "The open game data has no XpTable, which says what a rank costs."};
    }
    const std::span<const std::uint32_t> totals = rankTotals(character, trait);
    if (totals.empty()) {
        return {.refusal = fmt::format("{} must be trained before it can be raised.", name)};
    }
    // A server may have granted ranks that the experience does not pay for, or the reverse.
    const Investment made = investmentIn(character, trait);
    const std::size_t reached = std::max<std::size_t>(made.ranks, dat::XpTable::rankAt(totals, made.experience));
    const std::size_t wanted = std::min(reached + std::max(ranks, 1U), totals.size() - 1);
    if (wanted <= reached || totals[wanted] <= made.experience) {
        return {.refusal = fmt::format("{} is at its highest rank.", name)};
    }
    const std::uint32_t cost = totals[wanted] - made.experience;
    GrowthPrice price{cost, static_cast<std::uint32_t>(wanted - made.ranks)};
    if (cost > character.unassignedExperience()) {
        price.refusal = fmt::format("Raising {} by {} takes {} experience, and you have {}.", name, price.ranks,
                                    withThousands(cost), withThousands(character.unassignedExperience()));
    }
    return price;
}

GrowthPrice priceOfTraining(const Character& character, std::uint32_t skill) {
    const CharacterTables& rules = character.rules();
    const std::string name = rules.nameOf(Trait::skill(skill));
    if (character.trainingOf(skill) >= net::Training::Trained) {
        return {.refusal = fmt::format("{} is trained already.", name)};
    }
    const dat::Skill* const listed = rules.hasSkillTable ? rules.skill(skill) : nullptr;
    if (listed == nullptr || listed->trainedCost < 0) {
        return {.refusal = fmt::format("The open game data has no price for training {}.", name)};
    }
    GrowthPrice price{static_cast<std::uint32_t>(listed->trainedCost)};
    if (listed->trainedCost > character.skillCredits()) {
        price.refusal = fmt::format("Training {} takes {}, and you have {}.", name,
                                    counted(listed->trainedCost, "skill credit"), character.skillCredits());
    }
    return price;
}

std::optional<LevelProgress> progressToNextLevel(const Character& character) {
    const std::optional<dat::XpTable>& table = character.rules().experience;
    const auto level = static_cast<std::size_t>(std::max(character.level(), 0));
    if (!table || level + 1 >= table->levels.size() || table->levels[level + 1] <= table->levels[level]) {
        return std::nullopt;
    }
    const std::uint64_t from = table->levels[level];
    const std::uint64_t to = table->levels[level + 1];
    const auto total = static_cast<std::uint64_t>(std::max<std::int64_t>(character.totalExperience(), 0));
    return LevelProgress{std::clamp(total, from, to) - from, to - from};
}

std::vector<Trait> traitsOf(const Character& character) {
    const CharacterTables& rules = character.rules();
    std::vector<Trait> skills;
    for (const auto& [id, skill] : character.skills.entries) {
        if (skill.training >= net::Training::Trained || !rules.hasSkillTable || rules.skill(id) != nullptr) {
            skills.push_back(Trait::skill(id));
        }
    }
    std::ranges::stable_sort(skills, {}, [&rules](Trait skill) { return rules.nameOf(skill); });
    std::vector<Trait> traits(attributeTraits.begin(), attributeTraits.end());
    traits.insert(traits.end(), vitalTraits.begin(), vitalTraits.end());
    traits.insert(traits.end(), skills.begin(), skills.end());
    return traits;
}

} // namespace ps::client
