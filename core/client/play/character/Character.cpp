#include "core/client/play/character/Character.h"

#include "core/client/objects/PropertyTables.h"

#include <algorithm>
#include <cmath>

namespace ps::client {
namespace {

namespace modifier = net::modifier;

/// Something that an enchantment can change.
struct Stat {
    std::uint32_t kind = 0; ///< net::modifier
    std::uint32_t key = 0;
};

bool changes(const net::Enchantment& enchantment, Stat stat, std::uint32_t how) {
    const std::uint32_t type = enchantment.modifierType;
    const bool allOfItsKind = (type & modifier::multipleStats) != 0 && enchantment.modifierKey == 0;
    return (type & stat.kind) != 0 && (type & how) != 0 && (allOfItsKind || enchantment.modifierKey == stat.key);
}

/// Of one category only the strongest counts, and of equals the latest.
template <class Combine>
double combined(const Character& character, Stat stat, std::uint32_t how, double total, Combine combine) {
    const std::vector<net::Enchantment>& all = character.enchantments;
    for (const net::Enchantment& one : all) {
        const auto outdoesIt = [&](const net::Enchantment& other) {
            return other.category == one.category && changes(other, stat, how) &&
                   std::tuple(other.power, other.start, &other) > std::tuple(one.power, one.start, &one);
        };
        if (changes(one, stat, how) && std::ranges::none_of(all, outdoesIt)) {
            total = combine(total, one.modifierValue);
        }
    }
    return total;
}

/// `unscaled` is added after the multiplying enchantments, vitae among them.
int enchanted(const Character& character, Stat stat, double base, double unscaled = 0) {
    const double scaled = combined(character, stat, modifier::multiplying, base, std::multiplies());
    const double level = combined(character, stat, modifier::adding, scaled + unscaled, std::plus());
    // The server's numbers are not trusted to be sane.
    return level > 0 ? static_cast<int>(std::lround(std::min(level, 1e6))) : 0;
}

double numberOf(const Character& character, std::uint32_t property) {
    return character.properties.ints.valueOr(property, 0);
}

double attributeLevel(const Character& character, net::AttributeId id, const net::Attribute& attribute) {
    const int least = attribute.base() >= 10 ? 10 : std::min(static_cast<int>(attribute.base()), 1);
    return std::max(least,
                    enchanted(character, {modifier::attribute, static_cast<std::uint32_t>(id)}, attribute.base()));
}

VitalLevel vitalLevel(const Character& character, net::VitalId id, const net::Vital& vital, double share) {
    const int current = static_cast<int>(std::min(vital.current, 1'000'000U));
    const Stat stat{modifier::vital, static_cast<std::uint32_t>(id)};
    return {current, std::max(current, enchanted(character, stat, std::round(share) + vital.start + vital.ranks))};
}

int skillLevel(const Character& character, std::uint32_t id, double share) {
    namespace property = net::property;
    const net::Skill skill = character.skills.valueOr(id, {});
    double base = std::round(share) + skill.start + skill.ranks + numberOf(character, property::intAuraOfAllSkills);
    double unscaled = 5 * numberOf(character, property::intJackOfAllTrades);
    if (skill.training >= net::Training::Trained) {
        base += numberOf(character, property::intEnlightenment);
    }
    if (skill.training == net::Training::Specialised) {
        unscaled += 2 * numberOf(character, property::intAuraOfSpecialisation);
    }
    return enchanted(character, {modifier::skill, id}, base, unscaled);
}

} // namespace

VitalLevel Character::health() const {
    const double bonus =
        2 * numberOf(*this, net::property::intEnlightenment) + numberOf(*this, net::property::intHealthFromGear);
    return vitalLevel(*this, net::VitalId::MaxHealth, attributes.health,
                      attributeLevel(*this, net::AttributeId::Endurance, attributes.endurance) / 2 + bonus);
}

VitalLevel Character::stamina() const {
    return vitalLevel(*this, net::VitalId::MaxStamina, attributes.stamina,
                      attributeLevel(*this, net::AttributeId::Endurance, attributes.endurance));
}

VitalLevel Character::mana() const {
    return vitalLevel(*this, net::VitalId::MaxMana, attributes.mana,
                      attributeLevel(*this, net::AttributeId::Self, attributes.self));
}

physics::Athletics Character::athletics() const {
    const double strength = attributeLevel(*this, net::AttributeId::Strength, attributes.strength);
    const double coordination = attributeLevel(*this, net::AttributeId::Coordination, attributes.coordination);
    const double quickness = attributeLevel(*this, net::AttributeId::Quickness, attributes.quickness);
    const double loadPerStrength = 150 + 30 * std::clamp(numberOf(*this, net::property::intCarryingAugments), 0.0, 5.0);
    return {.runSkill = skillLevel(*this, net::skill_id::run, quickness),
            .jumpSkill = skillLevel(*this, net::skill_id::jump, (strength + coordination) / 2),
            .burden = static_cast<float>(load() / (loadPerStrength * std::max(strength, 1.0)))};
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
