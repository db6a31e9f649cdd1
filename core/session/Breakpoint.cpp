#include "core/session/Breakpoint.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/base/Spelling.h"
#include "core/session/Entry.h"

#include <algorithm>
#include <set>

namespace ps::session {
namespace {

constexpr std::array breakpointWords{"teleport", "stage", "commit", "evict", "message", "invariant"};

std::string stageWord(client::Stage stage) {
    std::string word(toString(stage));
    std::ranges::replace(word, ' ', '-');
    return word;
}

client::Stage parseStage(const QString& text) {
    const std::string wanted = text.toLower().replace(' ', '-').replace("recentered", "recentred").toStdString();
    std::vector<std::string> words;
    for (const client::Stage stage : client::allStages) {
        if (words.emplace_back(stageWord(stage)) == wanted) {
            return stage;
        }
    }
    throw Error("expected a stage: {}", fmt::join(words, ", "));
}

std::string parseMessageName(const QString& text) {
    std::string typed = text.toStdString();
    const std::string nearest = nearestName(typed, messageNames());
    if (text.compare(qstr(nearest), Qt::CaseInsensitive) != 0) {
        throw Error("no message is called '{}'{}", typed, nearest.empty() ? "" : "; did you mean " + nearest + '?');
    }
    return typed;
}

bool isMessageNamed(const net::Message& message, const std::string& name) {
    return qstr(message.name()).compare(qstr(name), Qt::CaseInsensitive) == 0;
}

bool effectMatches(const Breakpoint& breakpoint, const client::Effect& effect) {
    using Kind = Breakpoint::Kind;
    const auto concerns = [&](LandblockId landblock) { return breakpoint.landblock.value_or(landblock) == landblock; };
    if (const auto* const reached = std::get_if<client::effect::StageReached>(&effect)) {
        return (breakpoint.kind == Kind::AnyTeleport && reached->stage == client::Stage::Announced) ||
               (breakpoint.kind == Kind::Stage && reached->stage == breakpoint.stage);
    }
    if (const auto* const commit = std::get_if<client::effect::Committed>(&effect)) {
        return breakpoint.kind == Kind::Commit && concerns(commit->job.landblock);
    }
    if (const auto* const eviction = std::get_if<client::effect::Evicted>(&effect)) {
        return breakpoint.kind == Kind::Eviction && concerns(eviction->landblock);
    }
    if (const auto* const send = std::get_if<client::effect::Send>(&effect)) {
        return breakpoint.kind == Kind::Message && isMessageNamed(send->message, breakpoint.messageName);
    }
    return breakpoint.kind == Kind::Violation && std::holds_alternative<client::effect::Violation>(effect);
}

} // namespace

bool Breakpoint::matches(const Entry& entry) const {
    const auto* const received = entry.event.as<client::event::Message>();
    return (kind == Kind::Message && received != nullptr && isMessageNamed(received->message, messageName)) ||
           std::ranges::any_of(entry.effects,
                               [this](const client::Effect& effect) { return effectMatches(*this, effect); });
}

std::string toString(const Breakpoint& breakpoint) {
    const std::string word = breakpointWords.at(static_cast<std::size_t>(breakpoint.kind));
    if (breakpoint.kind == Breakpoint::Kind::Stage) {
        return word + ' ' + stageWord(breakpoint.stage);
    }
    if (breakpoint.kind == Breakpoint::Kind::Message) {
        return word + ' ' + breakpoint.messageName;
    }
    return breakpoint.landblock ? word + ' ' + toString(*breakpoint.landblock) : word;
}

const std::vector<std::string>& messageNames() {
    static const std::vector<std::string> names = [] {
        std::set<std::string_view> all;
        for (std::uint32_t code = 0; code <= 0xFFFF; ++code) {
            for (const net::Opcode& opcode : {net::Opcode{code}, net::Opcode{net::Opcode::gameEvent, code},
                                              net::Opcode{net::Opcode::gameAction, code}}) {
                all.insert(net::nameOf(opcode));
            }
        }
        return std::vector<std::string>(all.begin(), all.end());
    }();
    return names;
}

Breakpoint parseBreakpoint(std::string_view text) {
    using Kind = Breakpoint::Kind;
    const QString line = qstr(text).simplified();
    const QString rest = line.section(' ', 1);
    const auto word = std::ranges::find(breakpointWords, line.section(' ', 0, 0).toLower().toStdString());
    Breakpoint breakpoint{.kind = static_cast<Kind>(word - breakpointWords.begin())};
    if (breakpoint.kind == Kind::Stage) {
        breakpoint.stage = parseStage(rest);
    } else if (breakpoint.kind == Kind::Commit || breakpoint.kind == Kind::Eviction) {
        breakpoint.landblock = rest.isEmpty() ? std::nullopt : std::optional(parseLandblockId(rest.toStdString()));
    } else if (breakpoint.kind == Kind::Message && !rest.isEmpty()) {
        breakpoint.messageName = parseMessageName(rest);
    } else if (word == breakpointWords.end() || breakpoint.kind == Kind::Message || !rest.isEmpty()) {
        throw Error("expected teleport, stage NAME, commit [LANDBLOCK], evict [LANDBLOCK], message NAME or invariant");
    }
    return breakpoint;
}

} // namespace ps::session
