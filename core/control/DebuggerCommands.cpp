#include "core/base/Error.h"
#include "core/control/ConsoleCommand.h"

#include <algorithm>

namespace ps::control {
namespace {

/// A step may need ticks or builds, and is over once the session has paused again.
Action asStep(void (session::Session::*step)()) {
    return [step](ConsoleContext context) {
        (context.session.*step)();
        const auto paused = [context] { return context.session.paused(); };
        if (context.session.source().hasEnd()) {
            return Wait{.reached = paused};
        }
        return Wait{[](const session::Entry&) { return false; }, [] { return "the step to end"; }, true, paused};
    };
}

Action readPause(const client::Arguments& arguments) {
    if (arguments.count() == 0) {
        return [](ConsoleContext context) {
            context.session.pause();
            return std::nullopt;
        };
    }
    if (arguments.word(0) != "at") {
        arguments.reject();
    }
    return [where = session::parseBreakpoint(arguments.from(1))](ConsoleContext context) {
        if (context.session.source().hasEnd()) {
            throw Error("in a replay, use `break {}`", where);
        }
        const auto over = [context, where](const session::Entry& entry) {
            if (where.matches(entry)) {
                context.session.pause(fmt::format("Paused at {}", where));
            }
            return where.matches(entry);
        };
        return Wait{over, [where] { return fmt::format("`pause at {}` to be reached", where); }, true};
    };
}

Action readContinue(const client::Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](ConsoleContext context) {
        context.session.resume();
        return std::nullopt;
    };
}

Action readStep(const client::Arguments& arguments) {
    const std::array steps{
        std::pair("", &session::Session::stepEvent), std::pair("stage", &session::Session::stepStage),
        std::pair("tick", &session::Session::stepTick), std::pair("back", &session::Session::stepBack)};
    arguments.expectCount(0, 1);
    for (const auto& [word, step] : steps) {
        if (arguments.word(0) == word) {
            return asStep(step);
        }
    }
    arguments.reject();
}

Action readBreak(const client::Arguments& arguments) {
    const bool clears = arguments.count() == 1 && arguments.word(0) == "clear";
    const auto added =
        clears || arguments.count() == 0 ? std::nullopt : std::optional(session::parseBreakpoint(arguments.text()));
    return [clears, added](ConsoleContext context) {
        std::vector<session::Breakpoint> all =
            clears ? std::vector<session::Breakpoint>() : context.session.breakpoints();
        if (added && std::ranges::find(all, *added) == all.end()) {
            all.push_back(*added);
        }
        context.print(all.empty() ? "No breakpoints." : fmt::format("Breakpoints: {}.", fmt::join(all, "; ")));
        context.session.setBreakpoints(std::move(all));
        return std::nullopt;
    };
}

std::function<void(session::Faults&)> readFaultChange(const client::Arguments& arguments) {
    const QString kind = arguments.word(0);
    const std::array switches{std::pair("reorder-builds", &session::Faults::reorderBuilds),
                              std::pair("duplicate-builds", &session::Faults::duplicateBuilds),
                              std::pair("fail-build", &session::Faults::failNextBuild),
                              std::pair("withhold-destination", &session::Faults::withholdDestination),
                              std::pair("landblock-from-xyz", &session::Faults::landblockFromXyz),
                              std::pair("shared-build-list", &session::Faults::sharedBuildList)};
    if (arguments.count() == 2 && kind == "delay-builds") {
        return [ticks = arguments.whole(1, "TICKS", 0, 100'000)](session::Faults& faults) {
            faults.buildDelayTicks = ticks;
        };
    }
    if (arguments.count() == 2 && (kind == "lose-packets" || kind == "delay-packets")) {
        const auto member = kind == "lose-packets" ? &net::LinkFaults::loss : &net::LinkFaults::delayed;
        return [member, share = arguments.number(1, "PERCENT", 0, 100) / 100](session::Faults& faults) {
            faults.link.*member = share;
        };
    }
    arguments.expectCount(0, 1);
    for (const auto& choice : switches) {
        if (kind == choice.first) {
            return [member = choice.second](session::Faults& faults) { faults.*member = true; };
        }
    }
    if (!kind.isEmpty() && kind != "clear") {
        arguments.reject();
    }
    return [clears = !kind.isEmpty()](session::Faults& faults) { faults = clears ? session::Faults() : faults; };
}

Action readFault(const client::Arguments& arguments) {
    return [change = readFaultChange(arguments)](ConsoleContext context) {
        session::Faults faults = context.session.faults();
        change(faults);
        if (context.session.source().hasEnd()) {
            throw Error("a replay cannot be given faults");
        }
        if (faults.changesRules() && !context.session.source().takesCommands()) {
            throw Error("that fault is in Portalscope's own client, and this session watches another");
        }
        if (faults.link != net::LinkFaults() && !context.session.source().figures()) {
            throw Error("there are no packets on simulated time; use --connect with `portalscope serve`");
        }
        context.session.setFaults(faults);
        context.print(fmt::format("Faults: {}.", faults));
        return std::nullopt;
    };
}

Action readHelp(const client::Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](ConsoleContext context) {
        for (const client::CommandHelp& help : Console::commands()) {
            context.print(fmt::format("{:<9}{}{}{}", help.name, help.arguments, help.arguments.empty() ? "" : ": ",
                                      help.summary));
        }
        return std::nullopt;
    };
}

std::vector<std::string> breakpointSuggestions(const std::string& prefix) {
    std::vector<std::string> suggestions;
    for (const char* const word : {"teleport", "commit", "evict", "message", "invariant"}) {
        suggestions.push_back(prefix + word);
    }
    for (const client::Stage stage : client::allStages) {
        suggestions.push_back(prefix +
                              toString(session::Breakpoint{.kind = session::Breakpoint::Kind::Stage, .stage = stage}));
    }
    return suggestions;
}

} // namespace

std::vector<ConsoleCommand> debuggerCommands() {
    return {
        {{"pause", "[at BREAKPOINT]", "Hold the event queue, now or at the next such event"},
         readPause,
         breakpointSuggestions("at ")},
        {{"continue", "", "Return to the present and go on"}, readContinue, {}},
        {{"step", "[stage | tick | back]", "Go one event on, or back"}, readStep, {"stage", "tick", "back"}},
        {{"break",
          "[teleport | stage NAME | commit [LANDBLOCK] | evict [LANDBLOCK] | message NAME | invariant | clear]",
          "Add, list or clear breakpoints"},
         readBreak,
         breakpointSuggestions("")},
        {{"fault",
          "[delay-builds TICKS | reorder-builds | duplicate-builds | fail-build | withhold-destination | "
          "lose-packets PERCENT | delay-packets PERCENT | landblock-from-xyz | shared-build-list | clear]",
          "Add, list or clear deliberate faults"},
         readFault,
         {"delay-builds", "reorder-builds", "duplicate-builds", "fail-build", "withhold-destination", "lose-packets",
          "delay-packets", "landblock-from-xyz", "shared-build-list", "clear"}},
        {{"help", "", "List the commands"}, readHelp, {}},
    };
}

} // namespace ps::control
