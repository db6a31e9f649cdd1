#include "core/animation/Motion.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Items.h"
#include "core/server/Rules.h"

namespace ps::server {
namespace {

void refuseMove(ServerState& server, Player& visitor, ObjectId item, net::ErrorCode why) {
    server.tell(visitor, net::ItemMoveFailed{item, why});
}

void tellLoad(ServerState& server, Player& visitor) {
    server.tell(visitor, net::PlayerProperty<std::int32_t>{++visitor.updates, net::property::intBurden,
                                                           loadOf(server, visitor.self)});
}

/// Takes an item off the ground, or out of a hand or pack.
void lift(ServerState& server, Player& visitor, WorldObject& item) {
    const bool wasWielded = item.description.game.wielder.has_value();
    if (item.inWorld() || wasWielded) {
        server.announce(item, net::PickupEvent{item.id(), item.sequences().instance, ++item.sequences().position});
    }
    item.description.physics.position.reset();
    item.description.physics.parent.reset();
    item.description.physics.placement.reset();
    item.description.game.container.reset();
    item.description.game.wielder.reset();
    item.description.game.wieldedSlot.reset();
    if (wasWielded && visitor.combatMode != net::CombatMode::Peace) {
        takeStance(server, visitor, visitor.combatMode);
    }
}

void putInPack(ServerState& server, Player& visitor, WorldObject& item) {
    lift(server, visitor, item);
    item.description.game.container = visitor.self.id();
    server.tell(visitor, net::ItemContained{.item = item.id(), .container = visitor.self.id()});
    tellLoad(server, visitor);
}

void putInHand(ServerState& server, Player& visitor, WorldObject& item) {
    const WorldObject& self = visitor.self;
    lift(server, visitor, item);
    item.description.game.wielder = self.id();
    item.description.game.wieldedSlot = net::equip_slot::meleeWeapon;
    item.description.physics.parent = {self.id(), item.definition->holdingLocation};
    item.description.physics.placement = item.definition->heldPlacement;
    server.tell(visitor, net::ItemWielded{item.id(), net::equip_slot::meleeWeapon});
    server.announce(item, net::ParentEvent{self.id(), item.id(), item.definition->holdingLocation,
                                           item.definition->heldPlacement, self.description.physics.sequences.instance,
                                           ++item.sequences().position});
    tellLoad(server, visitor);
    if (visitor.combatMode != net::CombatMode::Peace) {
        takeStance(server, visitor, visitor.combatMode);
    }
}

using Handle = void (*)(ServerState&, Player&, WorldObject&);

/// Handles an item that the visitor has, or walks to it and stoops for it first.
void takeItem(ServerState& server, Player& visitor, ObjectId id, Handle handle) {
    constexpr int stoopTicks = 15;
    WorldObject* const item = server.thing(id);
    if (item == nullptr || item->has(net::object_flag::stuck)) {
        refuseMove(server, visitor, id, item == nullptr ? net::ErrorCode::ObjectGone : net::ErrorCode::Stuck);
        return;
    }
    if (item->holder() == visitor.self.id()) {
        handle(server, visitor, *item);
        return;
    }
    const auto rise = [&server, id, handle](Player& taker) {
        if (taker.self.health > 0) {
            server.animate(taker.self, net::command::ready);
        }
        if (WorldObject* const still = server.thing(id); still != nullptr && still->inWorld()) {
            handle(server, taker, *still);
        } else {
            refuseMove(server, taker, id, net::ErrorCode::ObjectGone);
        }
    };
    const auto stoop = [&server, rise](Player& taker, WorldObject&) {
        server.animate(taker.self, static_cast<std::uint32_t>(animation::MotionCommand::Pickup));
        server.after(stoopTicks, taker, rise);
    };
    const auto failed = [&server, id](Player& taker) {
        refuseMove(server, taker, id, net::ErrorCode::ActionCancelled);
    };
    sendOnErrand(server, visitor, {.target = id, .arrived = stoop, .failed = failed});
}

void wieldItem(ServerState& server, Player& visitor, const net::WieldItem& request) {
    const WorldObject* const item = server.thing(request.item);
    if (item != nullptr && (item->description.game.validSlots.value_or(0) & request.slot) == 0) {
        refuseMove(server, visitor, request.item, net::ErrorCode::InvalidInventoryLocation);
    } else {
        takeItem(server, visitor, request.item, putInHand);
    }
}

void dropItem(ServerState& server, Player& visitor, ObjectId id) {
    WorldObject* const item = server.thing(id);
    if (item == nullptr || item->holder() != visitor.self.id() || !visitor.able()) {
        refuseMove(server, visitor, id, visitor.able() ? net::ErrorCode::ObjectGone : net::ErrorCode::TooBusy);
        return;
    }
    lift(server, visitor, *item);
    item->description.physics.position = visitor.self.position();
    server.tell(visitor, net::ItemDropped{id});
    server.announcePosition(*item);
    tellLoad(server, visitor);
}

void swingDoor(ServerState& server, WorldObject& door) {
    const bool opens = door.description.physics.movement->state.forward != net::shortCommand(net::command::on);
    server.animate(door, opens ? net::command::on : net::command::off);
    server.announceState(door, door.description.physics.state ^ net::physics_state::ethereal);
}

void useFixture(ServerState& server, Player& visitor, WorldObject& fixture) {
    if (fixture.has(net::object_flag::door)) {
        swingDoor(server, fixture);
    } else if (fixture.has(net::object_flag::lifestone)) {
        visitor.self.home = visitor.self.position();
        takeStance(server, visitor, net::CombatMode::Peace);
        server.animate(visitor.self, static_cast<std::uint32_t>(animation::MotionCommand::Sanctuary));
        server.tell(visitor, net::SystemChat{"You have attuned your spirit to this lifestone. You will come back here "
                                             "when you die.",
                                             net::ChatType::Magic});
    }
    server.tell(visitor, net::UseDone{});
    if (fixture.definition->destination) {
        teleport(server, visitor, *fixture.definition->destination);
    }
}

void useThing(ServerState& server, Player& visitor, ObjectId id) {
    WorldObject* const thing = server.thing(id);
    if (thing != nullptr && thing->holder() == visitor.self.id() && thing->has(net::object_flag::food) &&
        visitor.able()) {
        setHealth(server, visitor, visitor.self.definition->maxHealth);
        server.tell(visitor, net::SystemChat{"You drink it, and your wounds close.", net::ChatType::Broadcast});
        server.tell(visitor, net::ItemRemoved{id});
        server.withdraw(*thing);
        server.things.erase(id);
        tellLoad(server, visitor);
        server.tell(visitor, net::UseDone{});
        return;
    }
    sendOnErrand(
        server, visitor,
        {.target = id,
         .arrived = [&server](Player& user, WorldObject& fixture) { useFixture(server, user, fixture); },
         .failed = [&server](Player& user) { server.tell(user, net::UseDone{net::ErrorCode::ActionCancelled}); }});
}

void appraise(ServerState& server, Player& visitor, ObjectId id) {
    const WorldObject* const thing = server.thing(id);
    net::Appraisal appraisal{.object = id, .success = thing != nullptr};
    if (thing != nullptr) {
        appraisal.properties.strings.set(net::property::stringLongDescription, thing->definition->lore);
        if (const net::GameDescription& game = thing->description.game; game.burden) {
            appraisal.properties.ints.set(net::property::intBurden, *game.burden);
            appraisal.properties.ints.set(net::property::intValue, static_cast<std::int32_t>(game.value.value_or(0)));
        }
        if (thing->definition->maxHealth > 0) {
            appraisal.creature = {static_cast<std::uint32_t>(thing->health),
                                  static_cast<std::uint32_t>(thing->definition->maxHealth)};
        } else if (thing->definition->damage > 0) {
            appraisal.weapon = {.damageType = net::damage_type::slashing,
                                .damage = static_cast<std::uint32_t>(thing->definition->damage),
                                .variance = 0.5};
        }
    }
    server.tell(visitor, appraisal);
}

} // namespace

void handlingRequest(ServerState& server, Player& visitor, const net::Message& message) {
    if (const auto* const use = message.as<net::Use>()) {
        useThing(server, visitor, use->object);
    } else if (const auto* const put = message.as<net::PutItemInContainer>()) {
        takeItem(server, visitor, put->item, putInPack);
    } else if (const auto* const wield = message.as<net::WieldItem>()) {
        wieldItem(server, visitor, *wield);
    } else if (const auto* const drop = message.as<net::DropItem>()) {
        dropItem(server, visitor, drop->item);
    } else if (const auto* const question = message.as<net::IdentifyObject>()) {
        appraise(server, visitor, question->object);
    }
}

int loadOf(const ServerState& server, const WorldObject& carrier) {
    int load = 0;
    for (const auto& [id, item] : server.things) {
        load += item.holder() == carrier.id() ? item.description.game.burden.value_or(0) : 0;
    }
    return load;
}

} // namespace ps::server
