#include "core/client/Answers.h"

#include "core/client/Features.h"

namespace ps::client {
namespace {

struct Receipts {
    int asked = 0;
    int answered = 0;
};

std::string describe(const Receipts& receipts) {
    return fmt::format("{} of {} receipts\n", receipts.answered, receipts.asked);
}

void onPingResponse(Step& step, const net::PingResponse& /*response*/) {
    if (const Receipts& receipts = step.state.slice<Receipts>(); receipts.answered < receipts.asked) {
        ++step.state.edit<Receipts>().answered;
    }
}

/// Goes through three waits: for a quick answer, for the receipt, and for an answer that the receipt has overtaken.
struct SilenceWatch {
    std::optional<Outcome> operator()(Step& step) const {
        if (std::optional<Outcome> outcome = answer(step)) {
            return outcome;
        }
        const bool due = step.state.ticks >= dueAtTick;
        if (received) {
            return due ? std::optional(Outcome::refused(ignored)) : std::nullopt;
        }
        if (receipt ? !hasReceipt(step, *receipt) : !due) {
            return std::nullopt;
        }
        SilenceWatch next = *this;
        next.received = receipt.has_value();
        next.receipt = receipt ? *receipt : askForReceipt(step);
        next.dueAtTick = step.state.ticks + graceTicks;
        return Outcome::pending(awaited, std::move(next));
    }

    std::string awaited;
    Outcome::Watch answer;
    std::string ignored;
    int graceTicks = 0;
    std::int64_t dueAtTick = 0;
    std::optional<Receipt> receipt;
    bool received = false;
};

Outcome retriedIfBusy(const Step& step, Outcome outcome, const std::function<Outcome(Step&)>& attempt, int triesLeft) {
    constexpr int ticksBetweenTries = 20;
    if (outcome.status == RequestStatus::Pending) {
        outcome.watch = [watch = outcome.watch, attempt, triesLeft](Step& later) -> std::optional<Outcome> {
            std::optional<Outcome> next = watch(later);
            return next ? std::optional(retriedIfBusy(later, std::move(*next), attempt, triesLeft)) : std::nullopt;
        };
    } else if (outcome.tooBusy && triesLeft > 0) {
        return pendingFor(
            step, ticksBetweenTries, "the character to be less busy", {},
            [attempt, triesLeft](Step& later) { return retriedIfBusy(later, attempt(later), attempt, triesLeft - 1); });
    }
    return outcome;
}

} // namespace

Outcome persistWhileBusy(Step& step, const std::function<Outcome(Step&)>& attempt) {
    return retriedIfBusy(step, attempt(step), attempt, 3);
}

Outcome pendingFor(const Step& step, int ticks, std::string awaited, Outcome::Watch meanwhile, Outcome::Watch last) {
    return Outcome::pending(std::move(awaited), [meanwhile = std::move(meanwhile), last = std::move(last),
                                                 end = step.state.ticks + ticks](Step& later) {
        std::optional<Outcome> outcome = meanwhile ? meanwhile(later) : std::nullopt;
        return outcome || later.state.ticks < end ? outcome : last(later);
    });
}

Outcome refusedByServer(net::ErrorCode code, std::string_view blank) {
    const std::string reason = explain(code, blank);
    Outcome refusal = Outcome::refused("The server refused. " +
                                       (reason.empty() ? "It gave no reason; the way may be blocked." : reason));
    refusal.tooBusy = code == net::ErrorCode::TooBusy;
    return refusal;
}

std::optional<Outcome> claimRefusal(Step& step) {
    const auto* const plain = step.received<net::WeenieError>();
    const auto* const worded = step.received<net::WeenieErrorWithString>();
    if (plain != nullptr && isRefusal(plain->code) && step.claim()) {
        return refusedByServer(plain->code);
    }
    if (worded != nullptr && isRefusal(worded->code) && step.claim()) {
        return refusedByServer(worded->code, worded->text);
    }
    return std::nullopt;
}

Receipt askForReceipt(Step& step) {
    step.send(net::PingRequest{});
    return Receipt{++step.state.edit<Receipts>().asked};
}

bool hasReceipt(const Step& step, Receipt receipt) {
    return step.state.slice<Receipts>().answered >= static_cast<int>(receipt);
}

Outcome pendingUnlessIgnored(const Step& step, std::string awaited, Outcome::Watch answer, std::string ignored,
                             int graceTicks) {
    constexpr int ticksForAQuickAnswer = 8;
    SilenceWatch watch{awaited, std::move(answer), std::move(ignored), graceTicks,
                       step.state.ticks + ticksForAQuickAnswer};
    return Outcome::pending(std::move(awaited), std::move(watch));
}

Outcome::Watch orUnconfirmed(Step& step, Outcome::Watch echo) {
    constexpr int ticksForAnEcho = 60;
    constexpr int ticksForAStandIn = 6;
    if (step.state.slice<Receipts>().asked == 0) {
        askForReceipt(step);
    }
    return [echo = std::move(echo), start = step.state.ticks](Step& later) -> std::optional<Outcome> {
        const int patience = later.state.slice<Receipts>().answered > 0 ? ticksForAnEcho : ticksForAStandIn;
        std::optional<Outcome> outcome = echo(later);
        if (!outcome && later.state.ticks >= start + patience) {
            return Outcome::done("It was sent; the server has not confirmed it.");
        }
        return outcome;
    };
}

void addReceipts(Features& features) {
    features.onMessage(onPingResponse);
}

} // namespace ps::client
