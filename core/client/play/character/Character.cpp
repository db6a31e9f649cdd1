#include "core/client/play/character/Character.h"

#include "core/base/Format.h"
#include "core/client/objects/PropertyTables.h"
#include "core/client/play/character/CharacterTables.h"

#include <algorithm>
#include <cmath>

// The arithmetic is in 32-bit floats and in ACE's order, since a level can turn on the last bit.

namespace ps::client {
namespace {

namespace modifier = net::modifier;

constexpr std::uint16_t vitaePenalty = 666;

constexpr std::uint64_t skillSet(std::initializer_list<int> ids) {
    std::uint64_t set = 0;
    for (const int id : ids) {
        set |= std::uint64_t{1} << id;
    }
    return set;
}

constexpr std::uint64_t meleeSkillSet = skillSet({1, 4, 5, 9, 10, 11, 13, 41, 44, 45, 46, 49});
constexpr std::uint64_t missileSkillSet = skillSet({2, 3, 8, 12, 47});
constexpr std::uint64_t magicSkillSet = skillSet({31, 32, 33, 34, 43});
constexpr std::uint64_t attackSkillSet = meleeSkillSet | missileSkillSet | skillSet({33, 34, 43});
constexpr std::uint64_t defenceSkillSet = skillSet({6, 7, 15, 48});

bool isInSkillSet(Trait trait, std::uint64_t set) {
    return trait.kind == Trait::Kind::Skill && trait.key < 64 && (set >> trait.key & 1) != 0;
}

bool changesTrait(const net::Enchantment& enchantment, Trait trait, std::uint32_t how) {
    constexpr std::array kinds{modifier::attribute, modifier::vital, modifier::skill};
    const std::uint32_t groups = modifier::multipleStats | (isInSkillSet(trait, attackSkillSet) ? 0x10000U : 0U) |
                                 (isInSkillSet(trait, defenceSkillSet) ? 0x20000U : 0U);
    const std::uint32_t type = enchantment.modifierType;
    return (type & kinds.at(static_cast<std::size_t>(trait.kind))) != 0 && (type & how) != 0 &&
           enchantment.spell.spell != vitaePenalty &&
           (enchantment.modifierKey == 0 ? (type & groups) != 0 : enchantment.modifierKey == trait.key);
}

/// Of one category only the strongest counts, and of equals the latest.
template <class Combine>
float combinedModifiers(const Character& character, Trait trait, std::uint32_t how, float total, Combine combine) {
    const std::vector<net::Enchantment>& all = character.enchantments;
    for (const net::Enchantment& one : all) {
        const auto outdoesIt = [&](const net::Enchantment& other) {
            return other.category == one.category && changesTrait(other, trait, how) &&
                   std::tuple(other.power, other.start, &other) > std::tuple(one.power, one.start, &one);
        };
        if (changesTrait(one, trait, how) && std::ranges::none_of(all, outdoesIt)) {
            total = combine(total, one.modifierValue);
        }
    }
    return total;
}

/// The server's numbers are not trusted to be sane.
int wholeLevel(float level) {
    return level > 0 ? static_cast<int>(std::lround(std::min(level, 1e6F))) : 0;
}

/// `unscaled` is added after the multipliers and vitae.
int enchantedLevel(const Character& character, Trait trait, float base, float unscaled = 0) {
    const bool isVital = trait.kind == Trait::Kind::Vital;
    const auto add = [isVital](float sum, float value) { return sum + (isVital ? value : std::trunc(value)); };
    const float multiplied = base * combinedModifiers(character, trait, modifier::multiplying, 1, std::multiplies());
    const float scaled = multiplied * (trait.kind == Trait::Kind::Attribute ? 1 : character.vitae());
    return wholeLevel(scaled + unscaled + combinedModifiers(character, trait, modifier::adding, 0, add));
}

float sheetNumber(const Character& character, std::uint32_t property) {
    return static_cast<float>(character.properties.ints.valueOr(property, 0));
}

/// Enchantments take a level down only so far.
int atLeast(int level, int usualLeast, int unenchanted) {
    return std::max(level, unenchanted >= usualLeast ? usualLeast : std::min(unenchanted, 1));
}

TraitLevel attributeLevel(const Character& character, std::uint32_t id) {
    const net::Attribute* const attribute = character.attribute(net::AttributeId{id});
    if (attribute == nullptr) {
        return {};
    }
    const auto base = static_cast<float>(attribute->base());
    return {wholeLevel(base),
            atLeast(enchantedLevel(character, {Trait::Kind::Attribute, id}, base), 10, wholeLevel(base))};
}

/// What the base and the current attributes give. ACE heeds neither a formula's bonus nor its weights.
std::pair<float, float> shareOfAttributes(const Character& character, Trait trait) {
    const dat::AttributeFormula* const formula = character.rules().formulaOf(trait);
    if (formula == nullptr || formula->firstWeight == 0 || formula->divisor == 0) {
        return {};
    }
    const TraitLevel first = attributeLevel(character, formula->first);
    const TraitLevel second = attributeLevel(character, formula->second);
    const auto share = [formula](int sum) {
        return std::round(static_cast<float>(sum) / static_cast<float>(formula->divisor));
    };
    return {share(first.base + second.base), share(first.current + second.current)};
}

TraitLevel vitalMaximum(const Character& character, Trait trait) {
    const net::Vital& vital = character.vital(net::VitalId{trait.key});
    float own = static_cast<float>(vital.start) + static_cast<float>(vital.ranks);
    if (trait == Trait::of(net::VitalId::MaxHealth)) {
        own += 2 * sheetNumber(character, net::property::intEnlightenment) +
               sheetNumber(character, net::property::intHealthFromGear);
    }
    const auto [base, current] = shareOfAttributes(character, trait);
    return {wholeLevel(own + base),
            atLeast(enchantedLevel(character, trait, own + current), 5, wholeLevel(own + current))};
}

TraitLevel skillLevel(const Character& character, Trait trait) {
    namespace property = net::property;
    const net::Skill skill = character.skills.valueOr(trait.key, {});
    float own = static_cast<float>(skill.start) + static_cast<float>(skill.ranks) +
                sheetNumber(character, property::intAuraOfAllSkills);
    for (const auto& [set, augmentation] :
         {std::pair(meleeSkillSet, 300U), std::pair(missileSkillSet, 301U), std::pair(magicSkillSet, 302U)}) {
        own += isInSkillSet(trait, set) ? 10 * sheetNumber(character, augmentation) : 0;
    }
    float unscaled = 5 * sheetNumber(character, property::intJackOfAllTrades);
    if (skill.training >= net::Training::Trained) {
        own += sheetNumber(character, property::intEnlightenment);
    }
    if (skill.training == net::Training::Specialised) {
        unscaled += 2 * sheetNumber(character, property::intAuraOfSpecialisation);
    }
    const dat::Skill* const listed = character.rules().skill(trait.key);
    const bool usable = skill.training >= net::Training::Trained ||
                        (skill.training == net::Training::Untrained && listed != nullptr && listed->leastTraining == 1);
    const auto [base, current] = usable ? shareOfAttributes(character, trait) : std::pair(0.0F, 0.0F);
    return {wholeLevel(own + base), enchantedLevel(character, trait, own + current, unscaled)};
}

VitalLevel vitalLevel(const Character& character, net::VitalId id) {
    const int current = static_cast<int>(std::min(character.vital(id).current, 1'000'000U));
    return {current, std::max(current, vitalMaximum(character, Trait::of(id)).current)};
}

auto* attributeAmong(auto& all, net::AttributeId id) {
    const std::array byId{&all.strength, &all.endurance, &all.quickness, &all.coordination, &all.focus, &all.self};
    const std::size_t index = static_cast<std::size_t>(id) - 1;
    return index < byId.size() ? byId[index] : nullptr;
}

auto& vitalAmong(auto& all, net::VitalId id) {
    if (id <= net::VitalId::Health) {
        return all.health;
    }
    return id <= net::VitalId::Stamina ? all.stamina : all.mana;
}

} // namespace

const CharacterTables& Character::rules() const {
    static const CharacterTables ofBareData;
    return tables ? *tables : ofBareData;
}

std::int64_t Character::totalExperience() const {
    return properties.int64s.valueOr(net::property::int64TotalExperience, 0);
}

std::int64_t Character::unassignedExperience() const {
    return properties.int64s.valueOr(net::property::int64UnassignedExperience, 0);
}

int Character::capacity() const {
    const int augments = std::clamp(properties.ints.valueOr(net::property::intCarryingAugments, 0), 0, 5);
    return (150 + 30 * augments) * std::max(levelOf(Trait::of(net::AttributeId::Strength)).current, 1);
}

float Character::vitae() const {
    const auto penalty =
        std::ranges::find(enchantments, vitaePenalty, [](const net::Enchantment& each) { return each.spell.spell; });
    return penalty != enchantments.end() ? penalty->modifierValue : 1;
}

TraitLevel Character::levelOf(Trait trait) const {
    switch (trait.kind) {
    case Trait::Kind::Attribute: return attributeLevel(*this, trait.key);
    case Trait::Kind::Vital: return vitalMaximum(*this, trait);
    case Trait::Kind::Skill: return skillLevel(*this, trait);
    }
    return {};
}

net::Training Character::trainingOf(std::uint32_t skill) const {
    return skills.valueOr(skill, {.training = net::Training::Unusable}).training;
}

const net::Attribute* Character::attribute(net::AttributeId id) const {
    return attributeAmong(attributes, id);
}

net::Attribute* Character::attribute(net::AttributeId id) {
    return attributeAmong(attributes, id);
}

const net::Vital& Character::vital(net::VitalId id) const {
    return vitalAmong(attributes, id);
}

net::Vital& Character::vital(net::VitalId id) {
    return vitalAmong(attributes, id);
}

VitalLevel Character::health() const {
    return vitalLevel(*this, net::VitalId::MaxHealth);
}

VitalLevel Character::stamina() const {
    return vitalLevel(*this, net::VitalId::MaxStamina);
}

VitalLevel Character::mana() const {
    return vitalLevel(*this, net::VitalId::MaxMana);
}

physics::Athletics Character::athletics() const {
    return {.runSkill = exhausted() ? 0 : levelOf(Trait::skill(net::skill_id::run)).current,
            .jumpSkill = exhausted() ? 0 : levelOf(Trait::skill(net::skill_id::jump)).current,
            .burden = static_cast<float>(static_cast<double>(load()) / capacity())};
}

std::string describe(const Character& character) {
    const net::Attributes& all = character.attributes;
    std::string text = "attributes";
    for (const net::Attribute& each :
         {all.strength, all.endurance, all.quickness, all.coordination, all.focus, all.self}) {
        text += fmt::format(" {}+{} ({})", each.start, each.ranks, each.experience);
    }
    for (const net::Vital& each : {all.health, all.stamina, all.mana}) {
        text += fmt::format(" {} of {}+{} ({})", each.current, each.start, each.ranks, each.experience);
    }
    text += "\nskills";
    for (const auto& [id, skill] : character.skills.entries) {
        text += fmt::format(" {}:{}:{}+{} ({})", id, static_cast<int>(skill.training), skill.start, skill.ranks,
                            skill.experience);
    }
    text += "\nspells";
    for (const auto& spell : character.spells.entries) {
        text += fmt::format(" {}", spell.key);
    }
    text += "\nenchantments";
    for (const net::Enchantment& each : character.enchantments) {
        text += fmt::format(" {}.{}:{} for {}", each.spell.spell, each.spell.layer, each.modifierValue, each.duration);
    }
    return text + '\n' + describeProperties(character.properties);
}

} // namespace ps::client
