#include "core/net/messages/Stacks.h"

#include "core/server/features/GameNumbers.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Items.h"
#include "core/server/features/Quests.h"
#include "core/server/features/Sounds.h"
#include "core/server/features/Wielding.h"

#include <algorithm>

namespace ps::server {
namespace {

bool checkSplit(ServerState& server, Player& player, const WorldObject& stack, int amount) {
    const bool possible = amount > 0 && amount < stack.count();
    if (!possible) {
        refuseMove(server, player, stack.id(), net::ErrorCode::None, "That many cannot be split off.");
    }
    return possible;
}

void splitIntoContainer(ServerState& server, Player& player, const net::SplitToContainer& request) {
    reachFor(server, player, request.stack, [request](ServerState& later, Player& taker, WorldObject& stack) {
        if (checkSplit(later, taker, stack, request.amount) &&
            checkContainer(later, taker, stack, request.amount, request.container)) {
            WorldObject& part = splitOff(later, stack, request.amount);
            if (carries(later, taker, stack)) {
                later.objects.putInside(part, taker.id()); // so that it does not count as acquired
            }
            stow(later, taker, part, request.container, static_cast<std::uint32_t>(std::max(request.place, 0)));
        }
    });
}

void splitOntoGround(ServerState& server, Player& player, const net::SplitToGround& request) {
    WorldObject* const stack = toPartWith(server, player, request.stack);
    if (stack != nullptr && checkSplit(server, player, *stack, request.amount)) {
        WorldObject& part = splitOff(server, *stack, request.amount);
        server.objects.moveTo(part, player.character.position());
        sendLoad(server, player);
        server.reveal(part);
        playSound(server, player.character, sound_cue::dropItem);
    }
}

void splitIntoSlot(ServerState& server, Player& player, const net::SplitToWield& request) {
    reachFor(server, player, request.stack, [request](ServerState& later, Player& taker, WorldObject& stack) {
        if (!checkSplit(later, taker, stack, request.amount) || !checkWeight(later, taker, stack, request.amount)) {
            return;
        }
        if (const std::uint32_t slot = checkSlot(later, taker, stack, request.slot, false); slot != 0) {
            wield(later, taker, splitOff(later, stack, request.amount), slot);
        }
    });
}

/// What does not fit stays where it was.
void mergeInto(ServerState& server, Player& player, WorldObject& from, const net::MergeStacks& request) {
    WorldObject* const to = server.findObject(request.to);
    const ObjectId owner = to != nullptr && to->holder() ? server.objects.ownerOf(*to) : ObjectId();
    if (!owner || (owner != player.id() && owner != player.viewing)) {
        refuseMove(server, player, from.id(), net::ErrorCode::ObjectGone);
        return;
    }
    if (to == &from || to->definition != from.definition) {
        refuseMove(server, player, from.id(), error_code::unlikeStacks);
        return;
    }
    const int moved = std::min(request.amount, to->definition->mostInStack() - to->count());
    if (moved <= 0 || request.amount > from.count()) {
        refuseMove(server, player, from.id(), net::ErrorCode::None, "That many cannot be added to the stack.");
        return;
    }
    if (owner == player.id() ? !checkWeight(server, player, from, moved)
                             : toPartWith(server, player, from.id()) == nullptr) {
        return;
    }
    if (moved < from.count()) {
        if (!carries(server, player, from)) {
            reactSoon(server, player, Actor::of(from), Cue::Acquired);
        }
        resize(server, from, from.count() - moved);
    } else {
        takeHoldOf(server, player, from);
        server.send(player, net::ItemRemoved{from.id()});
        server.destroy(from);
    }
    resize(server, *to, to->count() + moved);
    sendLoad(server, player);
}

void mergeStacks(ServerState& server, Player& player, const net::MergeStacks& request) {
    reachFor(server, player, request.from, [request](ServerState& later, Player& taker, WorldObject& from) {
        mergeInto(later, taker, from, request);
    });
}

} // namespace

void addStacks(Features& features) {
    features.onMessage<net::SplitToContainer>(splitIntoContainer);
    features.onMessage<net::SplitToGround>(splitOntoGround);
    features.onMessage<net::SplitToWield>(splitIntoSlot);
    features.onMessage<net::MergeStacks>(mergeStacks);
}

} // namespace ps::server
