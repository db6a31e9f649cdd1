#include "core/client/objects/Containment.h"
#include "core/client/objects/ObjectRules.h"
#include "core/net/messages/Player.h"

namespace ps::client {
namespace {

Containment::Content contentOf(ObjectId id, net::ContainedKind kind) {
    return {id, kind == net::ContainedKind::Item ? Containment::Kind::Item : Containment::Kind::Pack};
}

void list(Step& step, ObjectId holder, const std::vector<net::ContainedItem>& items) {
    constexpr std::uint32_t last = std::numeric_limits<std::uint32_t>::max();
    constexpr std::size_t most = 1000; // the game's capacities are bytes
    dropUncreatedContents(step, holder);
    for (const net::ContainedItem& item : std::span(items).first(std::min(items.size(), most))) {
        if (item.item != step.state.player.id) {
            step.state.edit<Containment>().put(contentOf(item.item, item.kind), holder, last);
        }
    }
}

void onViewContents(Step& step, const net::ViewContents& view) {
    list(step, view.container, view.items);
}

void onInventory(Step& step, const net::PlayerDescription& description) {
    // It comes before PlayerCreate, so only its envelope names the player.
    const ObjectId player = step.event.as<event::Message>()->message.recipient();
    list(step, player, description.inventory);
}

void onContained(Step& step, const net::ItemContained& move) {
    if (move.item == step.state.player.id) {
        return;
    }
    step.state.edit<Containment>().put(contentOf(move.item, move.kind), move.container, move.place);
    if (Object* const item = step.object(move.item)) {
        takeOutOfWorld(*item);
        setHolder(step, *item, {.container = move.container});
    }
}

void onWielded(Step& step, const net::ItemWielded& move) {
    if (Object* const item = otherObject(step, move.item)) {
        item->body = {};
        setHolder(step, *item, {.wielder = step.state.player.id, .slot = move.slot});
    }
}

void onDropped(Step& step, const net::ItemDropped& move) {
    if (Object* const item = otherObject(step, move.item)) {
        setHolder(step, *item, {});
    }
}

void onItemRemoved(Step& step, const net::ItemRemoved& removal) {
    if (removal.item != step.state.player.id) {
        for (const ObjectId inside : step.state.slice<Containment>().allWithin(removal.item)) {
            removeObject(step, inside);
        }
        removeObject(step, removal.item);
    }
}

} // namespace

void addContainment(Features& features) {
    features.onMessage(onViewContents, onInventory, onContained, onWielded, onDropped, onItemRemoved);
}

void setHolder(Step& step, Object& object, const Holder& holder) {
    object.container = holder.container;
    object.wielder = holder.wielder;
    object.wieldedSlot = holder.slot;
    reindex(step, object);
}

void reindex(Step& step, const Object& object) {
    const Containment& index = step.state.slice<Containment>();
    if (object.id() == step.state.player.id || (!object.holder() && !index.holderOf(object.id()))) {
        return;
    }
    // Where the server's list has it, that says best whether it takes a pack's place.
    const Containment::Content asPack{object.id(), Containment::Kind::Pack};
    const bool pack = object.isPack() || std::ranges::count(index.contentsOf(object.container), asPack) != 0;
    const Containment::Kind carried = pack ? Containment::Kind::Pack : Containment::Kind::Item;
    step.state.edit<Containment>().put({object.id(), object.wielder ? Containment::Kind::Wielded : carried},
                                       object.holder());
}

void dropUncreatedContents(Step& step, ObjectId holder) {
    for (const ObjectId id : step.state.slice<Containment>().allWithin(holder)) {
        if (step.object(id) == nullptr && step.state.slice<Containment>().holderOf(id) == holder) {
            step.state.edit<Containment>().remove(id);
        }
    }
}

} // namespace ps::client
