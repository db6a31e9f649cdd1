#pragma once

#include "core/animation/Animator.h"
#include "core/base/CopyOnWrite.h"
#include "core/base/StableMap.h"
#include "core/base/Summarised.h"
#include "core/net/messages/Objects.h"
#include "core/net/messages/Properties.h"
#include "core/physics/Body.h"

#include <map>

namespace ps::world {
class World;
}

namespace ps::client {

/// A move-to or turn-to order that an object is carrying out.
struct Order {
    net::Movement movement;
    int ticks = 0;
    Position start;                    ///< Where it was first followed. The fail distance counts from there.
    bool targetSeen = false;           ///< If the target then goes, the order is over.
    bool retreating = false;           ///< It began too close, and ends at the least distance.
    std::optional<float> finalHeading; ///< Once it has arrived and has only to turn.

    bool operator==(const Order&) const = default;
};

/// Being drawn along after another object, as in a melee.
struct Sticking {
    ObjectId target;
    int ticksLeft = 0;

    bool operator==(const Sticking&) const = default;
};

/// What physics has still to do for an object.
enum class Activity : std::uint8_t {
    Unplaced, ///< It is where the server said, and has yet to find its footing.
    Moving,
    Resting, ///< Nothing, until a message or its animation moves it.
};

struct DescriptionSummary {
    DescriptionSummary() = default;
    explicit DescriptionSummary(const net::CreateObject& description);

    ObjectId id;
    std::uint32_t flags = 0; ///< net::object_flag
    float scale = 1;
    float opacity = 1;
    bool creature = false;
    bool namesMotionTable = false;
};

struct ModelSummary {
    ModelSummary() = default;
    explicit ModelSummary(const world::Model& model);

    // In metres, of its bounds at rest and before scaling.
    float diagonal = 0;
    float reach = 0;      ///< From its origin.
    float levelReach = 0; ///< The same, seen from above.

    bool solid = false;
    bool hasSpheres = false;
    bool placeholder = false;
};

/// Something that the server created: a player, creature, door, portal or item.
struct Object {
    // What every tick and picture reads of every object comes first, where a loop fetches it ahead.
    Summarised<net::CreateObject, DescriptionSummary>
        description;                              ///< As created, with later changes of its properties.
    Summarised<world::Model, ModelSummary> model; ///< In its present appearance. Never null.
    std::uint32_t physicsState = 0;               ///< net::physics_state
    std::optional<net::Attachment> parent;        ///< In whose hand it is drawn.
    Activity activity = Activity::Unplaced;
    std::optional<Sticking> sticking;
    Vec3 spin{0};       ///< Radians a second about each of the world's axes.
    Vec3 lag{0};        ///< From the body to where it is drawn. It fades, which smooths over the server's corrections.
    Position previous;  ///< A tick ago, for drawing between ticks.
    physics::Body body; ///< Its cell is none while it is carried, and for a player who is not yet placed.
    animation::Animator animator;
    std::optional<Order> order;

    physics::BodyShape shape;
    net::ObjectSequences sequences;
    std::optional<net::Sequence> lastAction;
    ObjectId container; ///< Set it, and the wielder, through setHolder().
    ObjectId wielder;
    std::uint32_t wieldedSlot = 0; ///< net::equip_slot
    int placement = 0;
    CopyOnWrite<net::Properties> properties; ///< Those that updates and appraisals have told.
    std::optional<float> health;             ///< 0 to 1, once the server has told us.
    std::optional<int> lastInRange;          ///< While it is out of range; see secondsOutOfRange().

    ObjectId id() const { return description.summary().id; }
    const net::GameDescription& game() const { return description->game; }
    const std::string& name() const { return game().name; }
    int stackSize() const { return game().stackSize.value_or(1); }
    ObjectId holder() const { return wielder ? wielder : container; }
    float scale() const { return description.summary().scale; }
    const Position& position() const { return body.position; }
    bool inWorld() const { return static_cast<bool>(body.position.cell); }
    bool has(std::uint32_t objectFlag) const { return (description.summary().flags & objectFlag) != 0; }
    bool hasState(std::uint32_t anyOf) const { return (physicsState & anyOf) != 0; }
    bool isCreature() const { return description.summary().creature; }
    bool canBePickedUp() const { return !has(net::object_flag::stuck) && !isCreature(); }
    bool isPack() const;
    bool hidden() const { return (physicsState & (net::physics_state::hidden | net::physics_state::noDraw)) != 0; }

    /// What it points to must be the very same.
    bool operator==(const Object&) const = default;
};

std::string describe(const Object& object);

using Objects = StableMap<ObjectId, Object>;

enum class ObjectKind { Player, Creature, Door, Portal, Lifestone, Corpse, Item, Fixture };

ObjectKind kindOf(const Object& object);
std::string_view toString(ObjectKind kind);

/// A creature that can be fought, as townsfolk and vendors cannot.
bool isMonster(const Object& object);

/// Whether a server tells a player in `viewer` about objects in `cell`, by ACE's rule. True while that cannot be told
/// because the viewer's cell is not loaded.
bool inRange(const world::World& world, CellId viewer, CellId cell);

} // namespace ps::client
