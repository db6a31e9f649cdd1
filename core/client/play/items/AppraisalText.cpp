#include "core/base/Format.h"
#include "core/client/play/items/Examination.h"
#include "core/client/play/items/ItemNames.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Combat.h"
#include "core/net/messages/Objects.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <cmath>
#include <span>

// Properties are given by the game's numbers, each beside the words that say what it is.

namespace ps::client {
namespace {

struct NumberedName {
    std::uint32_t key = 0;
    std::string_view name;
};

using NumberedNames = std::initializer_list<NumberedName>;

std::string nameAmong(NumberedNames names, std::int64_t key) {
    const auto* const found = std::ranges::find(names, key, &NumberedName::key);
    return std::string(found == names.end() ? "" : found->name);
}

std::vector<std::string> namesOfBits(NumberedNames names, std::int64_t bits) {
    std::vector<std::string> found;
    for (const auto& [bit, name] : names) {
        if ((bits & bit) != 0) {
            found.emplace_back(name);
        }
    }
    return found;
}

std::string listText(const std::vector<std::string>& names) {
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string bonusText(double share) {
    return std::abs(share) < 0.0005 ? "" : fmt::format("{:+.3g}%", share * 100);
}

std::string attributeTitle(std::int32_t id) {
    return nameAmong(
        {{1, "Strength"}, {2, "Endurance"}, {3, "Quickness"}, {4, "Coordination"}, {5, "Focus"}, {6, "Self"}}, id);
}

/// A vital has two numbers, for its maximum and its level.
std::string vitalTitle(std::int32_t id) {
    return nameAmong({{1, "Health"}, {2, "Stamina"}, {3, "Mana"}}, (std::int64_t{id} + 1) / 2);
}

std::string protectionWord(float multiplier) {
    constexpr std::array steps{0.001F, 0.4F, 0.8F, 1.2F, 1.6F, 2.0F};
    constexpr std::array words{"none",          "poor",      "below average", "average",
                               "above average", "excellent", "unparalleled"};
    return words.at(static_cast<std::size_t>(std::ranges::upper_bound(steps, multiplier) - steps.begin()));
}

std::string speedWord(std::uint32_t time) {
    constexpr std::array steps{11U, 31U, 50U, 80U};
    constexpr std::array words{"very fast", "fast", "average", "slow", "very slow"};
    return words.at(static_cast<std::size_t>(std::ranges::upper_bound(steps, time) - steps.begin()));
}

Examination::Change changeOf(const std::optional<net::Highlights>& highlights, std::uint32_t bits) {
    if (!highlights || (highlights->changed & bits) == 0) {
        return Examination::Change::None;
    }
    return (highlights->improved & bits) != 0 ? Examination::Change::Better : Examination::Change::Worse;
}

/// Writes one examination, a subject at a time. A fact with no value is left out.
class AppraisalWriter {
public:
    AppraisalWriter(const ItemNames& names, const net::GameDescription& game, const net::Appraisal& appraisal,
                    Examination& result)
        : m_names(names), m_game(game), m_appraisal(appraisal), m_known(appraisal.properties), m_result(result) {}

    void write() {
        addBasics();
        if (m_appraisal.creature) {
            addCreature(*m_appraisal.creature);
            addStanding();
        } else {
            addItem();
        }
        addDescriptions();
        addSpells();
        if (!m_appraisal.success) {
            say("You could not make out any more.");
        } else if (m_result.facts.empty() && m_result.paragraphs.empty()) {
            say("There is nothing remarkable about it.");
        }
    }

private:
    using Change = Examination::Change;

    std::int32_t number(std::uint32_t key) const { return m_known.ints.valueOr(key, 0); }
    std::uint32_t code(std::uint32_t key) const { return static_cast<std::uint32_t>(number(key)); }
    std::string words(std::uint32_t key) const { return m_known.strings.valueOr(key, ""); }
    bool is(std::uint32_t key) const { return m_known.bools.valueOr(key, false); }

    void add(std::string_view name, std::string value, Change change = Change::None) {
        if (!value.empty()) {
            m_result.facts.push_back({std::string(name), std::move(value), change});
        }
    }

    void say(std::string text) {
        if (!text.empty()) {
            m_result.paragraphs.push_back(std::move(text));
        }
    }

    void addNumber(std::uint32_t key, std::string_view name, Change change = Change::None) {
        if (const std::int32_t* const value = m_known.ints.find(key)) {
            add(name, withThousands(*value), change);
        }
    }

    void addUnlessZero(NumberedNames names) {
        for (const auto& [key, name] : names) {
            add(name, number(key) == 0 ? "" : withThousands(number(key)));
        }
    }

    void addWords(NumberedNames names) {
        for (const auto& [key, name] : names) {
            add(name, words(key));
        }
    }

    /// "3 / 10", or as much of that as is known.
    void addShare(std::uint32_t key, std::uint32_t mostKey, std::string_view name) {
        if (m_known.ints.find(key) != nullptr) {
            add(name, withThousands(number(key)) + (number(mostKey) > 0 ? " / " + withThousands(number(mostKey)) : ""));
        }
    }

    void addPercent(std::uint32_t key, std::string_view name) {
        if (const double* const share = m_known.floats.find(key)) {
            add(name, fmt::format("{:.0f}%", *share * 100));
        }
    }

    void addBasics() {
        addNumber(net::property::intLevel, "Level");
        addNumber(net::property::intArmourLevel, "Armour level", changeOf(m_appraisal.armourHighlights, 0x1));
        addNumber(net::property::intValue, "Value");
        addNumber(net::property::intBurden, "Burden");
    }

    void addCreature(const net::CreatureProfile& creature) {
        const auto changed = [&](std::uint32_t bit) { return changeOf(creature.highlights, bit); };
        const std::string heritage = m_names.heritage(code(188));
        add("Kind", heritage.empty() ? m_names.creatureType(code(2)) : heritage);
        add("Gender", nameAmong({{1, "male"}, {2, "female"}}, number(113)));
        add("Health", fmt::format("{} / {}", creature.health, creature.maxHealth), changed(0x40));
        if (const auto& known = creature.attributes) {
            add("Stamina", fmt::format("{} / {}", known->stamina, known->maxStamina), changed(0x80));
            add("Mana", fmt::format("{} / {}", known->mana, known->maxMana), changed(0x100));
            for (const auto& [id, level] :
                 {std::pair(1, known->strength), std::pair(2, known->endurance), std::pair(4, known->coordination),
                  std::pair(3, known->quickness), std::pair(5, known->focus), std::pair(6, known->self)}) {
                add(attributeTitle(id), withThousands(level), changed(1U << (id - 1)));
            }
        }
        if (const auto& levels = m_appraisal.armourLevels) {
            for (std::size_t first = 0;
                 const char* const parts : {"Head, chest, waist", "Arm, forearm, hand", "Thigh, shin, foot"}) {
                add(parts, fmt::format("armour {}", fmt::join(std::span(*levels).subspan(first, 3), ", ")));
                first += 3;
            }
        }
    }

    void addStanding() {
        addWords(
            {{5, "Title"}, {47, "Allegiance"}, {21, "Monarch"}, {35, "Patron"}, {10, "Fellowship"}, {43, "Arrived"}});
        add("Player killer", nameAmong({{2, "no"}, {4, "yes"}, {0x40, "lite"}}, number(134)));
        addUnlessZero({{30, "Allegiance rank"},
                       {35, "Followers"},
                       {43, "Deaths"},
                       {390, "Enlightenment"},
                       {307, "Damage rating"},
                       {308, "Damage resistance"},
                       {313, "Critical rating"},
                       {314, "Critical damage"},
                       {315, "Critical resistance"},
                       {316, "Critical damage resistance"}});
    }

    void addItem() {
        addMaking();
        if (m_appraisal.weapon) {
            addWeapon(*m_appraisal.weapon);
        }
        if (m_appraisal.armour && number(net::property::intArmourLevel) > 0) {
            addArmour(*m_appraisal.armour);
        }
        addBonuses();
        addMana();
        addUses();
        addLock();
        addTraits();
        addRequirements();
        addPortal();
    }

    void addMaking() {
        add("Material", m_names.material(code(131)));
        if (number(105) > 0) {
            const double grade = static_cast<double>(number(105)) / std::max(1, number(170)); // salvage has the sum
            const std::string word = nameAmong({{1, "poorly crafted"},
                                                {2, "well-crafted"},
                                                {3, "finely crafted"},
                                                {4, "exquisitely crafted"},
                                                {5, "magnificent"},
                                                {6, "nearly flawless"},
                                                {7, "flawless"},
                                                {8, "utterly flawless"},
                                                {9, "incomparable"},
                                                {10, "priceless"}},
                                               std::clamp(std::lround(grade), 1L, 10L));
            add("Workmanship", fmt::format("{} ({:.3g})", word, grade));
        }
        if (const std::string gem = m_names.material(code(178)); !gem.empty() && number(177) > 0) {
            add("Set with", fmt::format("{} × {}", number(177), gem));
        }
        addUnlessZero({{170, "Items salvaged"}, {171, "Times tinkered"}, {17, "Rare number"}});
        addWords({{25, "Made by"}, {39, "Last tinkered by"}, {40, "Imbued by"}});
    }

    void addWeapon(const net::WeaponProfile& weapon) {
        constexpr std::uint32_t untold = 0xFFFFFFFF;
        constexpr double gravity = 9.8;
        constexpr double farthest = 77.7;
        const auto changed = [&](std::uint32_t bits) { return changeOf(m_appraisal.weaponHighlights, bits); };
        const std::uint32_t slotBits = m_game.validSlots.value_or(0);
        const bool shoots = (slotBits & net::equip_slot::missileWeapon) != 0;
        const bool launcher = shoots && m_game.ammoType.value_or(0) != 0;
        const std::string kind = nameAmong({{1, "unarmed"},
                                            {2, "sword"},
                                            {3, "axe"},
                                            {4, "mace"},
                                            {5, "spear"},
                                            {6, "dagger"},
                                            {7, "staff"},
                                            {8, "bow"},
                                            {9, "crossbow"},
                                            {10, "thrown"}},
                                           number(353));
        if (weapon.skill != 0) {
            add("Skill", m_names.skill(weapon.skill) + (kind.empty() ? "" : " (" + kind + ")"));
        }
        if (launcher) {
            add("Damage bonus", weapon.damage == untold ? "unknown" : withThousands(weapon.damage), changed(0x18));
            add("Damage modifier", bonusText(weapon.damageModifier - 1), changed(0x20));
        } else {
            add("Damage",
                weapon.damage == untold ? "unknown"
                                        : fmt::format("{:.3g} to {} {}", weapon.damage * (1 - weapon.variance),
                                                      weapon.damage, net::damageTypeName(weapon.damageType)),
                changed(0x18));
            add("Attack skill", bonusText(weapon.offence - 1), changed(0x1));
        }
        addUnlessZero({{204, "Elemental damage bonus"}, {292, "Enemies cleaved"}});
        if (slotBits != net::equip_slot::ammunition && weapon.speed != untold) {
            add("Speed", fmt::format("{} ({})", speedWord(weapon.speed), weapon.speed), changed(0x4));
        }
        if (shoots && m_appraisal.success) {
            add("Range",
                fmt::format("{:.0f} m", std::min(weapon.maxVelocity * weapon.maxVelocity / gravity, farthest)));
        }
        const std::uint16_t ammunition = m_game.ammoType.value_or(0);
        add(launcher ? "Shoots" : "Shot from",
            listText(launcher ? namesOfBits({{0x49, "arrows"}, {0x92, "quarrels"}, {0x124, "darts"}}, ammunition)
                              : namesOfBits({{0x49, "bows"}, {0x92, "crossbows"}, {0x124, "atlatls"}}, ammunition)));
    }

    void addArmour(const net::ArmourProfile& armour) {
        const std::array protections{std::pair("Slashing", armour.slashing),
                                     std::pair("Piercing", armour.piercing),
                                     std::pair("Bludgeoning", armour.bludgeoning),
                                     std::pair("Cold", armour.cold),
                                     std::pair("Fire", armour.fire),
                                     std::pair("Acid", armour.acid),
                                     std::pair("Lightning", armour.lightning),
                                     std::pair("Nether", armour.nether)};
        const double level = number(net::property::intArmourLevel);
        for (std::uint32_t bit = 0x2; const auto& [name, multiplier] : protections) {
            add(name, fmt::format("{} ({:.0f})", protectionWord(multiplier), level * double{multiplier}),
                changeOf(m_appraisal.armourHighlights, bit));
            bit <<= 1;
        }
    }

    void addBonuses() {
        const auto bonus = [this](std::uint32_t key) { return bonusText(m_known.floats.valueOr(key, 1) - 1); };
        add("Covers", listText(namesOfBits({{0x4000, "head"},
                                            {0x408, "chest"},
                                            {0x810, "waist"},
                                            {0x1020, "upper arms"},
                                            {0x2040, "forearms"},
                                            {0x8000, "hands"},
                                            {0x102, "thighs"},
                                            {0x204, "shins"},
                                            {0x10000, "feet"}},
                                           m_game.clothingPriority.value_or(0))));
        add("Melee defence", bonus(29), changeOf(m_appraisal.weaponHighlights, 0x2));
        add("Missile defence", bonus(149));
        add("Magic defence", bonus(150));
        add("Mana conversion", bonusText(m_known.floats.valueOr(144, 0)),
            changeOf(m_appraisal.resistanceHighlights, 0x1000));
        add("Damage of " + net::damageTypeName(code(45)) + " spells", bonus(152),
            changeOf(m_appraisal.resistanceHighlights, 0x2000));
        addUnlessZero({{370, "Damage rating"},
                       {371, "Damage resistance"},
                       {372, "Critical rating"},
                       {373, "Critical resistance"},
                       {374, "Critical damage"},
                       {375, "Critical damage resistance"},
                       {376, "Healing boost"},
                       {377, "Nether resistance"},
                       {378, "Life resistance"},
                       {379, "Vitality"},
                       {319, "Highest item level"}});
        if (const std::int64_t* const experience = m_known.int64s.find(4)) {
            add("Item experience", withThousands(*experience));
        }
    }

    void addMana() {
        addNumber(106, "Spellcraft");
        addShare(107, 108, "Mana");
        if (const double rate = std::abs(m_known.floats.valueOr(5, 0)); rate > 1e-6) {
            add("Mana cost", fmt::format("1 every {:.0f} s", 1 / rate));
        }
        addUnlessZero({{117, "Mana for each use"}});
        addPercent(87, "Efficiency");
        addPercent(137, "Chance of breaking");
    }

    void addUses() {
        if ((m_game.flags & net::object_flag::healer) != 0) {
            add("Heals", vitalTitle(number(89)));
            addNumber(90, "Bonus to healing");
            addPercent(100, "Restoration");
        } else if (number(90) != 0) {
            add(number(90) > 0 ? "Restores" : "Depletes",
                fmt::format("{} {}", std::abs(std::int64_t{number(90)}), vitalTitle(number(89))));
        }
        if (is(63)) {
            add("Uses left", "unlimited");
        } else {
            addShare(net::property::intUsesLeft, 91, "Uses left");
        }
        if (const double seconds = m_known.floats.valueOr(167, 0); seconds > 0) {
            add("Cooldown", fmt::format("{:.0f} s", seconds));
        }
        addShare(174, 175, "Pages written");
        addUnlessZero({{193, "Keys"}, {279, "Most that you can carry"}, {268, "Seconds until it crumbles"}});
        add("Room for items",
            m_game.itemCapacity.value_or(0) == 0 ? "" : withThousands(m_game.itemCapacity.value_or(0)));
        add("Room for packs",
            m_game.containerCapacity.value_or(0) == 0 ? "" : withThousands(m_game.containerCapacity.value_or(0)));
    }

    void addLock() {
        const bool* const locked = m_known.bools.find(net::property::boolLocked);
        if (locked != nullptr) {
            add("Lock", *locked ? "locked" : "unlocked");
        }
        addUnlessZero({{38, locked != nullptr ? "Resistance to picking" : "Bonus to lockpicking"}});
        if (const std::int32_t* const chance = m_known.ints.find(173);
            chance != nullptr && is(net::property::boolLocked)) {
            add("Your chance to pick it", fmt::format("{}%", *chance));
        }
    }

    void addTraits() {
        std::vector<std::string> traits = namesOfBits({{0x1, "Critical Strike"},
                                                       {0x2, "Crippling Blow"},
                                                       {0x4, "Armour Rending"},
                                                       {0x8, "Slash Rending"},
                                                       {0x10, "Pierce Rending"},
                                                       {0x20, "Bludgeon Rending"},
                                                       {0x40, "Acid Rending"},
                                                       {0x80, "Cold Rending"},
                                                       {0x100, "Lightning Rending"},
                                                       {0x200, "Fire Rending"},
                                                       {0x4000, "Nether Rending"},
                                                       {0x400, "+1 Melee Defence"},
                                                       {0x800, "+1 Missile Defence"},
                                                       {0x1000, "+1 Magic Defence"}},
                                                      code(179) | code(303) | code(304) | code(305) | code(306));
        const auto hasFactor = [this](std::uint32_t key) { return m_known.floats.find(key) != nullptr; };
        const std::string prey = m_names.creatureType(code(166));
        const std::initializer_list<std::pair<bool, std::string>> others{
            {number(166) != 0, prey.empty() ? "Slayer" : prey + " Slayer"},
            {(code(47) & 0x79E0U) != 0, "Multi-Strike"},
            {hasFactor(136), "Crushing Blow"},
            {hasFactor(147), "Biting Strike"},
            {hasFactor(155), "Armour Cleaving"},
            {hasFactor(157), "Resistance Cleaving"},
            {hasFactor(159), "Magic Absorbing"},
            {m_known.dataIds.find(55) != nullptr, "Cast on Strike"},
            {number(36) >= 9999, "Unenchantable"},
            {number(114) > 0, "Attuned"},
            {number(33) == 1, "Bonded"},
            {number(33) == -1, "Dropped on Death"},
            {number(33) == -2, "Destroyed on Death"},
            {is(91), "Retained"},
            {is(99), "Ivoryable"},
            {is(100), "Dyeable"},
            {!m_known.bools.valueOr(69, true), "Unsellable"}};
        for (const auto& [holds, name] : others) {
            if (holds) {
                traits.push_back(name);
            }
        }
        add("Properties", listText(traits));
    }

    /// Each is three properties in a row: what sort of thing, which one, and how much.
    std::string wieldRequirement(std::uint32_t first) const {
        const std::int32_t sort = number(first);
        const std::int32_t level = number(first + 2);
        const char* const base = sort % 2 == 0 ? "base " : "";
        switch (sort) {
        case 0: return {};
        case 1:
        case 2: return fmt::format("{}{} {}", base, m_names.skill(code(first + 1)), level);
        case 3:
        case 4: return fmt::format("{}{} {}", base, attributeTitle(number(first + 1)), level);
        case 5:
        case 6: return fmt::format("{}{} {}", base, vitalTitle(number(first + 1)), level);
        case 7: return fmt::format("level {}", level);
        case 8: return fmt::format("{} {}", level == 3 ? "specialised" : "trained", m_names.skill(code(first + 1)));
        case 11: return m_names.creatureType(code(first + 2));
        case 12: return m_names.heritage(code(first + 2));
        default: return fmt::format("a standing of {}", level);
        }
    }

    void addRequirements() {
        const auto need = [this](std::string_view purpose, const std::string& what, std::uint32_t levelKey) {
            add(purpose, number(levelKey) > 0 ? fmt::format("{} {}", what, number(levelKey)) : "");
        };
        for (const std::uint32_t first : {158U, 270U, 273U, 276U}) {
            add("To wield", wieldRequirement(first));
        }
        add("To wield", m_names.heritage(code(324)));
        add("To wield", is(85) ? "its first owner" : "");
        need("To activate", "Arcane Lore", 109);
        need("To activate", "allegiance rank", 110);
        need("To activate", m_names.skill(code(176)), 115);
        need("To activate", attributeTitle(number(257)), 258);
        need("To activate", vitalTitle(number(259)), 260);
        add("To activate", m_names.heritage(code(188)));
        add("To activate", is(94) ? "its first owner" : "");
        need("To use", "level", 369);
        need("To use", m_names.skill(code(366)), 367);
        add("To use", number(368) > 0 ? "specialised " + m_names.skill(code(368)) : "");
    }

    void addPortal() {
        addWords({{38, "Leads to"}});
        addUnlessZero({{86, "Lowest level"}, {87, "Highest level"}});
        add("Closed to",
            listText(namesOfBits({{0x2, "player killers"}, {0x4, "lite player killers"}, {0x8, "non-player killers"}},
                                 code(111))));
        add("Cannot be", listText(namesOfBits({{0x10, "summoned"}, {0x20, "linked or recalled to"}}, code(111))));
    }

    void addDescriptions() {
        namespace property = net::property;
        say(m_known.strings.valueOr(property::stringLongDescription, words(property::stringShortDescription)));
        say(words(property::stringUse));
        if (const std::string inscription = words(property::stringInscription); !inscription.empty()) {
            say(words(8).empty() ? inscription : fmt::format("{} — {}", inscription, words(8)));
        }
    }

    void addSpells() {
        constexpr std::uint32_t castOnIt = 0x80000000;
        constexpr std::size_t most = 100;
        std::vector<std::uint32_t> spells = m_appraisal.spells.value_or(std::vector<std::uint32_t>());
        spells.resize(std::min(spells.size(), most));
        std::vector<std::string> own;
        std::vector<std::string> enchantments;
        for (const std::uint32_t id : spells) {
            const dat::Spell* const spell = m_names.spell(id & ~castOnIt);
            const std::string name = spell != nullptr ? spell->name : fmt::format("Spell {}", id & ~castOnIt);
            ((id & castOnIt) != 0 ? enchantments : own).push_back(name);
            say(spell != nullptr && !spell->description.empty() ? name + ": " + spell->description : "");
        }
        add("Spells", listText(own));
        add("Enchantments", listText(enchantments));
    }

    const ItemNames& m_names;
    const net::GameDescription& m_game;
    const net::Appraisal& m_appraisal;
    const net::Properties& m_known;
    Examination& m_result;
};

} // namespace

Examination examinationOf(const world::Assets& assets, const net::GameDescription& game,
                          const net::Appraisal& appraisal) {
    Examination examination{appraisal.object, fullName(assets, game)};
    AppraisalWriter(*assets.shared<ItemNames>(), game, appraisal, examination).write();
    return examination;
}

} // namespace ps::client
