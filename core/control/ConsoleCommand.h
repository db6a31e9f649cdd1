#pragma once

#include "core/client/Arguments.h"
#include "core/control/Console.h"
#include "core/session/Session.h"

#include <deque>

namespace ps::control {

/// What a command waits for before the next may begin.
struct Wait {
    /// Asked after each event, if it is set. Throws Error if that was a refusal.
    std::function<bool(const session::Entry&)> over;

    /// Ends the sentence "waited 30 s for …". Without it, the console sets no limit.
    std::function<std::string()> awaited;

    bool endlessIfTyped = false; ///< Its user may take any time to bring it about.

    /// Asked whenever the session has changed, for what can come about with no new event, as in a replay.
    std::function<bool()> reached;
};

/// What a running command can reach.
struct ConsoleContext {
    session::Session& session;
    Console& console;
    ConsoleTask& task;

    const client::ClientState& state() const { return session.present(); }
    void print(const std::string& text) const;

    /// An event about the moment on show, and the same for people.
    void report(const QJsonObject& event, const std::string& text) const;
};

/// A command whose arguments have been read. Throws Error if it fails.
using Action = std::function<std::optional<Wait>(ConsoleContext)>;

struct ConsoleCommand {
    client::CommandHelp help;
    std::function<Action(const client::Arguments&)> read;
    std::vector<std::string> suggestions; ///< For its arguments.
    bool freeText = false;                ///< As in ConsoleWord.
    bool looksLikeCheating = false;
    bool isRequest = false; ///< It posts a command, and so may follow `start`.
};

/// Where a line of a script stands.
struct ScriptPlace {
    QString path; ///< Empty if the script is no file.
    int number = 0;
    std::shared_ptr<const ScriptPlace> caller; ///< The `run` that led here, unless that was typed.
    bool named = false;                        ///< Messages name the file, as they do for all that `run` reads.
};

/// "line 3: doors.txt, line 12".
std::string toString(const ScriptPlace& place);

/// A typed line or a script, on its way through the console.
struct ConsoleTask {
    struct Line {
        Action action;
        std::shared_ptr<const ScriptPlace> place; ///< Null for one that was typed.
    };

    std::deque<Line> lines;
    std::optional<Listener> listener;
    std::optional<Wait> wait;
    std::shared_ptr<const ScriptPlace> place; ///< Of the line that is running.
    int idleTicks = 0;
    client::RequestId lastPosted = client::RequestId::None;
    QStringList scripts; ///< The files that it has read.
    QString opening;     ///< Set by `open`. The task goes on in the session that this brings.
};

// Each family is defined in the file of its name.
std::vector<ConsoleCommand> requestCommands();
std::vector<ConsoleCommand> scriptCommands();
std::vector<ConsoleCommand> debuggerCommands();
std::vector<ConsoleCommand> proxyCommands();
std::vector<ConsoleCommand> fileCommands();

/// The action of a request, changed to go on as soon as the client has taken it.
Action withoutWaiting(Action request);

/// Until a character is in the world and out of portal space; nothing if it already is.
std::optional<Wait> untilArrived(ConsoleContext context);

} // namespace ps::control
