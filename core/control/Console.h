#pragma once

#include "core/client/Arguments.h"
#include "core/session/Entry.h"

#include <QJsonObject>
#include <QObject>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ps::session {
class Session;
}

namespace ps::control {

struct ConsoleCommand;
struct ConsoleTask;
struct Host;

/// For a caller who wants to know what came of its own line. All must be set.
struct Listener {
    std::function<void(const std::string& text)> printed;
    std::function<void(const QJsonObject& row)> reported;

    /// A pause holds the command up. It goes on when the session does. May be called again.
    std::function<void()> paused;

    /// Called once, with the reason if it failed. Takes the place of Console::failed().
    std::function<void(const std::optional<std::string>& failure)> ended;
};

/// Runs typed commands and scripts on a session. A command that waits never blocks: the next begins on a later event.
class Console : public QObject {
    Q_OBJECT

public:
    explicit Console(session::Session& session);
    ~Console() override;

    /// Starts at once, beside any script that is running. A line that begins with @ or / is said.
    void run(std::string_view line, std::optional<Listener> listener = {});

    /// Checks every line first, and throws an Error that gives the line and what was expected. The first command
    /// waits until the player is in the world. A failure ends the script. A later `firstLine` goes on with a script
    /// that comes in pieces, and does not wait. `path` is that of the script's file, if it has one.
    void runScript(std::span<const std::string> lines, int firstLine = 1, const QString& path = {});

    /// For `run`: checks every line of the file, and puts them before the rest of the task. Throws Error.
    void include(ConsoleTask& task, const QString& path);

    const Host& host() const { return *m_host; }
    void setHost(Host host);

    bool busy() const { return !m_tasks.empty(); }
    void cancel();

    static std::vector<client::CommandHelp> commands();

    /// Whole lines that `start` could become.
    std::vector<std::string> completions(std::string_view start) const;

signals:
    /// Session::applied, before any command has gone on because of it.
    void eventApplied(const ps::session::Entry& entry);

    /// A command's answer, as plain text.
    void printed(const std::string& text);

    /// The answer to `where` or `character`, as an event. It is also printed.
    void reported(const QJsonObject& row);

    /// Something to know before it is too late. The command goes on.
    void warned(const std::string& text);

    void failed(const std::string& reason);

private:
    using TaskPtr = std::shared_ptr<ConsoleTask>;

    /// True the first time that a command could look like cheating to someone else.
    bool needsWarning(const ConsoleCommand& command);
    void insertLines(ConsoleTask& task, std::span<const std::string> lines, int firstLine, const QString& path);
    void proceedAll(const session::Entry* entry);
    void proceed(const TaskPtr& task, const session::Entry* entry);
    void openFor(const TaskPtr& task, const QString& path);
    void fail(const ConsoleTask& task, const std::string& reason);

    session::Session& m_session;
    bool m_warnedOfCheating = false;
    std::unique_ptr<Host> m_host;
    std::vector<TaskPtr> m_tasks;
};

} // namespace ps::control
