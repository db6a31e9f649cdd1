#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Client.h"
#include "core/client/Features.h"
#include "core/client/travel/Gate.h"
#include "core/control/ConsoleCommand.h"
#include "core/control/EventHistory.h"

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

Action readWait(const client::Arguments& arguments) {
    constexpr int mostTicks = 10'000'000;
    arguments.expectCount(0, 1);
    if (arguments.count() == 0) {
        return untilArrived;
    }
    return [ticks = arguments.whole(0, "TICKS", 0, mostTicks)](ConsoleContext context) -> std::optional<Wait> {
        if (ticks == 0) {
            return std::nullopt;
        }
        return Wait{[context, end = context.state().ticks + ticks](const session::Entry&) {
            return context.state().ticks >= end;
        }};
    };
}

Action readWhere(const client::Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](ConsoleContext context) {
        const client::ClientState& shown = context.session.state();
        emit context.console.positionAsked();
        context.print(fmt::format("{}{}", shown.position(), shown.grounded() ? "" : " (not on the ground)"));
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

Action readExpect(const client::Arguments& whole) {
    const client::Arguments arguments = whole.word(0) == "heard" ? whole : whole.withoutComment();
    if (arguments.word(0) == "event" || arguments.word(0) == "no") {
        return readExpectEvent(arguments);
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
        return text + " | event EVENT | no EVENT";
    }();
    ConsoleCommand command{.help = {"expect", usage, "Fail if it is not so"},
                           .read = readExpect,
                           .suggestions = {"event", "no"},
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
        {{"wait", "[TICKS]", "Wait for the teleport under way, or for some thirtieths of a second"}, readWait},
        {{"where", "", "Print the player's position"}, readWhere},
        {{"state", "", "Print all that the client knows"}, readState},
        expectCommand(),
    };
}

} // namespace ps::control
