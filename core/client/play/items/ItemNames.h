#pragma once

#include "core/dat/records/Mappers.h"
#include "core/dat/records/Spells.h"

#include <map>

namespace ps::net {
struct GameDescription;
}

namespace ps::world {
class Assets;
}

namespace ps::client {

/// What the data calls the things that an item's description gives by number. Get it from Assets::shared().
class ItemNames {
public:
    explicit ItemNames(const world::Assets& assets);

    // Each is empty or null if the data lacks it.
    std::string material(std::uint32_t id) const;
    std::string creatureType(std::uint32_t id) const;
    std::string heritage(std::uint32_t id) const;
    const dat::Spell* spell(std::uint32_t id) const { return m_spells.find(id); }

    /// "Skill 44" if the data lacks it.
    std::string skill(std::uint32_t id) const;

private:
    dat::EnumMap<std::string> m_materials;
    dat::EnumMap<std::string> m_creatureTypes;
    std::map<std::uint32_t, std::string> m_heritages;
    std::map<std::uint32_t, std::string> m_skills;
    dat::SpellTable m_spells;
};

/// As the game shows it, with its material or its number: "Iron Mace", "25 Arrows".
std::string fullName(const world::Assets& assets, const net::GameDescription& item);

} // namespace ps::client
