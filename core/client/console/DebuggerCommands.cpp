#include "core/base/Error.h"
#include "core/client/console/ConsoleCommand.h"

#include <algorithm>

namespace ps::client {
namespace {

Action onSession(void (Session::*control)()) {
    return [control](ConsoleContext context) {
        (context.session.*control)();
        return std::nullopt;
    };
}

Action readPause(const Arguments& arguments) {
    if (arguments.count() == 0) {
        return [](ConsoleContext context) {
            context.session.pause();
            return std::nullopt;
        };
    }
    if (arguments.word(0) != "at") {
        arguments.reject();
    }
    return [where = parseBreakpoint(arguments.from(1))](ConsoleContext context) {
        if (context.session.source().isReplay()) {
            throw Error("in a replay, use `break {}`", where);
        }
        const auto over = [context, where](const Entry& entry) {
            if (where.matches(entry)) {
                context.session.pause(fmt::format("Paused at {}", where));
            }
            return where.matches(entry);
        };
        return Wait{over, [where] { return fmt::format("`pause at {}` to be reached", where); }};
    };
}

Action readContinue(const Arguments& arguments) {
    arguments.expectCount(0, 0);
    return onSession(&Session::resume);
}

Action readStep(const Arguments& arguments) {
    const std::array steps{std::pair("", &Session::stepEvent), std::pair("stage", &Session::stepStage),
                           std::pair("tick", &Session::stepTick), std::pair("back", &Session::stepBack)};
    arguments.expectCount(0, 1);
    for (const auto& [word, step] : steps) {
        if (arguments.word(0) == word) {
            return onSession(step);
        }
    }
    arguments.reject();
}

Action readBreak(const Arguments& arguments) {
    const bool clears = arguments.count() == 1 && arguments.word(0) == "clear";
    const auto added =
        clears || arguments.count() == 0 ? std::nullopt : std::optional(parseBreakpoint(arguments.text()));
    return [clears, added](ConsoleContext context) {
        std::vector<Breakpoint> all = clears ? std::vector<Breakpoint>() : context.session.breakpoints();
        if (added && std::ranges::find(all, *added) == all.end()) {
            all.push_back(*added);
        }
        context.print(all.empty() ? "No breakpoints." : fmt::format("Breakpoints: {}.", fmt::join(all, "; ")));
        context.session.setBreakpoints(std::move(all));
        return std::nullopt;
    };
}

std::function<void(Faults&)> readFaultChange(const Arguments& arguments) {
    const QString kind = arguments.word(0);
    const std::array switches{std::pair("reorder-builds", &Faults::reorderBuilds),
                              std::pair("duplicate-builds", &Faults::duplicateBuilds),
                              std::pair("fail-build", &Faults::failNextBuild),
                              std::pair("withhold-destination", &Faults::withholdDestination)};
    if (arguments.count() == 2 && kind == "delay-builds") {
        return [ticks = arguments.whole(1, "TICKS", 0, 100'000)](Faults& faults) { faults.buildDelayTicks = ticks; };
    }
    if (arguments.count() == 2 && (kind == "lose-packets" || kind == "delay-packets")) {
        const auto member = kind == "lose-packets" ? &net::LinkFaults::loss : &net::LinkFaults::delayed;
        return [member, share = arguments.number(1, "PERCENT", 0, 100) / 100](Faults& faults) {
            faults.link.*member = share;
        };
    }
    arguments.expectCount(0, 1);
    for (const auto& choice : switches) {
        if (kind == choice.first) {
            return [member = choice.second](Faults& faults) { faults.*member = true; };
        }
    }
    if (!kind.isEmpty() && kind != "clear") {
        arguments.reject();
    }
    return [clears = !kind.isEmpty()](Faults& faults) { faults = clears ? Faults() : faults; };
}

Action readFault(const Arguments& arguments) {
    return [change = readFaultChange(arguments)](ConsoleContext context) {
        Faults faults = context.session.faults();
        change(faults);
        if (context.session.source().isReplay()) {
            throw Error("a replay cannot be given faults");
        }
        if (faults.link != net::LinkFaults() && !context.session.source().figures()) {
            throw Error("there are no packets on simulated time; use --connect with `portalscope serve`");
        }
        context.session.setFaults(faults);
        context.print(fmt::format("Faults: {}.", faults));
        return std::nullopt;
    };
}

Action readHelp(const Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](ConsoleContext context) {
        for (const CommandHelp& help : Console::commands()) {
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
    for (const Stage stage : allStages) {
        suggestions.push_back(prefix + toString(Breakpoint{.kind = Breakpoint::Kind::Stage, .stage = stage}));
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
          "lose-packets PERCENT | delay-packets PERCENT | clear]",
          "Add, list or clear deliberate faults"},
         readFault,
         {"delay-builds", "reorder-builds", "duplicate-builds", "fail-build", "withhold-destination", "lose-packets",
          "delay-packets", "clear"}},
        {{"help", "", "List the commands"}, readHelp, {}},
    };
}

} // namespace ps::client
