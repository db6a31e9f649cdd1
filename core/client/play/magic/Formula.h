#pragma once

#include "core/dat/records/Spells.h"

// What a spell takes to cast. Client and server must agree on all of this, since none of it is sent.

namespace ps::client {

/// Ids in the SpellComponentTable, in the formula's order. One may come more than once.
using Formula = std::vector<std::uint32_t>;

/// The spell's formula with the tapers that fall to this account, whose name is as the server's character list has it.
Formula formulaFor(const dat::Spell& spell, std::string_view account);

/// What is needed in its place by one who carries the school's focus: the scarabs, and prismatic tapers.
Formula formulaWithFocus(const dat::Spell& spell);

/// 1 to 8, by its first scarab, or by its power if it has none.
int levelOf(const dat::Spell& spell);

/// In metres. `skill` is the school's starting points and ranks, without attributes or enchantments.
float rangeOf(const dat::Spell& spell, std::uint32_t skill);

struct School {
    dat::MagicSchool id = dat::MagicSchool::None;
    std::string_view name;
    std::uint32_t skill = 0;
    std::uint32_t focusClass = 0; ///< The focus counts only in the main pack.
    std::uint32_t infusion = 0;   ///< The int property of the augmentation that does the focus's work.
};

inline constexpr std::array<School, 5> schools{{{dat::MagicSchool::Creature, "Creature", 31, 15268, 294},
                                                {dat::MagicSchool::Item, "Item", 32, 15269, 295},
                                                {dat::MagicSchool::Life, "Life", 33, 15270, 296},
                                                {dat::MagicSchool::War, "War", 34, 15271, 297},
                                                {dat::MagicSchool::Void, "Void", 43, 43173, 328}}};

/// Blank for a spell of no school.
School schoolOf(const dat::Spell& spell);

} // namespace ps::client
