#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Approach.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Items.h"
#include "core/server/features/Quests.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Sounds.h"

#include <algorithm>

namespace ps::server {
namespace {

void refuseGift(ServerState& server, Player& player, const WorldObject& recipient, ObjectId item, net::ErrorCode why) {
    server.send(player, net::WeenieErrorWithString{why, recipient.name()});
    refuseMove(server, player, item, net::ErrorCode::None);
}

void giveToPlayer(ServerState& server, Player& giver, Player& taker, WorldObject& item, int count) {
    Load load;
    load.add(*item.definition, count);
    load.burden += server.objects.burdenOf(item.id());
    const bool accepts = hasOption(taker.character, option_number::acceptGifts);
    if (!accepts || !canTakeOn(server, taker, load)) {
        refuseGift(server, giver, taker.character, item.id(), accepts ? error_code::noRoom : error_code::refusesGifts);
        return;
    }
    const std::string what = nameOfSome(*item.definition, count);
    if (count < item.count()) {
        receive(server, taker, splitOff(server, item, count));
    } else {
        takeHoldOf(server, giver, item);
        server.send(giver, net::ItemRemoved{item.id()});
        server.send(giver, net::ItemContained{item.id(), taker.id(), 0, containedKindOf(item)});
        server.withdraw(item);
        item.present = true;
        receive(server, taker, item);
    }
    sendLoad(server, giver);
    playSound(server, taker.character, sound_cue::receiveItem);
    server.send(giver, net::SystemChat{fmt::format("You give {} {}.", taker.character.name(), what)});
    server.send(taker, net::SystemChat{fmt::format("{} gives you {}.", giver.character.name(), what)});
}

void giveToTownsperson(ServerState& server, Player& giver, const WorldObject& taker, ObjectId id) {
    const Actor actor = Actor::of(taker);
    finishDeeds(server, giver, actor);
    WorldObject* const item = carried(server, giver, id);
    const Reaction* const reaction =
        item != nullptr ? reactionTo(server, giver, actor, Cue::Given, item->definition) : nullptr;
    if (reaction == nullptr) {
        refuseGift(server, giver, taker, id, error_code::unwanted);
        return;
    }
    const ObjectDefinition& kind = *item->definition;
    const int wanted = reaction->item.count;
    if (countCarried(server, giver, kind) < wanted) {
        refuseMove(server, giver, id, net::ErrorCode::None,
                   fmt::format("{} wants {}.", taker.name(), nameOfSome(kind, wanted)));
        return;
    }
    const int handed = std::min(wanted, item->count());
    useUp(server, giver, *item, handed, taker.id());
    takeAway(server, giver, kind, wanted - handed);
    server.send(giver, net::SystemChat{fmt::format("You give {} {}.", taker.name(), nameOfSome(kind, wanted))});
    playSound(server, taker, sound_cue::receiveItem);
    perform(server, giver, actor, reaction->deeds);
}

void handOver(ServerState& server, Player& giver, const WorldObject& recipient, const net::GiveItem& request) {
    const WorldObject* const item = carried(server, giver, request.item);
    Player* const taker = server.findPlayer(recipient.id());
    if (item == nullptr || taker == &giver || request.amount == 0 ||
        request.amount > static_cast<std::uint32_t>(item->count())) {
        refuseMove(server, giver, request.item, net::ErrorCode::None, "That cannot be given.");
    } else if (taker == nullptr) {
        giveToTownsperson(server, giver, recipient, request.item);
    } else if (WorldObject* const gift = toPartWith(server, giver, request.item)) {
        giveToPlayer(server, giver, *taker, *gift, static_cast<int>(request.amount));
    }
}

void giveItem(ServerState& server, Player& player, const net::GiveItem& request) {
    const auto arrived = [request](ServerState& later, Player& giver, WorldObject& recipient) {
        handOver(later, giver, recipient, request);
    };
    const auto failed = [request](ServerState& later, Player& giver) {
        refuseMove(later, giver, request.item, net::ErrorCode::ActionCancelled);
    };
    startApproach(server, player, {.target = request.recipient, .arrived = arrived, .failed = failed});
}

} // namespace

void addGiving(Features& features) {
    features.onMessage<net::GiveItem>(giveItem);
}

} // namespace ps::server
