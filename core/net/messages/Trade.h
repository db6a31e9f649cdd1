#pragma once

#include "core/net/messages/Items.h"

#include <optional>
#include <vector>

// Trade between two players.

namespace ps::net {

// To the server.

struct OpenTrade {
    ObjectId partner;
};

struct OfferInTrade {
    ObjectId item;
    std::uint32_t slot = 0;
};

struct AcceptTrade {
    ObjectId partner;
    double stamp = 0;
    std::uint32_t status = 0;
    ObjectId initiator;
    bool initiatorAccepts = false;
    bool partnerAccepts = false;
    std::optional<std::vector<ContainedItem>> ownOffer; ///< The original client adds both offers.
    std::optional<std::vector<ContainedItem>> partnerOffer;
};

struct DeclineTrade {};
struct ResetTrade {};
struct CloseTrade {};

// To the client.

enum class TradeSide : std::uint32_t { Own = 1, Partner = 2 };

struct TradeOpened {
    ObjectId initiator;
    ObjectId partner;
    double stamp = 0;
};

struct TradeOffered {
    ObjectId item;
    TradeSide side = TradeSide::Own;
    std::uint32_t slot = 0;
};

struct TradeAccepted {
    ObjectId who;
};

struct TradeDeclined {
    ObjectId who;
};

struct TradeReset {
    ObjectId who;
};

struct TradeRefused {
    ObjectId item;
    ErrorCode error = ErrorCode::None;
};

struct TradeClosed {
    std::uint32_t reason = 1;
};

struct TradeAcceptancesCleared {};

} // namespace ps::net
