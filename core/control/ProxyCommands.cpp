#include "core/base/Error.h"
#include "core/control/ConsoleCommand.h"
#include "core/session/ProxySource.h"

namespace ps::control {
namespace {

std::optional<session::Interception> readInterception(const client::Arguments& arguments) {
    if (arguments.count() == 0 || (arguments.count() == 1 && arguments.word(0) == "clear")) {
        return std::nullopt;
    }
    const bool delays = arguments.count() == 3 && arguments.word(0) == "delay";
    if (!delays && (arguments.count() != 2 || arguments.word(0) != "drop")) {
        arguments.reject();
    }
    const std::string words = arguments.from(1);
    // A breakpoint names messages in the same way.
    return session::Interception{session::parseBreakpoint("message " + words.substr(0, words.find(' '))).messageName,
                                 delays ? std::optional(arguments.whole(2, "TICKS", 1, 100'000)) : std::nullopt};
}

Action readIntercept(const client::Arguments& arguments) {
    return [added = readInterception(arguments), clears = arguments.word(0) == "clear"](ConsoleContext context) {
        auto* const proxy = qobject_cast<session::ProxySource*>(&context.session.source());
        if (proxy == nullptr) {
            throw Error("only a proxy can intercept messages; choose Server > Watch a Client");
        }
        std::vector<session::Interception> all = clears ? std::vector<session::Interception>() : proxy->interceptions();
        if (added) {
            all.push_back(*added);
        }
        context.print(all.empty() ? "The proxy forwards every message."
                                  : fmt::format("The proxy will {}.", fmt::join(all, "; ")));
        proxy->setInterceptions(std::move(all));
        return std::nullopt;
    };
}

} // namespace

std::vector<ConsoleCommand> proxyCommands() {
    return {
        {{"intercept", "[drop NAME | delay NAME TICKS | clear]", "Have the proxy drop or delay the next such message"},
         readIntercept,
         {"drop", "delay", "clear"}}};
}

} // namespace ps::control
