#pragma once

#include "core/dat/records/Mappers.h"
#include "core/dat/records/Spells.h"

namespace ps::world {
class Assets;
}

namespace ps::client {

/// For `assets.shared()`. A table that is absent or damaged is empty.
struct SpellTables {
    SpellTables() = default;
    explicit SpellTables(const world::Assets& assets);

    /// Null if the data does not have it.
    const dat::Spell* find(std::uint32_t spell) const;

    /// "Spell 123" if the data does not have it.
    std::string nameOf(std::uint32_t spell) const;

    std::vector<dat::Spell> spells; ///< By ascending id.
    dat::SpellComponentTable components;
    dat::EnumMap<std::uint32_t> componentClasses;
};

} // namespace ps::client
