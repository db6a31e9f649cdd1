#include "core/client/state/Object.h"

#include "core/world/World.h"

#include <algorithm>

namespace ps::client {

ObjectKind kindOf(const Object& object) {
    namespace flag = net::object_flag;
    constexpr std::array byFlag{std::pair(flag::player, ObjectKind::Player), std::pair(flag::door, ObjectKind::Door),
                                std::pair(flag::portal, ObjectKind::Portal),
                                std::pair(flag::lifestone, ObjectKind::Lifestone),
                                std::pair(flag::corpse, ObjectKind::Corpse)};
    for (const auto& [bit, kind] : byFlag) {
        if (object.has(bit)) {
            return kind;
        }
    }
    if (object.isCreature()) {
        return ObjectKind::Creature;
    }
    return object.canBePickedUp() ? ObjectKind::Item : ObjectKind::Fixture;
}

std::string_view toString(ObjectKind kind) {
    constexpr std::array names{"player", "creature", "door", "portal", "lifestone", "corpse", "item", "fixture"};
    return names.at(static_cast<std::size_t>(kind));
}

bool inRange(const world::World& world, CellId viewer, CellId cell) {
    if (viewer.landblock().distanceTo(cell.landblock()) > 1) {
        return false;
    }
    const world::EnvCell* const other = world.cell(cell);
    const bool openToTheSky = other == nullptr || other->seenOutside;
    if (viewer.isOutdoor()) {
        return openToTheSky;
    }
    const world::EnvCell* const room = world.cell(viewer);
    if (room == nullptr || viewer == cell || std::ranges::find(room->visible, cell) != room->visible.end()) {
        return true;
    }
    return room->seenOutside && openToTheSky;
}

} // namespace ps::client
