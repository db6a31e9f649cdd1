#include "core/client/play/magic/SpellTables.h"

#include "core/base/Error.h"
#include "core/base/Format.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::client {
namespace {

template <class Table>
Table magicTableOrEmpty(const world::Assets& assets, DataId id) {
    try {
        return assets.data().find<Table>(id).value_or(Table());
    } catch (const Error&) {
        return {}; // the audit reports it, and spells go by their numbers meanwhile
    }
}

} // namespace

SpellTables::SpellTables(const world::Assets& assets)
    : spells(magicTableOrEmpty<dat::SpellTable>(assets, dat::SpellTable::usualId).spells),
      components(magicTableOrEmpty<dat::SpellComponentTable>(assets, dat::SpellComponentTable::usualId)),
      componentClasses(magicTableOrEmpty<dat::DualDidMapper>(assets, dat::DualDidMapper::componentsId).weenies) {
    std::ranges::sort(spells, {}, &dat::Spell::id);
}

const dat::Spell* SpellTables::find(std::uint32_t spell) const {
    const auto found = std::ranges::lower_bound(spells, spell, {}, &dat::Spell::id);
    return found != spells.end() && found->id == spell ? &*found : nullptr;
}

std::string SpellTables::nameOf(std::uint32_t spell) const {
    const dat::Spell* const found = find(spell);
    return found != nullptr ? found->name : fmt::format("Spell {}", spell);
}

} // namespace ps::client
