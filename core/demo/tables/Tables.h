#pragma once

#include "core/demo/art/Icons.h"

#include <string_view>
#include <vector>

namespace ps::demo {

/// Numbered as in the game.
namespace skill {
constexpr std::uint32_t meleeDefence = 6;
constexpr std::uint32_t missileDefence = 7;
constexpr std::uint32_t magicDefence = 15;
constexpr std::uint32_t healing = 21;
constexpr std::uint32_t jump = 22;
constexpr std::uint32_t lockpick = 23;
constexpr std::uint32_t run = 24;
constexpr std::uint32_t creatureMagic = 31;
constexpr std::uint32_t lifeMagic = 33;
constexpr std::uint32_t warMagic = 34;
constexpr std::uint32_t heavyWeapons = 44;
constexpr std::uint32_t missileWeapons = 47;
} // namespace skill

namespace spell {
constexpr std::uint32_t emberDart = 1;
constexpr std::uint32_t frostNeedle = 2;
constexpr std::uint32_t mend = 3;
constexpr std::uint32_t barkskin = 4;
constexpr std::uint32_t oxStrength = 5;
constexpr std::uint32_t hareFoot = 6;
constexpr std::uint32_t drowse = 7;
constexpr std::uint32_t wakeUp = 8;
constexpr std::uint32_t homeward = 9;
constexpr std::uint32_t warmHeart = 10;
constexpr std::uint32_t vitae = 666;
} // namespace spell

namespace title {
constexpr std::uint32_t lamplighter = 1;
constexpr std::uint32_t gooseFriend = 2;
} // namespace title

/// A spell component, as both the tables and the population need it.
struct Reagent {
    std::uint32_t id;
    std::string_view name;
    Icon icon;

    /// Of the item.
    std::uint32_t classId() const { return 9000 + id; }
};

std::vector<Reagent> demoReagents();

/// The SkillTable, SecondaryAttributeTable, XpTable, the avatar's CombatTable and the names of titles.
void addGrowthTables(RecordFactory& factory);

/// The SpellTable, the SpellComponentTable and the mapper of components to items.
void addMagicTables(RecordFactory& factory);

/// The CharGen table, whose characters are the avatar. The first of every choice is the avatar as it is.
void addHeritages(RecordFactory& factory);

constexpr DataId avatarCombatTable{0x30000000};

} // namespace ps::demo
