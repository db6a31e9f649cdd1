#include "core/animation/Motion.h"
#include "core/dat/records/Mappers.h"
#include "core/dat/records/PlayTables.h"
#include "core/dat/records/Skills.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/tables/Tables.h"

namespace ps::demo {
namespace {

enum class Stat : std::uint32_t { None, Strength, Endurance, Quickness, Coordination, Focus, Self };

dat::AttributeFormula formulaOf(Stat first, Stat second, int divisor) {
    return {.firstWeight = 1,
            .secondWeight = second == Stat::None ? 0 : 1,
            .divisor = divisor,
            .first = static_cast<std::uint32_t>(first),
            .second = static_cast<std::uint32_t>(second)};
}

/// Run and Jump have the game's formulas, on which movement rests.
dat::SkillTable demoSkills() {
    using enum Stat;
    enum Category : std::uint32_t { Combat = 1, Other, Magic };
    dat::SkillTable table;
    const auto add = [&](std::uint32_t id, const char* name, Icon icon, Category category, int cost,
                         const dat::AttributeFormula& formula, const char* description) {
        const bool needsTraining = category == Magic || id == skill::healing || id == skill::lockpick;
        table.skills.push_back({.id = id,
                                .description = description,
                                .name = name,
                                .icon = idOf(icon),
                                .trainedCost = cost,
                                .specialisedCost = cost + std::max(cost, 4),
                                .category = category,
                                .offeredAtCreation = true,
                                .leastTraining = needsTraining ? 2U : 1U,
                                .formula = formula});
    };
    add(skill::meleeDefence, "Melee Defense", Icon::Buckler, Combat, 6, formulaOf(Quickness, Coordination, 3),
        "Helps you to be elsewhere when a blow arrives.");
    add(skill::missileDefence, "Missile Defense", Icon::Arrows, Combat, 4, formulaOf(Quickness, Coordination, 4),
        "Helps you to duck.");
    add(skill::magicDefence, "Magic Defense", Icon::Moon, Other, 4, formulaOf(Focus, Self, 5),
        "Helps you to shrug off a spell.");
    add(skill::healing, "Healing", Icon::Bandages, Other, 4, formulaOf(Focus, Coordination, 2),
        "Lets you bind wounds with bandages.");
    add(skill::jump, "Jump", Icon::Spring, Other, 0, formulaOf(Strength, Coordination, 2), "How high you jump.");
    add(skill::lockpick, "Lockpick", Icon::Lockpick, Other, 4, formulaOf(Focus, Coordination, 2),
        "Lets you open a simple lock without its key.");
    add(skill::run, "Run", Icon::Boot, Other, 0, formulaOf(Quickness, None, 1), "How fast you run.");
    add(skill::creatureMagic, "Creature Enchantment", Icon::Might, Magic, 6, formulaOf(Focus, Self, 2),
        "Spells that make a body stronger, quicker or sleepier.");
    add(skill::lifeMagic, "Life Magic", Icon::Heart, Magic, 6, formulaOf(Focus, Self, 2),
        "Spells that heal and protect.");
    add(skill::warMagic, "War Magic", Icon::Flame, Magic, 8, formulaOf(Focus, Self, 2),
        "Spells that throw fire and frost.");
    add(skill::heavyWeapons, "Heavy Weapons", Icon::Sword, Combat, 6, formulaOf(Strength, Coordination, 2),
        "Helps you to hit with a sword.");
    add(skill::missileWeapons, "Missile Weapons", Icon::Bow, Combat, 6, formulaOf(Coordination, None, 1),
        "Helps you to hit with a bow.");
    return table;
}

/// Cheap enough that a quarter of an hour brings several levels, and each errand a few ranks.
dat::XpTable demoExperience() {
    dat::XpTable table;
    for (std::uint32_t rank = 1; rank <= 100; ++rank) {
        table.attributes.push_back(rank * (18 + 2 * rank));
        table.vitals.push_back(rank * (9 + rank));
        table.trainedSkills.push_back(rank * (9 + rank));
        table.specialisedSkills.push_back(rank * (9 + rank) / 2);
    }
    for (std::uint64_t level = 1; level <= 50; ++level) {
        table.levels.push_back(25 * (level - 1) * (level + 6));
        table.skillCredits.push_back(level == 1 ? 0 : 2);
    }
    return table;
}

dat::CombatTable avatarManoeuvres() {
    using enum animation::MotionCommand;
    enum Attack : std::uint32_t { Punch = 1, Thrust = 2, Slash = 4 };
    dat::CombatTable table{avatarCombatTable};
    const auto add = [&](animation::MotionCommand stance, Attack attack,
                         std::initializer_list<animation::MotionCommand> highToLow) {
        std::uint32_t height = 0;
        for (const animation::MotionCommand motion : highToLow) {
            table.manoeuvres.push_back(
                {static_cast<std::uint32_t>(stance), ++height, attack, 0, static_cast<std::uint32_t>(motion)});
        }
    };
    add(HandCombat, Punch, {AttackHigh1, AttackMed1, AttackLow1});
    add(SwordCombat, Slash, {SlashHigh, SlashMed, SlashLow});
    add(SwordCombat, Thrust, {ThrustHigh, ThrustMed, ThrustLow});
    return table;
}

} // namespace

void addGrowthTables(RecordFactory& factory) {
    factory.add(demoSkills());
    factory.add(dat::SecondaryAttributeTable{.health = formulaOf(Stat::Endurance, Stat::None, 2),
                                             .stamina = formulaOf(Stat::Endurance, Stat::None, 1),
                                             .mana = formulaOf(Stat::Self, Stat::None, 1)});
    factory.add(demoExperience());
    factory.add(avatarManoeuvres());
    factory.add(dat::EnumMapper{.id = DataId(0x22000041),
                                .names = {{{title::lamplighter, "ID_CharacterTitle_Lamplighter"},
                                           {title::gooseFriend, "ID_CharacterTitle_Friend_of_Geese"}}}});
}

} // namespace ps::demo
