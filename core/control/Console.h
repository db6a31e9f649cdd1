#pragma once

#include "core/client/Arguments.h"

#include <QObject>

#include <memory>
#include <span>
#include <vector>

namespace ps::session {
class Session;
struct Entry;
} // namespace ps::session

namespace ps::control {

struct ConsoleCommand;

/// Runs typed commands and scripts on a session. A command that waits never blocks: the next begins on a later event.
class Console : public QObject {
    Q_OBJECT

public:
    explicit Console(session::Session& session);
    ~Console() override;

    /// Starts at once, beside any script that is running. A line that begins with @ or / is said.
    void run(std::string_view line);

    /// Checks every line first, and throws an Error that gives the line and what was expected. The first command
    /// waits until the player is in the world. A failure ends the script. A later `firstLine` goes on with a script
    /// that comes in pieces, and does not wait.
    void runScript(std::span<const std::string> lines, int firstLine = 1);

    bool busy() const { return !m_tasks.empty(); }
    void cancel();

    static std::vector<client::CommandHelp> commands();

    /// Whole lines that `start` could become.
    std::vector<std::string> completions(std::string_view start) const;

signals:
    /// A command's answer, as plain text.
    void printed(const std::string& text);

    /// `where` was run. Its answer is also printed.
    void positionAsked();

    /// Something to know before it is too late. The command goes on.
    void warned(const std::string& text);

    void failed(const std::string& reason);

private:
    struct Task;

    /// True the first time that a command could look like cheating to someone else.
    bool needsWarning(const ConsoleCommand& command);
    void proceed(const std::shared_ptr<Task>& task, const session::Entry* entry);

    session::Session& m_session;
    bool m_warnedOfCheating = false;
    std::vector<std::shared_ptr<Task>> m_tasks;
};

} // namespace ps::control
