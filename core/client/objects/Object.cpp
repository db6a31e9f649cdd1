#include "core/client/objects/Object.h"

#include "core/base/Format.h"
#include "core/client/objects/PropertyTables.h"
#include "core/world/Model.h"
#include "core/world/World.h"

#include <algorithm>

namespace ps::client {

DescriptionSummary::DescriptionSummary(const net::CreateObject& description)
    : id(description.object),
      flags(description.game.flags),
      scale(description.physics.scale.value_or(1)),
      opacity(1 - std::clamp(description.physics.translucency.value_or(0), 0.0F, 1.0F)),
      creature((description.game.itemType & net::item_type::creature) != 0),
      namesMotionTable(description.physics.motionTable.has_value()) {}

ModelSummary::ModelSummary(const world::Model& model)
    : diagonal(model.bounds.empty() ? 0 : glm::length(model.bounds.size())),
      reach(glm::length(model.bounds.reach())),
      levelReach(glm::length(Vec2(model.bounds.reach()))),
      solid(model.solid()),
      hasSpheres(!model.spheres.empty()),
      placeholder(model.placeholder) {}

bool Object::isPack() const {
    constexpr std::uint32_t takesPackSlot = 0x800000; // as a focus does, which holds nothing
    return (game().itemType & net::item_type::container) != 0 || has(takesPackSlot);
}

std::string describe(const Object& object) {
    const physics::Body& body = object.body;
    const net::ObjectSequences& sequences = object.sequences;
    const net::Attachment parent = object.parent.value_or(net::Attachment());
    const std::array numbers{sequences.position,      sequences.movement,   sequences.state,
                             sequences.vector,        sequences.teleport,   sequences.serverControl,
                             sequences.forcePosition, sequences.appearance, sequences.instance};
    return fmt::format(
        "{} '{}' × {} worth {} at {}, velocity {} {} {}, grounded {}, state {:x}, order {}, in {}, on {} in slot {:x}, "
        "held by {} at {} as {}, health {}, last in range {}, sequences {}, spin {} {} {}, "
        "activity {}, sticking {}\n{}",
        object.id(), object.name(), object.stackSize(), object.game().value.value_or(0), body.position, body.velocity.x,
        body.velocity.y, body.velocity.z, body.grounded, object.physicsState, object.order ? object.order->ticks : -1,
        object.container, object.wielder, object.wieldedSlot, parent.object, parent.location, object.placement,
        object.health.value_or(-1), object.lastInRange.value_or(-1), fmt::join(numbers, " "), object.spin.x,
        object.spin.y, object.spin.z, static_cast<int>(object.activity),
        object.sticking ? object.sticking->ticksLeft : -1, describeProperties(*object.properties));
}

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

bool isMonster(const Object& object) {
    return kindOf(object) == ObjectKind::Creature && object.has(net::object_flag::attackable);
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
