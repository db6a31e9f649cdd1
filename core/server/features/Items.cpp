#include "core/net/messages/Items.h"

#include "core/animation/Motion.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Properties.h"
#include "core/server/features/Approach.h"
#include "core/server/features/Combat.h"
#include "core/server/features/Health.h"

namespace ps::server {
namespace {

void refuseMove(ServerState& server, Player& player, ObjectId item, net::ErrorCode why) {
    server.send(player, net::ItemMoveFailed{item, why});
}

void sendBurden(ServerState& server, Player& player) {
    server.send(player, net::PlayerProperty<std::int32_t>{++player.updateSequence, net::property::intBurden,
                                                          server.objects.burdenOf(player.id())});
}

/// The first half of every move: the item leaves the ground or the hand, and is the player's.
void pickUp(ServerState& server, Player& player, WorldObject& item) {
    const bool wasWielded = item.description.game.wielder.has_value();
    if (item.inWorld() || wasWielded) {
        server.broadcast(item, net::PickupEvent{item.id(), item.sequences().instance, ++item.sequences().position});
    }
    server.objects.putInside(item, player.id());
    if (wasWielded) {
        renewStance(server, player);
    }
}

void putInPack(ServerState& server, Player& player, WorldObject& item) {
    pickUp(server, player, item);
    server.send(player, net::ItemContained{.item = item.id(), .container = player.id()});
    sendBurden(server, player);
}

void putInHand(ServerState& server, Player& player, WorldObject& item) {
    pickUp(server, player, item);
    server.objects.equip(item, player.id(), net::equip_slot::meleeWeapon);
    server.send(player, net::ItemWielded{item.id(), net::equip_slot::meleeWeapon});
    server.broadcast(item, net::ParentEvent{player.id(), item.id(), item.definition->holdingLocation,
                                            item.definition->heldPlacement, player.character.sequences().instance,
                                            ++item.sequences().position});
    sendBurden(server, player);
    renewStance(server, player);
}

using PutItem = void (*)(ServerState&, Player&, WorldObject&);

/// Puts away an item that the player has, or walks to it and stoops for it first.
void takeItem(ServerState& server, Player& player, ObjectId id, PutItem put) {
    constexpr int stoopTicks = 15;
    WorldObject* const item = server.findObject(id);
    if (item == nullptr || item->has(net::object_flag::stuck)) {
        refuseMove(server, player, id, item == nullptr ? net::ErrorCode::ObjectGone : net::ErrorCode::Stuck);
        return;
    }
    if (item->holder() == player.id()) {
        put(server, player, *item);
        return;
    }
    const auto rise = [id, put](ServerState& later, Player& taker) {
        if (taker.character.health > 0) {
            later.animate(taker.character, net::command::ready);
        }
        if (WorldObject* const still = later.findObject(id); still != nullptr && still->inWorld()) {
            put(later, taker, *still);
        } else {
            refuseMove(later, taker, id, net::ErrorCode::ObjectGone);
        }
    };
    const auto stoop = [rise](ServerState& later, Player& taker, WorldObject&) {
        later.animate(taker.character, static_cast<std::uint32_t>(animation::MotionCommand::Pickup));
        later.after(stoopTicks, taker, rise);
    };
    const auto failed = [id](ServerState& later, Player& taker) {
        refuseMove(later, taker, id, net::ErrorCode::ActionCancelled);
    };
    startApproach(server, player, {.target = id, .arrived = stoop, .failed = failed});
}

void packItem(ServerState& server, Player& player, const net::PutItemInContainer& request) {
    takeItem(server, player, request.item, putInPack);
}

void wieldItem(ServerState& server, Player& player, const net::WieldItem& request) {
    const WorldObject* const item = server.findObject(request.item);
    if (item != nullptr && (item->description.game.validSlots.value_or(0) & request.slot) == 0) {
        refuseMove(server, player, request.item, net::ErrorCode::InvalidInventoryLocation);
    } else {
        takeItem(server, player, request.item, putInHand);
    }
}

void dropItem(ServerState& server, Player& player, const net::DropItem& request) {
    WorldObject* const item = server.findObject(request.item);
    if (item == nullptr || item->holder() != player.id() || !player.canAct()) {
        refuseMove(server, player, request.item,
                   player.canAct() ? net::ErrorCode::ObjectGone : net::ErrorCode::TooBusy);
        return;
    }
    pickUp(server, player, *item);
    server.objects.moveTo(*item, player.character.position());
    server.send(player, net::ItemDropped{request.item});
    server.broadcastPosition(*item);
    sendBurden(server, player);
}

void consume(ServerState& server, Player& player, WorldObject& food) {
    const ObjectDefinition& definition = *food.definition;
    setHealth(server, player, player.character.health + definition.healing);
    if (!definition.useMessage.empty()) {
        server.send(player, net::SystemChat{definition.useMessage, net::ChatType::Broadcast});
    }
    server.send(player, net::ItemRemoved{food.id()});
    server.destroy(food);
    sendBurden(server, player);
    server.send(player, net::UseDone{});
}

} // namespace

void addItems(Features& features) {
    features.onMessage<net::PutItemInContainer>(packItem);
    features.onMessage<net::WieldItem>(wieldItem);
    features.onMessage<net::DropItem>(dropItem);
    features.uses.push_back({net::object_flag::food, UseRule::Where::Carried, consume});
}

} // namespace ps::server
