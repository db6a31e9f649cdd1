#include "core/base/Error.h"
#include "core/base/Location.h"
#include "core/base/QtText.h"
#include "core/client/Client.h"
#include "core/client/Features.h"
#include "core/client/play/character/Character.h"
#include "core/client/travel/Gate.h"
#include "core/control/CharacterJson.h"
#include "core/control/ConsoleCommand.h"
#include "core/control/EventHistory.h"
#include "core/control/EventJson.h"

#include <algorithm>

namespace ps::control {
namespace {

bool hasArrived(const client::ClientState& state) {
    const client::Login& login = state.login;
    if (login.phase == client::Login::Phase::ChoosingCharacter && login.plan.choice == client::LoginPlan::Choice::Ask) {
        const bool none = login.characters.characters.empty();
        throw Error("{}", !login.problem.empty() ? login.problem
                          : none                 ? "the account has no character; create one in the window"
                                                 : "no character is in the world");
    }
    if (state.playing() && state.player.stranded) {
        throw Error("{}", state.teleport->problem);
    }
    return state.playing();
}

std::optional<Wait> untilTeleportBegins(ConsoleContext context) {
    if (context.state().inPortalSpace()) {
        return std::nullopt;
    }
    return Wait{[context](const session::Entry&) { return context.state().inPortalSpace(); },
                [] { return "a teleport to begin"; }};
}

std::optional<Wait> untilTicksPass(ConsoleContext context, int ticks) {
    if (ticks == 0) {
        return std::nullopt;
    }
    return Wait{
        [context, end = context.state().ticks + ticks](const session::Entry&) { return context.state().ticks >= end; }};
}

/// A replay's present is its end, so there it is the moment on show that is waited for, and any pause ends the wait.
Wait untilPlayedTo(ConsoleContext context, bool teleport, std::optional<int> ticks) {
    return {.reached = [&session = context.session, teleport, ticks, start = context.session.state().ticks] {
        const client::ClientState& shown = session.state();
        return session.paused() || (teleport && shown.inPortalSpace()) || (ticks && shown.ticks >= start + *ticks);
    }};
}

Action readWait(const client::Arguments& arguments) {
    constexpr int mostTicks = 10'000'000;
    arguments.expectCount(0, 1);
    const bool teleport = arguments.word(0) == "teleport";
    std::optional<int> ticks;
    if (arguments.count() == 1 && !teleport) {
        ticks = arguments.whole(0, "TICKS", 0, mostTicks);
    }
    return [teleport, ticks](ConsoleContext context) -> std::optional<Wait> {
        if (context.session.source().hasEnd()) {
            return untilPlayedTo(context, teleport, ticks);
        }
        if (ticks) {
            return untilTicksPass(context, *ticks);
        }
        return teleport ? untilTeleportBegins(context) : untilArrived(context);
    };
}

Action readWhere(const client::Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](ConsoleContext context) {
        const client::ClientState& shown = context.session.state();
        context.report(positionJson(shown.position(), shown.grounded()),
                       fmt::format("{}{}", shown.position(), shown.grounded() ? "" : " (not on the ground)"));
        return std::nullopt;
    };
}

Action readCharacter(const client::Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](ConsoleContext context) {
        const client::ClientState& shown = context.session.state();
        if (shown.slice<client::Character>().skills.empty() && shown.slice<client::Character>().level() == 0) {
            throw Error("the server has described no character");
        }
        QJsonObject row = characterJson(shown, *context.session.assets());
        row.insert("event", "character");
        context.report(row, characterText(shown));
        return std::nullopt;
    };
}

Action readState(const client::Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](ConsoleContext context) {
        context.print(qstr(describe(context.session.state())).trimmed().toStdString());
        return std::nullopt;
    };
}

Action readExpectEvent(const client::Arguments& arguments) {
    arguments.expectCount(2, 2);
    const std::string name = arguments.word(1).toStdString();
    checkEventName(name);
    return [name, wanted = arguments.word(0) == "event"](ConsoleContext context) {
        expectEvent(context.session.journal(), name, wanted);
        return std::nullopt;
    };
}

Action readExpectNear(const client::Arguments& arguments) {
    static constexpr float reach = 1; // metres
    arguments.expectCount(2);
    const Location location = parseLocation(arguments.from(1));
    if (location.kind != Location::Kind::Exact) {
        throw Error("`expect near` takes a cell with coordinates; for a cell alone, use `expect cell`");
    }
    return [wanted = location.position](ConsoleContext context) {
        const Position at = context.state().position();
        const float distance = glm::distance(at.originIn(wanted.landblock()), wanted.frame.origin);
        if (!at.cell || distance > reach) {
            throw Error("expected the player within {} m of {}, but it is {:.1f} m away, at {}", reach, wanted,
                        distance, at);
        }
        return std::nullopt;
    };
}

