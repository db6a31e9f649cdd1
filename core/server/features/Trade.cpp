// Trade between two players, or a player and a townsperson who barters.

#include "core/net/messages/Trade.h"

#include "core/server/features/Approach.h"
#include "core/server/features/Combat.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Quests.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/DealTraits.h"

#include <algorithm>

namespace ps::server {
namespace {

/// Of either trader.
struct TradeState {
    ObjectId partner;
    std::map<ObjectId, int> offers; ///< With the size that each stack had.
    bool accepted = false;
};

TradeState& tradeOf(WorldObject& trader) {
    return trader.state.get<TradeState>();
}

/// Null if no trade is open.
WorldObject* tradePartnerOf(ServerState& server, Player& player) {
    return server.findObject(tradeOf(player.character).partner);
}

template <class Body>
void tellTrader(ServerState& server, const WorldObject& trader, const Body& body) {
    if (Player* const player = server.findPlayer(trader.id())) {
        server.send(*player, body);
    }
}

template <class Body>
void tellTraders(ServerState& server, WorldObject& trader, const Body& body) {
    tellTrader(server, trader, body);
    tellTrader(server, server.objects.at(tradeOf(trader).partner), body);
}

void putUp(ServerState& server, WorldObject& trader, const WorldObject& item) {
    TradeState& trade = tradeOf(trader);
    WorldObject& partner = server.objects.at(trade.partner);
    trade.offers[item.id()] = item.count();
    trade.accepted = tradeOf(partner).accepted = false;
    tellTrader(server, trader, net::TradeOffered{item.id(), net::TradeSide::Own});
    tellTrader(server, partner, item.description);
    tellTrader(server, partner, net::TradeOffered{item.id(), net::TradeSide::Partner});
}

/// A townsperson's wares exist only while they are on offer.
void clearOffers(ServerState& server, WorldObject& trader) {
    TradeState& trade = tradeOf(trader);
    for (const auto& [id, count] : trade.offers) {
        if (WorldObject* const item = server.findObject(id);
            item != nullptr && trader.trait<Barter>() != nullptr && item->holder() == trader.id()) {
            server.destroy(*item);
        }
    }
    trade = {trade.partner};
}

void putUpBarter(ServerState& server, Player& player, WorldObject& townsperson) {
    const auto* const barter = townsperson.trait<Barter>();
    if (barter == nullptr || (!barter->flag.empty() && questFlag(player.character, barter->flag) != 0)) {
        return;
    }
    const std::vector<ObjectId> own = server.objects.heldBy(townsperson.id());
    fill(server, townsperson, barter->offers);
    for (const ObjectId id : server.objects.heldBy(townsperson.id())) {
        if (std::ranges::count(own, id) == 0) {
            putUp(server, townsperson, server.objects.at(id));
        }
    }
}

net::ErrorCode whyNotTrade(ServerState& server, Player& player, WorldObject& partner) {
    Player* const other = server.findPlayer(partner.id());
    if (other == &player ||
        (other != nullptr ? hasOption(partner, option_number::ignoreTrade) : partner.trait<Barter>() == nullptr)) {
        return error_code::ignoresTrade;
    }
    if (combatModeOf(player) != net::CombatMode::Peace ||
        (other != nullptr && combatModeOf(*other) != net::CombatMode::Peace)) {
        return error_code::tradeNeedsPeace;
    }
    return tradeOf(player.character).partner || tradeOf(partner).partner ? error_code::alreadyTrading
                                                                         : net::ErrorCode::None;
}

void beginTrade(ServerState& server, Player& player, WorldObject& partner) {
    if (const net::ErrorCode error = whyNotTrade(server, player, partner); error != net::ErrorCode::None) {
        server.send(player, net::WeenieError{error});
        return;
    }
    tradeOf(player.character) = {partner.id()};
    tradeOf(partner) = {player.id()};
    server.send(player, net::TradeOpened{player.id(), partner.id()});
    tellTrader(server, partner, net::TradeOpened{player.id(), player.id()}); // as ACE has it
    putUpBarter(server, player, partner);
    if (const auto* const barter = partner.trait<Barter>()) {
        sayTo(server, player, Actor::of(partner), tradeOf(partner).offers.empty() ? barter->soldOut : barter->greeting);
    }
}

void approachToTrade(ServerState& server, Player& player, const net::OpenTrade& request) {
    const auto failed = [](ServerState& later, Player& trader) {
        later.send(trader, net::WeenieError{net::ErrorCode::ActionCancelled});
    };
    startApproach(server, player, {.target = request.partner, .arrived = beginTrade, .failed = failed});
}

void offerItem(ServerState& server, Player& player, const net::OfferInTrade& request) {
    const WorldObject* const item = carried(server, player, request.item);
    if (item == nullptr || tradePartnerOf(server, player) == nullptr) {
        server.send(player, net::TradeRefused{request.item, net::ErrorCode::ObjectGone});
    } else if (isAttuned(server, *item)) {
        server.send(player, net::TradeRefused{request.item, error_code::attuned});
    } else if (!server.objects.heldBy(request.item).empty()) {
        server.send(player, net::TradeRefused{request.item, error_code::packNotEmpty});
    } else {
        putUp(server, player.character, *item);
    }
}

void resetOffers(ServerState& server, Player& player) {
    if (WorldObject* const partner = tradePartnerOf(server, player)) {
        clearOffers(server, player.character);
        clearOffers(server, *partner);
        server.send(player, net::TradeReset{player.id()});
        tellTrader(server, *partner, net::TradeReset{player.id()});
        putUpBarter(server, player, *partner);
    }
}

/// Whether all that it put up is as it was, and its partner can carry that.
bool canDeliver(ServerState& server, WorldObject& trader) {
    Load load;
    for (const auto& [id, count] : tradeOf(trader).offers) {
        const WorldObject* const item = server.findObject(id);
        if (item == nullptr || server.objects.ownerOf(*item) != trader.id() || item->count() != count ||
            (trader.trait<Barter>() == nullptr && !server.objects.heldBy(id).empty())) {
            return false;
        }
        load.add(server, *item);
    }
    Player* const taker = server.findPlayer(tradeOf(trader).partner);
    return taker == nullptr || canTakeOn(server, *taker, load);
}

void deliverOffers(ServerState& server, WorldObject& trader) {
    Player* const giver = server.findPlayer(trader.id());
    Player* const taker = server.findPlayer(tradeOf(trader).partner);
    for (const auto& [id, count] : tradeOf(trader).offers) {
        WorldObject* const item = server.findObject(id);
        if (item != nullptr && giver != nullptr) {
            takeHoldOf(server, *giver, *item);
            server.withdraw(*item);
            item->present = true;
        }
        if (item != nullptr && taker != nullptr) {
            receive(server, *taker, *item);
        } else if (item != nullptr) {
            server.destroy(*item);
        }
    }
    if (giver != nullptr) {
        sendLoad(server, *giver);
    }
}

bool offersWhatIsWanted(ServerState& server, Player& player, const Barter& barter) {
    return std::ranges::all_of(barter.wants, [&](const ItemCount& wanted) {
        int offered = 0;
        for (const auto& [id, count] : tradeOf(player.character).offers) {
            const WorldObject* const item = server.findObject(id);
            offered += item != nullptr && item->definition == &server.population().definition(wanted.kind) ? count : 0;
        }
        return offered >= wanted.count;
    });
}

void answerAsTownsperson(ServerState& server, Player& player, WorldObject& partner, const Barter& barter) {
    TradeState& trade = tradeOf(partner);
    trade.accepted = !trade.offers.empty() && offersWhatIsWanted(server, player, barter);
    if (trade.accepted) {
        server.send(player, net::TradeAccepted{partner.id()});
    } else {
        server.send(player, net::TradeDeclined{partner.id()});
        sayTo(server, player, Actor::of(partner), trade.offers.empty() ? barter.soldOut : barter.refusal);
    }
}

void acceptOffers(ServerState& server, Player& player, const net::AcceptTrade&) {
    WorldObject& self = player.character;
    WorldObject* const partner = tradePartnerOf(server, player);
    if (partner == nullptr) {
        return;
    }
    tradeOf(self).accepted = true;
    tellTraders(server, self, net::TradeAccepted{player.id()});
    const auto* const barter = partner->trait<Barter>();
    if (barter != nullptr) {
        answerAsTownsperson(server, player, *partner, *barter);
    }
    if (!tradeOf(*partner).accepted) {
        return;
    }
    const bool possible = canDeliver(server, self) && canDeliver(server, *partner);
    if (possible) {
        deliverOffers(server, self);
        deliverOffers(server, *partner);
    }
    if (possible && barter != nullptr) {
        ++questFlag(self, barter->flag);
        sayTo(server, player, Actor::of(*partner), barter->thanks);
    }
    tellTraders(server, self, net::WeenieError{possible ? error_code::tradeDone : error_code::tradeFailed});
    resetOffers(server, player);
}

void declineOffers(ServerState& server, Player& player, const net::DeclineTrade&) {
    if (tradePartnerOf(server, player) != nullptr) {
        tradeOf(player.character).accepted = false;
        tellTraders(server, player.character, net::TradeDeclined{player.id()});
    }
}

void endTrade(ServerState& server, Player& player) {
    if (WorldObject* const partner = tradePartnerOf(server, player)) {
        tellTraders(server, player.character, net::TradeClosed{});
        tellTraders(server, player.character, net::WeenieError{error_code::tradeClosed});
        clearOffers(server, *partner);
        tradeOf(*partner) = {};
    }
    tradeOf(player.character) = {};
}

} // namespace

void addTrade(Features& features) {
    features.onMessage<net::OpenTrade>(approachToTrade);
    features.onMessage<net::OfferInTrade>(offerItem);
    features.onMessage<net::AcceptTrade>(acceptOffers);
    features.onMessage<net::DeclineTrade>(declineOffers);
    features.onMessage<net::ResetTrade>(
        [](ServerState& server, Player& player, const net::ResetTrade&) { resetOffers(server, player); });
    features.onMessage<net::CloseTrade>(
        [](ServerState& server, Player& player, const net::CloseTrade&) { endTrade(server, player); });
    features.beforeTeleport.emplace_back(endTrade);
    features.leaving.emplace_back(endTrade);
}

} // namespace ps::server
