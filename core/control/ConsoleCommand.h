#pragma once

#include "core/client/Arguments.h"
#include "core/control/Console.h"
#include "core/session/Session.h"

namespace ps::control {

/// What a command waits for before the next may begin.
struct Wait {
    /// Asked after each event. Throws Error if that was a refusal.
    std::function<bool(const session::Entry&)> over;

    /// Ends the sentence "waited 30 s for …". Without it, the console sets no limit.
    std::function<std::string()> awaited;

    bool endlessIfTyped = false; ///< Its user may take any time to bring it about.
};

/// What a running command can reach.
struct ConsoleContext {
    session::Session& session;
    Console& console;

    const client::ClientState& state() const { return session.present(); }
    void print(const std::string& text) const { emit console.printed(text); }
};

/// A command whose arguments have been read. Throws Error if it fails.
using Action = std::function<std::optional<Wait>(ConsoleContext)>;

struct ConsoleCommand {
    client::CommandHelp help;
    std::function<Action(const client::Arguments&)> read;
    std::vector<std::string> suggestions; ///< For its arguments.
    bool freeText = false;                ///< As in ConsoleWord.
    bool looksLikeCheating = false;
};

// Each family is defined in the file of its name.
std::vector<ConsoleCommand> requestCommands();
std::vector<ConsoleCommand> scriptCommands();
std::vector<ConsoleCommand> debuggerCommands();
std::vector<ConsoleCommand> proxyCommands();

/// Until a character is in the world and out of portal space; nothing if it already is.
std::optional<Wait> untilArrived(ConsoleContext context);

} // namespace ps::control