/// False while the latest request of that kind is pending. Throws Error unless it ended as wanted.
bool hasOutcome(const client::ClientState& state, const std::string& tag, client::RequestStatus wanted) {
    const std::deque<client::Request>& recent = state.slice<client::Requests>().recent;
    const auto latest = std::find_if(recent.rbegin(), recent.rend(),
                                     [&tag](const client::Request& each) { return each.command.kind().tag == tag; });
    if (latest == recent.rend()) {
        throw Error("expected {} to be {}, but there has been none lately", tag, wanted);
    }
    if (!latest->pending() && latest->outcome.status != wanted) {
        throw Error("expected {} to be {}, but it was {}. {}", tag, wanted, latest->outcome.status,
                    latest->outcome.text);
    }
    return !latest->pending();
}

Action readExpectOutcome(const client::Arguments& arguments) {
    arguments.expectCount(2, 2);
    const std::string tag = arguments.word(1).toStdString();
    std::vector<std::string_view> tags;
    for (const client::Features::CommandRule& rule : client::allFeatures().commands()) {
        if (!rule.kind->silent) {
            tags.push_back(rule.kind->tag);
        }
    }
    if (std::ranges::find(tags, tag) == tags.end()) {
        throw Error("'{}' is not a kind of request: {}", tag, fmt::join(tags, ", "));
    }
    const auto wanted = arguments.word(0) == "done" ? client::RequestStatus::Done : client::RequestStatus::Refused;
    return [tag, wanted](ConsoleContext context) -> std::optional<Wait> {
        if (hasOutcome(context.state(), tag, wanted)) {
            return std::nullopt;
        }
        if (context.session.source().hasEnd()) {
            throw Error("expected {} to be {}, but the replay ends while it is pending", tag, wanted);
        }
        return Wait{[context, tag, wanted](const session::Entry&) { return hasOutcome(context.state(), tag, wanted); }};
    };
}

Action readExpect(const client::Arguments& whole) {
    const client::Arguments arguments = whole.word(0) == "heard" ? whole : whole.withoutComment();
    if (arguments.word(0) == "event" || arguments.word(0) == "no") {
        return readExpectEvent(arguments);
    }
    if (arguments.word(0) == "done" || arguments.word(0) == "refused") {
        return readExpectOutcome(arguments);
    }
    if (arguments.word(0) == "near") {
        return readExpectNear(arguments);
    }
    const std::vector<client::Expectation>& known = client::allFeatures().expectations;
    const auto found = std::ranges::find(known, arguments.word(0).toStdString(), &client::Expectation::word);
    if (found == known.end() || found->argument.empty() != (arguments.count() == 1)) {
        arguments.reject();
    }
    return [check = found->read(arguments.from(1)), text = arguments.from(0)](ConsoleContext context) {
        if (const std::string instead = check(context.state()); !instead.empty()) {
            throw Error("expected {}, but {}", text, instead);
        }
        return std::nullopt;
    };
}

ConsoleCommand expectCommand() {
    static const std::string usage = [] {
        std::string text;
        for (const client::Expectation& each : client::allFeatures().expectations) {
            text += fmt::format("{}{}{}{}", text.empty() ? "" : " | ", each.word, each.argument.empty() ? "" : " ",
                                each.argument);
        }
        return text + " | event EVENT | no EVENT | near LOCATION | done REQUEST | refused REQUEST";
    }();
    ConsoleCommand command{.help = {"expect", usage, "Fail if it is not so"},
                           .read = readExpect,
                           .suggestions = {"event", "no", "near", "done", "refused"},
                           .freeText = true};
    for (const client::Expectation& each : client::allFeatures().expectations) {
        command.suggestions.emplace_back(each.word);
    }
    return command;
}

} // namespace

std::optional<Wait> untilArrived(ConsoleContext context) {
    if (hasArrived(context.state())) {
        return std::nullopt;
    }
    const auto awaited = [context] {
        const std::optional<client::Diagnosis> diagnosis = diagnose(context.state());
        return context.state().inPortalSpace() && diagnosis
                   ? "the end of the teleport. " + diagnosis->text
                   : fmt::format("the login, which is still {}", context.state().login.phase);
    };
    return Wait{[context](const session::Entry&) { return hasArrived(context.state()); }, awaited};
}

std::vector<ConsoleCommand> scriptCommands() {
    return {
        {{"wait", "[TICKS | teleport]",
          "Wait for the teleport under way, for some thirtieths of a second, or for a teleport to begin"},
         readWait,
         {"teleport"}},
        {{"where", "", "Print the player's position"}, readWhere},
        {{"character", "", "Print the character sheet"}, readCharacter},
        {{"state", "", "Print all that the client knows"}, readState},
        expectCommand(),
    };
}

} // namespace ps::control
