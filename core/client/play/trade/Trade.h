#pragma once

#include "core/client/Command.h"

// Trade between two players.

namespace ps::client {

class Features;

struct Trade {
    /// The latest thing that the player should know of.
    enum class News { None, ChangedAfterAccepting, PartnerDeclined, Failed, Completed };

    ObjectId partner; ///< None while no trade is open.
    ObjectId initiator;
    double stamp = 0;

    std::vector<ObjectId> own;
    std::vector<ObjectId> theirs; ///< An id here may have no Object yet.
    std::uint32_t revision = 0;   ///< Counts the changes to either offer.
    bool accepted = false;
    bool partnerAccepted = false;
    News news = News::None;
};

std::string describe(const Trade& trade);

namespace command {

struct OpenTrade : OnObject {
    static constexpr CommandKind kind{"trade.open", Private::Nothing};

    std::string describe() const { return fmt::format("Trade with {}", object); }
};

struct OfferInTrade : OnObject {
    static constexpr CommandKind kind{"trade.offer", Private::Nothing};

    std::string describe() const { return fmt::format("Offer {}", object); }
};

struct TradeMove {
    static constexpr CommandKind kind{"trade.move", Private::Nothing};

    enum class What : std::uint8_t { Accept, Decline, Reset, Close, Show };

    What what = What::Show;
    std::uint32_t revision = 0; ///< Of the offers that the player saw. No others are accepted.

    /// As the console has it.
    std::string describe() const;
};

void layout(Archive& io, TradeMove& move);

} // namespace command

void addTrade(Features& features);

/// The requests, which are part of that.
void addTradeRequests(Features& features);

} // namespace ps::client
