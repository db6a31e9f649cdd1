#include "core/client/objects/ObjectRules.h"

#include "core/base/Plausible.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/objects/Containment.h"
#include "core/client/objects/Dressing.h"
#include "core/world/Assets.h"

#include <utility>

namespace ps::client {
namespace {

/// ACE sends no DeleteObject for what goes out of view, and counts on the client to keep it this long.
constexpr int secondsRemembered = 25;

/// It checks only every 5 s, though, and until then takes a forgotten object that comes back to be known.
constexpr int secondsRecallable = 40;

/// Counted here and not in each object, so that those out of range stay the same, and checkpoints can share them.
struct RangeClock {
    int seconds = 0;
};

std::string describe(const RangeClock& clock) {
    return fmt::format("ranges checked for {} s\n", clock.seconds);
}

void onDeleteObject(Step& step, const net::DeleteObject& deletion) {
    if (otherObject(step, deletion.object) != nullptr) {
        removeObject(step, deletion.object);
    }
}

void onSetState(Step& step, const net::SetState& change) {
    Object* const object = step.object(change.object);
    if (object != nullptr && !net::isOlder(change.stateSequence, object->sequences.state)) {
        object->sequences.state = change.stateSequence;
        constexpr std::uint32_t ofMoving =
            net::physics_state::gravity | net::physics_state::fixed | net::physics_state::sledding;
        if (((std::exchange(object->physicsState, change.state) ^ change.state) & ofMoving) != 0) {
            object->activity = Activity::Unplaced;
        }
    }
}

void onAppearance(Step& step, const net::UpdateAppearance& change) {
    Object* const object = step.object(change.object);
    if (object != nullptr && !net::isOlder(change.appearanceSequence, object->sequences.appearance)) {
        object->sequences.appearance = change.appearanceSequence;
        object->model = dressedModel(step.assets, object->description->physics, change.appearance);
    }
}

void onParent(Step& step, const net::ParentEvent& link) {
    Object* const child = otherObject(step, link.child);
    if (child != nullptr && !net::isOlder(link.childPositionSequence, child->sequences.position)) {
        takeOutOfWorld(*child);
        child->parent = net::Attachment{link.parent, link.location};
        child->placement = static_cast<int>(link.placement);
        child->sequences.position = link.childPositionSequence;
    }
}

void onPickup(Step& step, const net::PickupEvent& pickup) {
    Object* const object = otherObject(step, pickup.object);
    if (object != nullptr && !net::isOlder(pickup.positionSequence, object->sequences.position)) {
        object->sequences.position = pickup.positionSequence;
        takeOutOfWorld(*object);
    }
}

/// A retail server sends some creations again, unchanged, half a minute later.
void keepWhatIsNewer(Object& made, const Object& before) {
    const auto keeps = [&](net::Sequence net::ObjectSequences::* aspect) {
        const bool newer = net::isNewer(before.sequences.*aspect, made.sequences.*aspect);
        made.sequences.*aspect = (newer ? before : made).sequences.*aspect;
        return newer;
    };
    if (keeps(&net::ObjectSequences::position)) {
        made.body = before.body;
        made.previous = before.previous;
        made.spin = before.spin;
        made.parent = before.parent;
        made.placement = before.placement;
        made.container = before.container;
        made.wielder = before.wielder;
        made.wieldedSlot = before.wieldedSlot;
    }
    if (keeps(&net::ObjectSequences::movement)) {
        made.animator = before.animator;
        made.order = before.order;
        made.sticking = before.sticking;
        made.lastAction = before.lastAction;
    }
    if (keeps(&net::ObjectSequences::state)) {
        made.physicsState = before.physicsState;
    }
    if (keeps(&net::ObjectSequences::appearance)) {
        made.model = before.model;
    }
    for (const auto aspect : {&net::ObjectSequences::vector, &net::ObjectSequences::teleport,
                              &net::ObjectSequences::serverControl, &net::ObjectSequences::forcePosition}) {
        keeps(aspect);
    }
    made.health = before.health;
    made.properties = before.properties;
}

/// A carried thing is as near as its carrier, and is lost with it.
bool isNear(const ClientState& state, const Object& object) {
    constexpr int deepestNesting = 3; // in a pack, in a chest
    const Object* outermost = &object;
    for (int depth = 0; depth < deepestNesting && outermost != nullptr && !outermost->inWorld(); ++depth) {
        outermost = state.object(outermost->parent ? outermost->parent->object : outermost->holder());
    }
    if (outermost == nullptr || !outermost->inWorld()) {
        return false;
    }
    // The original client keeps all that is in its landblocks, and a retail server does not send that again.
    const CellId viewer = state.position().cell;
    const CellId cell = outermost->position().cell;
    return state.observing() ? viewer.landblock().distanceTo(cell.landblock()) <= 1
                             : inRange(state.world, viewer, cell);
}

void forgetDistantObjects(Step& step) {
    ClientState& state = step.state;
    if (!state.playing() || state.ticks % physics::ticksPerSecond != 0) {
        return;
    }
    const int before = state.edit<RangeClock>().seconds++;
    state.forgottenObjects.eraseIf(
        [&](const Object& object) { return secondsOutOfRange(state, object) > secondsRecallable; });
    std::vector<ObjectId> forgotten;
    for (auto& [id, object] : state.objects) {
        object.lastInRange = isNear(state, object) ? std::nullopt : std::optional(object.lastInRange.value_or(before));
        if (secondsOutOfRange(state, object) > secondsRemembered) {
            forgotten.push_back(id);
        }
    }
    for (const ObjectId id : forgotten) {
        state.forgottenObjects.put(id, *state.object(id));
        removeObject(step, id);
    }
}

bool canBeCreated(Step& step, const net::CreateObject& description) {
    const std::optional<Position>& position = description.physics.position;
    const bool impossible = position && position->cell && !isUsable(*position);
    if (impossible) {
        step.complain(fmt::format("{} was ignored, as its position is impossible: {}", description.object, *position));
    }
    return !impossible;
}

/// Keeps what the server has said since of the same object.
void onCreation(Step& step, const net::CreateObject& description) {
    if (!canBeCreated(step, description)) {
        return;
    }
    recallObject(step, description.object);
    const net::ObjectSequences& sent = description.physics.sequences;
    const Object* const known = step.object(description.object);
    if (known == nullptr || net::isNewer(sent.instance, known->sequences.instance)) {
        createObject(step, description);
    } else if (sent.instance == known->sequences.instance) {
        const Object before = *known;
        Object& made = createObject(step, description);
        keepWhatIsNewer(made, before);
        reindex(step, made);
    }
}

void onRecreation(Step& step, const net::UpdateObject& update) {
    if (canBeCreated(step, update.description)) {
        createObject(step, update.description);
    }
}

void dropAllObjects(Step& step) {
    step.state.objects.clear();
    step.state.forgottenObjects.clear();
}

std::string describeObjects(const ClientState& state) {
    std::string text;
    for (const auto& [id, object] : state.objects) {
        text += describe(object);
    }
    for (const auto& [id, object] : state.forgottenObjects) {
        text += "forgotten " + describe(object);
    }
    return text;
}

} // namespace

void addObjects(Features& features) {
    addHeldMessages(features);
    addContainment(features);
    addObjectProperties(features);
    features.onMessage(onCreation, onRecreation, onDeleteObject, onSetState, onAppearance, onParent, onPickup);
    features.tickRules.push_back(forgetDistantObjects);
    features.logOffRules.push_back(dropAllObjects);
    features.descriptions.push_back(describeObjects);
}

Object* otherObject(const Step& step, ObjectId id) {
    return id == step.state.player.id ? nullptr : step.object(id);
}

void removeObject(Step& step, ObjectId id) {
    if (id == step.state.player.id) {
        return; // only leaving the world does that
    }
    step.state.objects.erase(id);
    dropUncreatedContents(step, id);
    if (step.state.slice<Containment>().holderOf(id)) {
        step.state.edit<Containment>().remove(id);
    }
}

void takeOutOfWorld(Object& object) {
    object.body = {};
    object.previous = {};
    object.parent.reset();
}

bool isUsable(const Position& position) {
    constexpr float farthest = 1e5F; // metres; the whole world is half that across
    return (position.cell.isIndoor() || position.cell.isOutdoor()) && isPlausible(position.frame) &&
           glm::length(position.frame.origin) < farthest;
}

int secondsOutOfRange(const ClientState& state, const Object& object) {
    return object.lastInRange ? state.slice<RangeClock>().seconds - *object.lastInRange : 0;
}

Object& createObject(Step& step, const net::CreateObject& description) {
    auto kept = std::make_shared<net::CreateObject>(description);
    net::PhysicsDescription& physics = kept->physics;
    if (physics.scale && !(*physics.scale > 0.001F && *physics.scale < 1000)) {
        physics.scale.reset();
    }
    Object made{.description = kept,
                .model = dressedModel(step.assets, physics, kept->appearance),
                .physicsState = physics.state,
                .parent = physics.parent,
                .spin = plausibleOrZero(physics.spin.value_or(Vec3(0))),
                .sequences = physics.sequences,
                .container = kept->game.container.value_or(ObjectId()),
                .wielder = kept->game.wielder.value_or(ObjectId()),
                .wieldedSlot = kept->game.wieldedSlot.value_or(0),
                .placement = static_cast<int>(physics.placement.value_or(0))};
    const bool unknownBody = made.model->placeholder && made.isCreature();
    made.shape = unknownBody ? physics::BodyShape::human() : physics::BodyShape::of(*made.model, made.scale());
    made.animator = animation::Animator(step.motions, physics.motionTable.value_or(made.model->defaultMotionTable),
                                        made.model->defaultAnimation);
    if (physics.movement) {
        startMovement(made, *physics.movement, true);
    }
    if (description.object == step.state.player.id) {
        // Only a teleport's placement moves the player.
        if (const Object* const before = step.avatar()) {
            made.body = before->body;
            made.previous = before->previous;
        }
    } else if (physics.position && !physics.parent && !made.container) {
        correctPosition(made, *physics.position, physics.velocity.value_or(Vec3(0)));
    }
    step.state.forgottenObjects.erase(description.object);
    Object& created = step.state.objects.put(description.object, std::move(made));
    reindex(step, created);
    return created;
}

void recallObject(Step& step, ObjectId id) {
    Objects& forgotten = step.state.forgottenObjects;
    if (!forgotten.contains(id)) {
        return;
    }
    for (auto& [each, object] : forgotten) {
        if (each == id || object.wielder == id || (object.parent && object.parent->object == id)) {
            object.lastInRange.reset();
            Object* const known = step.object(each);
            reindex(step, known != nullptr ? *known : step.state.objects.put(each, object));
        }
    }
    forgotten.eraseIf([&](const Object& object) { return step.state.objects.contains(object.id()); });
}

} // namespace ps::client
