#include "core/client/Answers.h"
#include "core/client/Features.h"
#include "core/client/Stored.h"
#include "core/client/play/trade/Goods.h"
#include "core/client/play/trade/Trade.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Trade.h"

#include <algorithm>

namespace ps::client {
namespace {

using TradeWord = command::TradeMove::What;

constexpr std::array tradeWords{"accept", "decline", "reset", "close", "show"};

Offer offerTrade(const ClientState& state, const Object& object) {
    if (!object.has(net::object_flag::player) || object.id() == state.player.id) {
        return Offer::refused("You can trade only with another player.");
    }
    return state.slice<Trade>().partner ? Offer::refused("Finish your trade first.") : Offer{Offer::Rank::Common};
}

Outcome openTrade(Step& step, const Object& partner) {
    step.send(net::OpenTrade{partner.id()});
    return Outcome::pending(fmt::format("the trade with {} to open", partner.name()), [id = partner.id()](Step& later) {
        return later.state.slice<Trade>().partner == id ? std::optional(Outcome::done()) : claimRefusal(later);
    });
}

/// Pending until `answer` has something to say or the trade ends. ACE drops without a word what it will not do.
Outcome untilTradeAnswers(const Step& step, const Outcome::Watch& answer) {
    constexpr int graceTicks = 15;
    const auto watch = [answer](Step& later) -> std::optional<Outcome> {
        if (std::optional<Outcome> outcome = answer(later)) {
            return outcome;
        }
        return later.state.slice<Trade>().partner ? claimRefusal(later) : Outcome::refused("The trade was closed.");
    };
    return pendingUnlessIgnored(step, "the server to answer", watch, "The server ignored that.", graceTicks);
}

template <class Answer>
Outcome untilTradeTells(const Step& step) {
    return untilTradeAnswers(step, [](Step& later) {
        const auto* const answer = later.received<Answer>();
        return answer != nullptr && answer->who == later.state.player.id ? std::optional(Outcome::done())
                                                                         : std::nullopt;
    });
}

Offer offerOffering(const ClientState& state, const Object& item) {
    const Trade& trade = state.slice<Trade>();
    if (!trade.partner) {
        return Offer::refused("No trade is open.");
    }
    if (!state.owns(item)) {
        return Offer::refused(fmt::format("You are not carrying {}.", item.name()));
    }
    return std::ranges::count(trade.own, item.id()) != 0
               ? Offer::refused(fmt::format("{} is on offer already.", item.name()))
               : Offer{Offer::Rank::Common};
}

Outcome offerInTrade(Step& step, const Object& item) {
    step.send(net::OfferInTrade{item.id(), static_cast<std::uint32_t>(step.state.slice<Trade>().own.size())});
    return untilTradeAnswers(step, [id = item.id()](Step& later) -> std::optional<Outcome> {
        if (const auto* const refused = later.received<net::TradeRefused>();
            refused != nullptr && refused->item == id) {
            return refused->error == net::ErrorCode::None ? Outcome::refused("Your partner cannot take that.")
                                                          : refusedByServer(refused->error);
        }
        return std::ranges::count(later.state.slice<Trade>().own, id) != 0 ? std::optional(Outcome::done())
                                                                           : std::nullopt;
    });
}

/// Both have accepted. The goods are created after the news that it is done, so a receipt is awaited too.
Outcome untilExchanged(const std::string& lastRemark) {
    constexpr const char* awaited = "the goods to change hands";
    return Outcome::pending(awaited, [lastRemark](Step& step) -> std::optional<Outcome> {
        const Trade& trade = step.state.slice<Trade>();
        if (trade.news == Trade::News::Completed) {
            return Outcome::pending(awaited, [receipt = askForReceipt(step)](Step& later) {
                return hasReceipt(later, receipt)
                           ? std::optional(onceGoodsHaveCome(later, Outcome::done("The trade is done.")))
                           : std::nullopt;
            });
        }
        if (!trade.accepted || !trade.partnerAccepted) {
            return Outcome::refused("The trade did not go through." +
                                    (trade.news == Trade::News::Failed ? lastRemark : ""));
        }
        const auto* const told = step.received<net::TransientText>();
        return told != nullptr ? std::optional(untilExchanged(' ' + told->text)) : std::nullopt;
    });
}

Outcome acceptTrade(Step& step, std::uint32_t revisionSeen) {
    const Trade& trade = step.state.slice<Trade>();
    if (trade.revision != revisionSeen) {
        return Outcome::refused("The offer has just changed. Look at it again.");
    }
    if (trade.own.empty() && trade.theirs.empty()) {
        return Outcome::refused("Nothing is on offer.");
    }
    const bool initiated = trade.initiator == step.state.player.id;
    step.send(net::AcceptTrade{.partner = trade.partner,
                               .stamp = trade.stamp,
                               .initiator = trade.initiator,
                               .initiatorAccepts = initiated || trade.partnerAccepted,
                               .partnerAccepts = !initiated || trade.partnerAccepted});
    return untilTradeAnswers(step, [revisionSeen](Step& later) -> std::optional<Outcome> {
        const Trade& now = later.state.slice<Trade>();
        const auto* const acceptance = later.received<net::TradeAccepted>();
        if (acceptance == nullptr || acceptance->who != later.state.player.id) {
            return std::nullopt;
        }
        if (now.partnerAccepted) {
            return untilExchanged({});
        }
        if (now.revision !=
            revisionSeen) { // the change crossed with the acceptance, which the server has applied to it
            later.send(net::DeclineTrade{});
            later.state.edit<Trade>().news = Trade::News::ChangedAfterAccepting;
            return Outcome::refused("The offer has just changed. Look at it again.");
        }
        return Outcome::done("You have accepted. Your partner has yet to.");
    });
}

std::string offerText(const ClientState& state, const std::vector<ObjectId>& items, bool accepted) {
    std::vector<std::string> names;
    for (const ObjectId id : items) {
        const Object* const item = state.object(id);
        names.push_back(item == nullptr          ? toString(id)
                        : item->stackSize() == 1 ? item->name()
                                                 : fmt::format("{} × {}", item->stackSize(), item->name()));
    }
    return fmt::format("{}{}", names.empty() ? "nothing" : fmt::format("{}", fmt::join(names, ", ")),
                       accepted ? " (accepted)" : "");
}

Outcome moveInTrade(Step& step, const command::TradeMove& move) {
    const Trade& trade = step.state.slice<Trade>();
    if (!trade.partner) {
        return Outcome::refused("No trade is open.");
    }
    switch (move.what) {
    case TradeWord::Accept: return acceptTrade(step, move.revision);
    case TradeWord::Decline: step.send(net::DeclineTrade{}); return untilTradeTells<net::TradeDeclined>(step);
    case TradeWord::Reset: step.send(net::ResetTrade{}); return untilTradeTells<net::TradeReset>(step);
    case TradeWord::Close:
        step.send(net::CloseTrade{});
        return untilTradeAnswers(step, [](Step& later) {
            return later.state.slice<Trade>().partner ? std::nullopt : std::optional(Outcome::done());
        });
    default:
        return Outcome::done(fmt::format("You offer {}.\nYour partner offers {}.",
                                         offerText(step.state, trade.own, trade.accepted),
                                         offerText(step.state, trade.theirs, trade.partnerAccepted)));
    }
}

CommandMaker readTrade(const Arguments& arguments) {
    arguments.expectCount(1);
    if (const auto* const word = std::ranges::find(tradeWords, arguments.word(0).toStdString());
        word != tradeWords.end() && arguments.count() == 1) {
        return
            [what = static_cast<TradeWord>(word - tradeWords.begin())](const ClientState& state, const world::Assets&) {
                return Command(command::TradeMove{what, state.slice<Trade>().revision});
            };
    }
    const bool with = arguments.word(0) == "with" && arguments.count() > 1;
    return [name = arguments.from(with ? 1 : 0)](const ClientState& state, const world::Assets&) -> Command {
        return command::OpenTrade{{objectNamed(state, name, Prefer::InWorld).id()}};
    };
}

} // namespace

std::string command::TradeMove::describe() const {
    return fmt::format("trade {}", tradeWords.at(static_cast<std::size_t>(what)));
}

void command::layout(Archive& io, TradeMove& move) {
    storeEnum(io, move.what, TradeMove::What::Show);
    io.field("revision", move.revision);
}

void addTradeRequests(Features& features) {
    features.onCommand(moveInTrade);
    features.addVerb<command::OfferInTrade>({"offer", "Offer in Trade", "Put it in the open trade", offerOffering},
                                            offerInTrade);
    features.addVerb<command::OpenTrade>({"trade", "Trade", "", offerTrade, Prefer::InWorld}, openTrade);
    features.words.back() = {
        // the verb's word, which takes more than a name
        {"trade", "[with] PLAYER | accept | decline | reset | close | show", "Open a trade, or answer in it"},
        readTrade};
}

} // namespace ps::client
