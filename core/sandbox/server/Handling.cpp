#include "core/animation/Motion.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Items.h"
#include "core/sandbox/figures/Figures.h"
#include "core/sandbox/server/Customs.h"

namespace ps::sandbox {
namespace {

void refuseMove(Commons& commons, Visitor& visitor, ObjectId item, net::ErrorCode why) {
    commons.tell(visitor, net::ItemMoveFailed{item, why});
}

void tellLoad(Commons& commons, Visitor& visitor) {
    commons.tell(visitor, net::PlayerProperty<std::int32_t>{++visitor.updates, net::property::intBurden,
                                                            loadOf(commons, visitor.self)});
}

/// Takes an item off the ground, or out of a hand or pack.
void lift(Commons& commons, Visitor& visitor, Thing& item) {
    const bool wasWielded = item.told.game.wielder.has_value();
    if (item.inWorld() || wasWielded) {
        commons.announce(item, net::PickupEvent{item.id(), item.sequences().instance, ++item.sequences().position});
    }
    item.told.physics.position.reset();
    item.told.physics.parent.reset();
    item.told.physics.placement.reset();
    item.told.game.container.reset();
    item.told.game.wielder.reset();
    item.told.game.wieldedSlot.reset();
    if (wasWielded && visitor.combatMode != net::CombatMode::Peace) {
        takeStance(commons, visitor, visitor.combatMode);
    }
}

void putInPack(Commons& commons, Visitor& visitor, Thing& item) {
    lift(commons, visitor, item);
    item.told.game.container = visitor.self.id();
    commons.tell(visitor, net::ItemContained{.item = item.id(), .container = visitor.self.id()});
    tellLoad(commons, visitor);
}

void putInHand(Commons& commons, Visitor& visitor, Thing& item) {
    const Thing& self = visitor.self;
    lift(commons, visitor, item);
    item.told.game.wielder = self.id();
    item.told.game.wieldedSlot = net::equip_slot::meleeWeapon;
    item.told.physics.parent = {self.id(), figure::rightHand};
    item.told.physics.placement = figure::heldPlacement;
    commons.tell(visitor, net::ItemWielded{item.id(), net::equip_slot::meleeWeapon});
    commons.announce(item, net::ParentEvent{self.id(), item.id(), figure::rightHand, figure::heldPlacement,
                                            self.told.physics.sequences.instance, ++item.sequences().position});
    tellLoad(commons, visitor);
    if (visitor.combatMode != net::CombatMode::Peace) {
        takeStance(commons, visitor, visitor.combatMode);
    }
}

using Handle = void (*)(Commons&, Visitor&, Thing&);

/// Handles an item that the visitor has, or walks to it and stoops for it first.
void takeItem(Commons& commons, Visitor& visitor, ObjectId id, Handle handle) {
    constexpr int stoopTicks = 15;
    Thing* const item = commons.thing(id);
    if (item == nullptr || item->has(net::object_flag::stuck)) {
        refuseMove(commons, visitor, id, item == nullptr ? net::ErrorCode::ObjectGone : net::ErrorCode::Stuck);
        return;
    }
    if (item->holder() == visitor.self.id()) {
        handle(commons, visitor, *item);
        return;
    }
    const auto rise = [&commons, id, handle](Visitor& taker) {
        if (taker.self.health > 0) {
            commons.animate(taker.self, net::command::ready);
        }
        if (Thing* const still = commons.thing(id); still != nullptr && still->inWorld()) {
            handle(commons, taker, *still);
        } else {
            refuseMove(commons, taker, id, net::ErrorCode::ObjectGone);
        }
    };
    const auto stoop = [&commons, rise](Visitor& taker, Thing&) {
        commons.animate(taker.self, static_cast<std::uint32_t>(animation::MotionCommand::Pickup));
        commons.after(stoopTicks, taker, rise);
    };
    const auto failed = [&commons, id](Visitor& taker) {
        refuseMove(commons, taker, id, net::ErrorCode::ActionCancelled);
    };
    sendOnErrand(commons, visitor, {.target = id, .arrived = stoop, .failed = failed});
}

void wieldItem(Commons& commons, Visitor& visitor, const net::WieldItem& request) {
    const Thing* const item = commons.thing(request.item);
    if (item != nullptr && (item->told.game.validSlots.value_or(0) & request.slot) == 0) {
        refuseMove(commons, visitor, request.item, net::ErrorCode::InvalidInventoryLocation);
    } else {
        takeItem(commons, visitor, request.item, putInHand);
    }
}

void dropItem(Commons& commons, Visitor& visitor, ObjectId id) {
    Thing* const item = commons.thing(id);
    if (item == nullptr || item->holder() != visitor.self.id() || !visitor.able()) {
        refuseMove(commons, visitor, id, visitor.able() ? net::ErrorCode::ObjectGone : net::ErrorCode::TooBusy);
        return;
    }
    lift(commons, visitor, *item);
    item->told.physics.position = visitor.self.position();
    commons.tell(visitor, net::ItemDropped{id});
    commons.announcePosition(*item);
    tellLoad(commons, visitor);
}

void swingDoor(Commons& commons, Thing& door) {
    const bool opens = door.told.physics.movement->state.forward != net::shortCommand(net::command::on);
    commons.animate(door, opens ? net::command::on : net::command::off);
    commons.announceState(door, door.told.physics.state ^ net::physics_state::ethereal);
}

void useFixture(Commons& commons, Visitor& visitor, Thing& fixture) {
    if (fixture.has(net::object_flag::door)) {
        swingDoor(commons, fixture);
    } else if (fixture.has(net::object_flag::lifestone)) {
        visitor.self.home = visitor.self.position();
        takeStance(commons, visitor, net::CombatMode::Peace);
        commons.animate(visitor.self, static_cast<std::uint32_t>(animation::MotionCommand::Sanctuary));
        commons.tell(visitor, net::SystemChat{"You have attuned your spirit to this lifestone. You will come back here "
                                              "when you die.",
                                              net::ChatType::Magic});
    }
    commons.tell(visitor, net::UseDone{});
    if (fixture.has(net::object_flag::portal)) {
        teleport(commons, visitor, fixture.destination);
    }
}

void useThing(Commons& commons, Visitor& visitor, ObjectId id) {
    Thing* const thing = commons.thing(id);
    if (thing != nullptr && thing->holder() == visitor.self.id() && thing->has(net::object_flag::food) &&
        visitor.able()) {
        setHealth(commons, visitor, visitor.self.maxHealth);
        commons.tell(visitor, net::SystemChat{"You drink it, and your wounds close.", net::ChatType::Broadcast});
        commons.tell(visitor, net::ItemRemoved{id});
        commons.withdraw(*thing);
        commons.things.erase(id);
        tellLoad(commons, visitor);
        commons.tell(visitor, net::UseDone{});
        return;
    }
    sendOnErrand(
        commons, visitor,
        {.target = id,
         .arrived = [&commons](Visitor& user, Thing& fixture) { useFixture(commons, user, fixture); },
         .failed = [&commons](Visitor& user) { commons.tell(user, net::UseDone{net::ErrorCode::ActionCancelled}); }});
}

void appraise(Commons& commons, Visitor& visitor, ObjectId id) {
    const Thing* const thing = commons.thing(id);
    net::Appraisal appraisal{.object = id, .success = thing != nullptr};
    if (thing != nullptr) {
        appraisal.properties.strings.set(net::property::stringLongDescription, thing->lore);
        if (const net::GameDescription& game = thing->told.game; game.burden) {
            appraisal.properties.ints.set(net::property::intBurden, *game.burden);
            appraisal.properties.ints.set(net::property::intValue, static_cast<std::int32_t>(game.value.value_or(0)));
        }
        if (thing->maxHealth > 0) {
            appraisal.creature = {static_cast<std::uint32_t>(thing->health),
                                  static_cast<std::uint32_t>(thing->maxHealth)};
        } else if (thing->damage > 0) {
            appraisal.weapon = {.damageType = net::damage_type::slashing,
                                .damage = static_cast<std::uint32_t>(thing->damage),
                                .variance = 0.5};
        }
    }
    commons.tell(visitor, appraisal);
}

} // namespace

void handlingRequest(Commons& commons, Visitor& visitor, const net::Message& message) {
    if (const auto* const use = message.as<net::Use>()) {
        useThing(commons, visitor, use->object);
    } else if (const auto* const put = message.as<net::PutItemInContainer>()) {
        takeItem(commons, visitor, put->item, putInPack);
    } else if (const auto* const wield = message.as<net::WieldItem>()) {
        wieldItem(commons, visitor, *wield);
    } else if (const auto* const drop = message.as<net::DropItem>()) {
        dropItem(commons, visitor, drop->item);
    } else if (const auto* const question = message.as<net::IdentifyObject>()) {
        appraise(commons, visitor, question->object);
    }
}

int loadOf(const Commons& commons, const Thing& carrier) {
    int load = 0;
    for (const auto& [id, item] : commons.things) {
        load += item.holder() == carrier.id() ? item.told.game.burden.value_or(0) : 0;
    }
    return load;
}

} // namespace ps::sandbox
