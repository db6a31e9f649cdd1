#include "core/client/ClientState.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/magic/Formula.h"
#include "core/client/play/magic/Magic.h"
#include "core/client/play/magic/SpellTables.h"

#include <algorithm>

namespace ps::client {
namespace {

int carriedOfClass(const std::vector<const Object*>& belongings, std::uint32_t classId) {
    int count = 0;
    for (const Object* const item : belongings) {
        count += classId != 0 && item->game().classId == classId ? item->stackSize() : 0;
    }
    return count;
}

} // namespace

bool hasFocusFor(const ClientState& state, const dat::Spell& spell) {
    const School school = schoolOf(spell);
    const auto isTheFocus = [&](const Object* item) {
        return item->game().classId == school.focusClass && item->container == state.player.id;
    };
    return school.id != dat::MagicSchool::None &&
           (state.slice<Character>().properties.ints.valueOr(school.infusion, 0) > 0 ||
            std::ranges::any_of(state.belongings(), isTheFocus));
}

std::vector<ComponentNeed> componentsFor(const ClientState& state, const SpellTables& tables, const dat::Spell& spell) {
    const Formula formula =
        hasFocusFor(state, spell) ? formulaWithFocus(spell) : formulaFor(spell, state.login.characters.account);
    const std::vector<const Object*> belongings = state.belongings();
    std::vector<ComponentNeed> needs;
    for (const std::uint32_t& id : formula) {
        if (&*std::ranges::find(formula, id) != &id) {
            continue;
        }
        const dat::SpellComponent* const component = tables.components.find(id);
        needs.push_back({.name = component != nullptr ? component->name : fmt::format("Component {}", id),
                         .icon = component != nullptr ? component->icon : DataId(),
                         .needed = static_cast<int>(std::ranges::count(formula, id)),
                         .carried = carriedOfClass(belongings, tables.componentClasses.valueOf(id))});
    }
    return needs;
}

std::string missingComponents(const ClientState& state, const SpellTables& tables, const dat::Spell& spell) {
    std::string names;
    for (const ComponentNeed& need : componentsFor(state, tables, spell)) {
        if (need.carried < need.needed) {
            names += names.empty() ? "" : ", ";
            names += need.name;
        }
    }
    return names;
}

} // namespace ps::client
