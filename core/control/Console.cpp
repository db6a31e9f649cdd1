#include "core/control/Console.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/control/ConsoleCommand.h"

#include <QRegularExpression>

#include <algorithm>

namespace ps::control {
namespace {

constexpr int ticksOfPatience = 30 * physics::ticksPerSecond;

const std::vector<ConsoleCommand>& allConsoleCommands() {
    static const std::vector<ConsoleCommand> all = [] {
        std::vector<ConsoleCommand> commands;
        for (const auto family : {requestCommands, scriptCommands, debuggerCommands, proxyCommands}) {
            std::ranges::move(family(), std::back_inserter(commands));
        }
        return commands;
    }();
    return all;
}

struct ReadLine {
    const ConsoleCommand* command = nullptr; ///< Null for a blank line or a comment.
    Action action;
};

ReadLine readLine(std::string_view text) {
    static const QRegularExpression comment(R"((^|\s)#.*)");
    static const QRegularExpression commentInFreeText(R"((^|\s)#(\s.*)?$)");
    static const QRegularExpression space(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
    QString line = qstr(text).trimmed();
    if (line.isEmpty() || line.startsWith('#')) {
        return {};
    }
    if (line.startsWith("@teleloc", Qt::CaseInsensitive)) {
        line.prepend("teleport ");
    } else if (line.startsWith('@') || line.startsWith('/')) {
        line.prepend("say ");
    }
    const QString name = line.section(space, 0, 0);
    for (const ConsoleCommand& command : allConsoleCommands()) {
        if (name.compare(qstr(command.help.name), Qt::CaseInsensitive) == 0) {
            const QString arguments = line.mid(name.size()).remove(command.freeText ? commentInFreeText : comment);
            return {&command, command.read(client::Arguments(command.help, arguments.trimmed()))};
        }
    }
    throw Error("there is no command '{}'; `help` lists them", name);
}

std::string cheatingWarning(const ConsoleCommand& command, const session::Source& source) {
    return fmt::format("`{}` moves the player as the game itself never would. {} is not on this computer, and its "
                       "operator may take that for cheating.",
                       command.help.name, source.name());
}

bool showsProgress(const session::Entry& entry, const client::ClientState& state) {
    const auto* const heard = entry.find<client::effect::Heard>();
    return entry.find<client::effect::StageReached>() != nullptr ||
           entry.find<client::effect::Committed>() != nullptr ||
           (heard != nullptr && heard->line.type == net::ChatType::CombatSelf) || (state.player.leg && state.playing());
}

} // namespace

struct Console::Task {
    struct Line {
        Action action;
        int number = 0; ///< Zero for one that was typed.
    };

    /// Runs commands until one waits. `entry` is the event just applied, if any. True once the task is over.
    bool proceed(ConsoleContext context, const session::Entry* entry) {
        if (wait && entry != nullptr && wait->over(*entry)) {
            wait.reset();
        } else if (wait && entry != nullptr) {
            checkPatience(*entry, context.state());
        }
        while (!wait && !lines.empty()) {
            const Line line = std::move(lines.front());
            lines.pop_front();
            number = line.number;
            idleTicks = 0;
            wait = line.action(context);
        }
        return !wait;
    }

    void checkPatience(const session::Entry& entry, const client::ClientState& state) {
        if (state.login.phase == client::Login::Phase::Closed) {
            throw Error("{}", state.login.problem.empty() ? "the connection was closed" : state.login.problem);
        }
        if (showsProgress(entry, state)) {
            idleTicks = 0;
        } else if (entry.event.as<client::event::Tick>() != nullptr && !state.serverSilent()) {
            ++idleTicks;
        }
        if (wait->awaited && idleTicks > ticksOfPatience && (number != 0 || !wait->endlessIfTyped)) {
            throw Error("waited 30 s for {}", wait->awaited());
        }
    }

    std::deque<Line> lines;
    std::optional<Wait> wait;
    int number = 0;
    int idleTicks = 0;
};

Console::Console(session::Session& session) : m_session(session) {
    connect(&session, &session::Session::applied, this, [this](const session::Entry& entry) {
        // Each is taken out while it runs, since a command may apply events or start another.
        for (const std::shared_ptr<Task>& task : std::vector(m_tasks)) {
            if (std::erase(m_tasks, task) != 0) {
                proceed(task, &entry);
            }
        }
    });
}

Console::~Console() = default;

void Console::run(std::string_view line) {
    try {
        ReadLine read = readLine(line);
        if (read.command != nullptr && needsWarning(*read.command)) {
            throw Error("{} Give it again to go ahead.", cheatingWarning(*read.command, m_session.source()));
        }
        if (read.action) {
            proceed(std::make_shared<Task>(Task{.lines = {{std::move(read.action)}}}), nullptr);
        }
    } catch (const Error& error) {
        emit failed(error.what());
    }
}

void Console::runScript(std::span<const std::string> lines, int firstLine) {
    const auto task = std::make_shared<Task>();
    if (firstLine == 1) {
        task->lines.push_back(
            {[](ConsoleContext context) { return context.state().playing() ? std::nullopt : untilArrived(context); }});
    }
    for (int number = firstLine; const std::string& line : lines) {
        try {
            if (ReadLine read = readLine(line); read.action) {
                if (needsWarning(*read.command)) {
                    emit warned(fmt::format("line {}: {}", number, cheatingWarning(*read.command, m_session.source())));
                }
                task->lines.push_back({std::move(read.action), number});
            }
        } catch (const Error& error) {
            throw Error("line {}: {}", number, error.what());
        }
        ++number;
    }
    proceed(task, nullptr);
}

void Console::cancel() {
    m_tasks.clear();
}

std::vector<client::CommandHelp> Console::commands() {
    std::vector<client::CommandHelp> all;
    for (const ConsoleCommand& command : allConsoleCommands()) {
        all.push_back(command.help);
    }
    return all;
}

std::vector<std::string> Console::completions(std::string_view start) const {
    std::vector<std::string> lines;
    const QString typed = qstr(start);
    const auto offer = [&](const std::string& line) {
        if (qstr(line).startsWith(typed, Qt::CaseInsensitive) && std::ranges::find(lines, line) == lines.end()) {
            lines.push_back(line);
        }
    };
    for (const ConsoleCommand& command : allConsoleCommands()) {
        const std::string name(command.help.name);
        if (!typed.contains(' ')) {
            offer(name);
            continue;
        }
        for (const std::string& suggestion : command.suggestions) {
            offer(fmt::format("{} {}", name, suggestion));
        }
        if (command.help.arguments == "OBJECT") {
            for (const auto& [id, object] : m_session.present().objects) {
                offer(fmt::format("{} {}", name, object.name()));
            }
        }
    }
    return lines;
}

bool Console::needsWarning(const ConsoleCommand& command) {
    if (!command.looksLikeCheating || m_warnedOfCheating || !m_session.source().isRemote()) {
        return false;
    }
    m_warnedOfCheating = true;
    return true;
}

void Console::proceed(const std::shared_ptr<Task>& task, const session::Entry* entry) {
    try {
        if (!task->proceed({m_session, *this}, entry)) {
            m_tasks.push_back(task);
        }
    } catch (const Error& error) {
        emit failed(task->number == 0 ? error.what() : fmt::format("line {}: {}", task->number, error.what()));
    }
}

} // namespace ps::control
