// Picking up, moving, dropping and eating.

#include "core/server/features/Items.h"

#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Approach.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Health.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Sounds.h"
#include "core/server/traits/ItemTraits.h"
#include "core/server/traits/SoundTraits.h"

namespace ps::server {
namespace {

bool isInOpenContainer(const ServerState& server, const Player& player, const WorldObject& item) {
    return item.holder() && server.objects.ownerOf(item) == player.viewing;
}

void stoopFor(ServerState& server, Player& player, ObjectId id, const InteractionRule& then) {
    constexpr int stoopTicks = 15;
    server.animate(player.character, static_cast<std::uint32_t>(animation::MotionCommand::Pickup));
    server.after(stoopTicks, player, [id, then](ServerState& later, Player& taker) {
        if (taker.character.health > 0) {
            later.animate(taker.character, net::command::ready);
        }
        WorldObject* const still = later.findObject(id);
        if (still != nullptr && (still->inWorld() || isInOpenContainer(later, taker, *still))) {
            stock(later, *still);
            const int count = still->count();
            then(later, taker, *still);
            const WorldObject* const left = later.findObject(id);
            if (left == nullptr || left->count() < count || carries(later, taker, *left)) {
                playSound(later, taker.character, sound_cue::pickUpItem);
            }
        } else {
            refuseMove(later, taker, id, net::ErrorCode::ObjectGone);
        }
    });
}

void packItem(ServerState& server, Player& player, const net::PutItemInContainer& request) {
    reachFor(server, player, request.item, [request](ServerState& later, Player& taker, WorldObject& item) {
        if (checkContainer(later, taker, item, item.count(), request.container)) {
            const bool wasCarried = carries(later, taker, item);
            stow(later, taker, item, request.container, request.place);
            if (wasCarried && !carries(later, taker, item)) {
                playSound(later, taker.character, sound_cue::dropItem);
            }
        }
    });
}

void dropItem(ServerState& server, Player& player, const net::DropItem& request) {
    if (WorldObject* const item = toPartWith(server, player, request.item)) {
        takeHoldOf(server, player, *item);
        server.objects.moveTo(*item, player.character.position());
        server.send(player, net::ItemDropped{request.item});
        server.broadcastPosition(*item);
        playSound(server, player.character, sound_cue::dropItem);
        sendLoad(server, player);
    }
}

void consume(ServerState& server, Player& player, WorldObject& food) {
    const ObjectDefinition& definition = *food.definition;
    const auto& nourishment = definition.traits.valueOf<Nourishment>();
    setHealth(server, player, player.character.health + definition.healing);
    changeVital(server, player, net::VitalId::Stamina, nourishment.stamina);
    changeVital(server, player, net::VitalId::Mana, nourishment.mana);
    if (!definition.useMessage.empty()) {
        server.send(player, net::SystemChat{definition.useMessage, net::ChatType::Broadcast});
    }
    playSound(server, player.character, food.trait<Drink>() != nullptr ? sound_cue::drink : sound_cue::eat);
    useUp(server, player, food);
    server.send(player, net::UseDone{});
}

} // namespace

void reachFor(ServerState& server, Player& player, ObjectId id, const InteractionRule& then) {
    WorldObject* const item = server.findObject(id);
    if (item == nullptr || item->has(net::object_flag::stuck)) {
        refuseMove(server, player, id, item == nullptr ? net::ErrorCode::ObjectGone : net::ErrorCode::Stuck);
    } else if (carries(server, player, *item)) {
        then(server, player, *item);
    } else if (isInOpenContainer(server, player, *item)) {
        stoopFor(server, player, id, then);
    } else {
        const auto stoop = [id, then](ServerState& later, Player& taker, WorldObject&) {
            stoopFor(later, taker, id, then);
        };
        const auto failed = [id](ServerState& later, Player& taker) {
            refuseMove(later, taker, id, net::ErrorCode::ActionCancelled);
        };
        startApproach(server, player, {.target = id, .arrived = stoop, .failed = failed});
    }
}

bool checkWeight(ServerState& server, Player& player, const WorldObject& item, int count) {
    if (carries(server, player, item) ||
        canLift(server, player, std::int64_t{wholeBurdenOf(server, item)} * count / item.count())) {
        return true;
    }
    refuseMove(server, player, item.id(), net::ErrorCode::TooEncumbered);
    return false;
}

bool checkContainer(ServerState& server, Player& player, const WorldObject& item, int count, ObjectId container) {
    const auto refused = [&](net::ErrorCode code, const std::string& reason = {}) {
        refuseMove(server, player, item.id(), code, reason);
        return false;
    };
    const WorldObject* const into = server.findObject(container);
    const ObjectId owner = into != nullptr ? server.objects.ownerOf(*into) : ObjectId();
    if (into == nullptr || (owner != player.id() && owner != player.viewing)) {
        return refused(error_code::containerClosed);
    }
    if (server.objects.at(owner).has(net::object_flag::corpse)) {
        return refused(net::ErrorCode::None, "Nothing can be put into a corpse.");
    }
    if (owner != player.id() && isAttuned(server, item)) {
        return refused(error_code::attuned);
    }
    const bool staysThere = item.description.game.container == container && count == item.count();
    if (!staysThere && freePlaces(server, *into, item.definition->takesPackSlot()) == 0) {
        return refused(net::ErrorCode::None, fmt::format("{} has no room for the {}.", into->name(), item.name()));
    }
    return owner != player.id() || checkWeight(server, player, item, count);
}

WorldObject* toPartWith(ServerState& server, Player& player, ObjectId item) {
    WorldObject* const found = carried(server, player, item);
    if (found == nullptr || !player.canAct()) {
        refuseMove(server, player, item, player.canAct() ? net::ErrorCode::ObjectGone : net::ErrorCode::TooBusy);
        return nullptr;
    }
    if (isAttuned(server, *found)) {
        refuseMove(server, player, item, error_code::attuned);
        return nullptr;
    }
    return found;
}

void addItems(Features& features) {
    features.onMessage<net::PutItemInContainer>(packItem);
    features.onMessage<net::DropItem>(dropItem);
    features.uses.push_back({net::object_flag::food, UseRule::Where::Carried, consume});
}

} // namespace ps::server
