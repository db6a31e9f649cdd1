#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Trade.h"

namespace ps::net {

void layout(Archive& io, OpenTrade& body) {
    io.field("partner", body.partner);
}

void layout(Archive& io, OfferInTrade& body) {
    io.field("guid", body.item);
    io.field("slot", body.slot);
}

void layout(Archive& io, AcceptTrade& body) {
    io.field("partner", body.partner);
    io.field("stamp", body.stamp);
    io.field("status", body.status);
    io.field("initiator", body.initiator);
    wireField(io, "initiator_accepts", body.initiatorAccepts);
    wireField(io, "partner_accepts", body.partnerAccepts);
    trailingField(io, "own_offer", body.ownOffer);
    trailingField(io, "partner_offer", body.partnerOffer);
}

void layout(Archive& io, TradeOpened& body) {
    io.field("initiator", body.initiator);
    io.field("partner", body.partner);
    io.field("stamp", body.stamp);
}

void layout(Archive& io, TradeOffered& body) {
    io.field("guid", body.item);
    io.field("side", body.side);
    io.field("slot", body.slot);
}

void layout(Archive& io, TradeAccepted& body) {
    io.field("who", body.who);
}

void layout(Archive& io, TradeDeclined& body) {
    io.field("who", body.who);
}

void layout(Archive& io, TradeReset& body) {
    io.field("who", body.who);
}

void layout(Archive& io, TradeRefused& body) {
    io.field("guid", body.item);
    io.field("error", body.error);
}

void layout(Archive& io, TradeClosed& body) {
    io.field("reason", body.reason);
}

MessageKinds tradeKinds() {
    return {
        gameAction<OpenTrade>(0x01F6, nothingPrivate),    gameAction<OfferInTrade>(0x01F8, nothingPrivate),
        gameAction<AcceptTrade>(0x01FA, nothingPrivate),  gameAction<DeclineTrade>(0x01FB, nothingPrivate),
        gameAction<ResetTrade>(0x0204, nothingPrivate),   gameAction<CloseTrade>(0x01F7, nothingPrivate),
        gameEvent<TradeOpened>(0x01FD, nothingPrivate),   gameEvent<TradeOffered>(0x0200, nothingPrivate),
        gameEvent<TradeAccepted>(0x0202, nothingPrivate), gameEvent<TradeDeclined>(0x0203, nothingPrivate),
        gameEvent<TradeReset>(0x0205, nothingPrivate),    gameEvent<TradeRefused>(0x0207, nothingPrivate),
        gameEvent<TradeClosed>(0x01FF, nothingPrivate),   gameEvent<TradeAcceptancesCleared>(0x0208, nothingPrivate),
    };
}

} // namespace ps::net
