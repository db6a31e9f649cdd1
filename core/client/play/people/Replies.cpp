#include "core/client/play/people/Replies.h"

#include "core/base/QtText.h"
#include "core/client/Step.h"

#include <algorithm>

namespace ps::client {
namespace {

bool showsAnAnswer(const Step& step) {
    const auto shows = [](const Effect& effect) {
        return std::holds_alternative<effect::Heard>(effect) || std::holds_alternative<effect::StageReached>(effect);
    };
    return step.event.as<event::Message>() != nullptr && std::ranges::any_of(step.effects, shows);
}

/// Null unless the event is a line that no player can have written.
const net::SystemChat* serversOwnLine(const Step& step) {
    const auto* const line = step.received<net::SystemChat>();
    return line != nullptr && line->type == net::ChatType::Broadcast ? line : nullptr;
}

Outcome::Watch readWatch(Step& step) {
    return [receipt = askForReceipt(step)](Step& later) {
        return hasReceipt(later, receipt) ? std::optional(Outcome::done()) : claimRefusal(later);
    };
}

struct ChangeWatch {
    std::optional<Outcome> operator()(Step& step) const {
        constexpr int graceTicks = 10; // a receipt can overtake what was sent in the same tick
        if (isSo(step)) {
            return Outcome::done();
        }
        if (std::optional<Outcome> refusal = claimRefusal(step)) {
            return refusal;
        }
        if (endsAtTick && step.state.ticks >= *endsAtTick) {
            return Outcome::refused(said.empty() ? "The server ignored that." : "The server refused. " + said);
        }
        const net::SystemChat* const line = serversOwnLine(step);
        const bool read = !endsAtTick && hasReceipt(step, receipt);
        if (line == nullptr && !read) {
            return std::nullopt;
        }
        ChangeWatch next = *this;
        if (read) {
            next.endsAtTick = step.state.ticks + graceTicks;
        } else {
            next.said = qstr(line->text).trimmed().toStdString();
        }
        return Outcome::pending(awaited, std::move(next));
    }

    std::string awaited;
    std::function<bool(const Step&)> isSo;
    Receipt receipt{};
    std::string said;
    std::optional<std::int64_t> endsAtTick;
};

} // namespace

Outcome untilRead(Step& step) {
    constexpr int ticksForMoreLines = 30; // where a server answers no pings
    const std::string awaited = "the server's answer";
    return Outcome::pending(awaited, [awaited, read = readWatch(step)](Step& later) -> std::optional<Outcome> {
        std::optional<Outcome> outcome = read(later);
        if (outcome || !showsAnAnswer(later)) {
            return outcome;
        }
        return pendingFor(later, ticksForMoreLines, awaited, read, [](Step&) { return Outcome::done(); });
    });
}

Outcome untilReadOrQuiet(Step& step) {
    constexpr int quietTicks = 45;
    return pendingFor(step, quietTicks, "the server's answer", readWatch(step),
                      [](Step&) { return Outcome::done("It was sent; the server has not confirmed it."); });
}

Outcome untilSo(Step& step, const std::string& awaited, const std::function<bool(const Step&)>& isSo) {
    return Outcome::pending(awaited, ChangeWatch{awaited, isSo, askForReceipt(step), {}, {}});
}

std::optional<Outcome> claimRefusalAmong(Step& step, std::span<const std::uint32_t> codes,
                                         std::span<const std::string_view> phrases) {
    if (const net::SystemChat* const line = serversOwnLine(step)) {
        const auto has = [line](std::string_view phrase) { return line->text.find(phrase) != std::string::npos; };
        if (std::ranges::any_of(phrases, has) && step.claim()) {
            return Outcome::refused(qstr(line->text).trimmed().toStdString());
        }
    }
    const auto isListed = [codes](const auto* notice) {
        return notice != nullptr && std::ranges::count(codes, static_cast<std::uint32_t>(notice->code)) != 0;
    };
    const bool listed =
        isListed(step.received<net::WeenieError>()) || isListed(step.received<net::WeenieErrorWithString>());
    return listed ? claimRefusal(step) : std::nullopt;
}

bool isSameName(std::string_view one, std::string_view other) {
    const auto plain = [](std::string_view name) { return qstr(name.substr(name.starts_with('+') ? 1 : 0)); };
    return plain(one).compare(plain(other), Qt::CaseInsensitive) == 0;
}

} // namespace ps::client
