// What the server tells of a trade.

#include "core/client/Features.h"
#include "core/client/play/trade/Trade.h"
#include "core/net/messages/Trade.h"

#include <algorithm>

namespace ps::client {
namespace {

/// Null unless one is open.
Trade* tradeToEdit(Step& step) {
    return step.state.slice<Trade>().partner ? &step.state.edit<Trade>() : nullptr;
}

/// The invited player's copy names the initiator twice.
void onTradeOpened(Step& step, const net::TradeOpened& opened) {
    step.state.edit<Trade>() = {.partner = opened.initiator == step.state.player.id ? opened.partner : opened.initiator,
                                .initiator = opened.initiator,
                                .stamp = opened.stamp,
                                .revision = step.state.slice<Trade>().revision + 1};
}

/// No message says that both acceptances are void.
void noteChangedOffer(Trade& trade) {
    ++trade.revision;
    trade.news = trade.accepted ? Trade::News::ChangedAfterAccepting : trade.news;
    trade.accepted = trade.partnerAccepted = false;
}

void onTradeOffered(Step& step, const net::TradeOffered& offered) {
    if (Trade* const trade = tradeToEdit(step)) {
        std::vector<ObjectId>& side = offered.side == net::TradeSide::Own ? trade->own : trade->theirs;
        if (std::ranges::count(side, offered.item) == 0) {
            side.push_back(offered.item);
        }
        trade->news = trade->news == Trade::News::ChangedAfterAccepting ? trade->news : Trade::News::None;
        noteChangedOffer(*trade);
    }
}

/// ACE voids them even for an item that it then turns down.
void onTradeRefused(Step& step, const net::TradeRefused& /*refused*/) {
    if (Trade* const trade = tradeToEdit(step)) {
        trade->accepted = trade->partnerAccepted = false;
    }
}

void onTradeReset(Step& step, const net::TradeReset& /*reset*/) {
    if (Trade* const trade = tradeToEdit(step)) {
        trade->own.clear();
        trade->theirs.clear();
        noteChangedOffer(*trade);
    }
}

void onTradeAccepted(Step& step, const net::TradeAccepted& acceptance) {
    Trade* const trade = tradeToEdit(step);
    if (trade != nullptr && acceptance.who == step.state.player.id) {
        trade->accepted = true;
        trade->news = Trade::News::None;
    } else if (trade != nullptr) {
        trade->partnerAccepted = true;
        trade->news = trade->news == Trade::News::ChangedAfterAccepting ? trade->news : Trade::News::None;
    }
}

/// The other's acceptance stands.
void onTradeDeclined(Step& step, const net::TradeDeclined& refusal) {
    Trade* const trade = tradeToEdit(step);
    if (trade != nullptr && refusal.who == step.state.player.id) {
        trade->accepted = false;
    } else if (trade != nullptr) {
        trade->partnerAccepted = false;
        trade->news = trade->news == Trade::News::ChangedAfterAccepting ? trade->news : Trade::News::PartnerDeclined;
    }
}

/// With this ACE also drops both offers, and does not say so. A reset leaves no doubt about what is on the table.
void onAcceptancesCleared(Step& step, const net::TradeAcceptancesCleared& /*cleared*/) {
    if (Trade* const trade = tradeToEdit(step)) {
        trade->accepted = trade->partnerAccepted = false;
        trade->news = Trade::News::Failed;
        step.send(net::ResetTrade{});
    }
}

void onTradeNotice(Step& step, const net::WeenieError& notice) {
    constexpr net::ErrorCode tradeComplete{0x529};
    if (Trade* const trade = notice.code == tradeComplete ? tradeToEdit(step) : nullptr) {
        trade->accepted = trade->partnerAccepted = false;
        trade->news = Trade::News::Completed;
    }
}

void onTradeClosed(Step& step, const net::TradeClosed& /*closed*/) {
    step.state.edit<Trade>() = {.revision = step.state.slice<Trade>().revision};
}

void closeWhenApart(Step& step) {
    const ObjectId partner = step.state.slice<Trade>().partner;
    if (partner && !step.observing() && (step.state.inPortalSpace() || step.object(partner) == nullptr)) {
        step.send(net::CloseTrade{});
        onTradeClosed(step, {});
    }
}

} // namespace

void addTrade(Features& features) {
    features.onMessage(onTradeOpened, onTradeOffered, onTradeRefused, onTradeReset, onTradeAccepted, onTradeDeclined,
                       onAcceptancesCleared, onTradeNotice, onTradeClosed);
    features.tickRules.push_back(closeWhenApart);
    addTradeRequests(features);
}

std::string describe(const Trade& trade) {
    std::string text = fmt::format("trade with {}, revision {}, accepted {} and {}, news {}:", trade.partner,
                                   trade.revision, trade.accepted, trade.partnerAccepted, static_cast<int>(trade.news));
    for (const std::vector<ObjectId>* const side : {&trade.own, &trade.theirs}) {
        for (const ObjectId id : *side) {
            text += fmt::format(" {}", id);
        }
        text += ';';
    }
    return text;
}

} // namespace ps::client
