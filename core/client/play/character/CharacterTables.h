#pragma once

#include "core/client/play/character/Character.h"
#include "core/dat/records/PlayTables.h"
#include "core/dat/records/Skills.h"

#include <array>

namespace ps::world {
class Assets;
}

namespace ps::client {

/// In the order in which the game lists them.
constexpr std::array<Trait, 6> attributeTraits{
    Trait::of(net::AttributeId::Strength),     Trait::of(net::AttributeId::Endurance),
    Trait::of(net::AttributeId::Coordination), Trait::of(net::AttributeId::Quickness),
    Trait::of(net::AttributeId::Focus),        Trait::of(net::AttributeId::Self)};
constexpr std::array<Trait, 3> vitalTraits{Trait::of(net::VitalId::MaxHealth), Trait::of(net::VitalId::MaxStamina),
                                           Trait::of(net::VitalId::MaxMana)};

/// The data's formulas and prices. Where it has no table, vitals, Run and Jump follow the retail game's formulas.
struct CharacterTables {
    CharacterTables();
    explicit CharacterTables(const world::Assets& assets);

    /// Null if it is not listed.
    const dat::Skill* skill(std::uint32_t id) const;

    /// False for a skill that only a missing table could tell of.
    bool hasFormula(Trait trait) const;

    /// Null for an attribute, and a skill that is not listed.
    const dat::AttributeFormula* formulaOf(Trait trait) const;
    std::string nameOf(Trait trait) const;

    /// "(Strength + Coordination) / 2". Empty if no attribute counts.
    std::string formulaText(Trait trait) const;

    dat::SecondaryAttributeTable vitals;
    std::vector<dat::Skill> skills;
    bool hasSkillTable = false;
    std::optional<dat::XpTable> experience;
    std::vector<std::string> problems; ///< Of tables that are there but cannot be read.
};

} // namespace ps::client
