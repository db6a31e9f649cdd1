#include "core/control/Console.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/client/login/Patching.h"
#include "core/control/ConsoleCommand.h"
#include "core/control/EventJson.h"
#include "core/control/Host.h"

#include <QFileInfo>
#include <QPointer>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace ps::control {
namespace {

constexpr int ticksOfPatience = 30 * physics::ticksPerSecond;
constexpr std::size_t mostWaitingTasks = 256;

const std::vector<ConsoleCommand>& allConsoleCommands() {
    static const std::vector<ConsoleCommand> all = [] {
        std::vector<ConsoleCommand> commands;
        for (const auto family : {requestCommands, scriptCommands, fileCommands, debuggerCommands, proxyCommands}) {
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

ReadLine readCommand(QString line) {
    static const QRegularExpression comment(R"((^|\s)#.*)");
    static const QRegularExpression commentInFreeText(R"((^|\s)#(\s.*)?$)");
    static const QRegularExpression space(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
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

ReadLine readLine(std::string_view text) {
    static const QRegularExpression start(R"(^start\s+)", QRegularExpression::CaseInsensitiveOption);
    const QString line = qstr(text).trimmed();
    const QRegularExpressionMatch prefix = start.match(line);
    if (!prefix.hasMatch()) {
        return readCommand(line);
    }
    ReadLine read = readCommand(line.mid(prefix.capturedEnd()));
    if (read.command == nullptr || !read.command->isRequest) {
        throw Error("`start` goes before a command that has an outcome, such as `use` or `move`");
    }
    return {read.command, withoutWaiting(std::move(read.action))};
}

/// A spreadsheet saves an empty row as its separators.
std::string withoutEmptyRow(const std::string& line) {
    return qstr(line).remove(',').remove(';').trimmed().isEmpty() ? std::string() : line;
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

void checkPatience(ConsoleTask& task, const session::Entry& entry, const client::ClientState& state) {
    if (state.login.phase == client::Login::Phase::Closed) {
        throw Error("{}", state.login.problem.empty() ? "the connection was closed" : state.login.problem);
    }
    if (showsProgress(entry, state)) {
        task.idleTicks = 0;
    } else if (entry.event.as<client::event::Tick>() != nullptr && !state.serverSilent() && !awaitsRecords(state)) {
        ++task.idleTicks;
    }
    const Wait& wait = *task.wait;
    if (wait.awaited && task.idleTicks > ticksOfPatience && (task.place || !wait.endlessIfTyped)) {
        throw Error("waited 30 s for {}", wait.awaited());
    }
}

/// Runs commands until one waits. `entry` is the event just applied, if any.
void advance(ConsoleContext context, const session::Entry* entry) {
    ConsoleTask& task = context.task;
    const auto reached = [&task] { return task.wait && task.wait->reached && task.wait->reached(); };
    const bool asked = entry != nullptr && task.wait && task.wait->over;
    if (reached() || (asked && task.wait->over(*entry))) {
        task.wait.reset();
    } else if (asked) {
        checkPatience(task, *entry, context.state());
    }
    while (!task.wait && !task.lines.empty()) {
        const ConsoleTask::Line line = std::move(task.lines.front());
        task.lines.pop_front();
        task.place = line.place;
        task.idleTicks = 0;
        task.wait = line.action(context);
        if (reached()) {
            task.wait.reset();
        }
    }
}

std::optional<Wait> untilPlaying(ConsoleContext context) {
    return context.state().playing() ? std::nullopt : untilArrived(context);
}

/// Until a replay is read to its end, or a character is in the world.
std::optional<Wait> untilReady(ConsoleContext context) {
    if (context.session.source().hasEnd()) {
        return Wait{.reached = [context] { return context.session.fullyRead(); }};
    }
    return untilPlaying(context);
}

void checkIncludable(const ConsoleTask& task, const QString& path) {
    constexpr int deepest = 16;
    constexpr qsizetype mostScripts = 10'000; // a few scripts that each run the next many times would never end
    constexpr qint64 largest = qint64{16} << 20;
    const QFileInfo file(path);
    if (file.exists() && !file.isFile()) { // a FIFO would hold the program until someone writes to it
        throw Error("cannot run {}: it is not an ordinary file", path);
    }
    if (file.size() > largest) {
        throw Error("cannot run {}: it is larger than {}", path, byteSize(largest));
    }
    int depth = 0;
    for (const ScriptPlace* place = task.place.get(); place != nullptr; place = place->caller.get()) {
        // By name, which asks nothing of the disk. A circle through links meets a name again, or the limit below.
        if (!place->path.isEmpty() && QFileInfo(place->path).absoluteFilePath() == file.absoluteFilePath()) {
            throw Error("{} would run itself without end", file.fileName());
        }
        if (++depth >= deepest) {
            throw Error("scripts run each other more than {} deep", deepest);
        }
    }
    if (task.scripts.size() >= mostScripts) {
        throw Error("one script may run others at most {} times", withThousands(mostScripts));
    }
}

} // namespace

std::string toString(const ScriptPlace& place) {
    return fmt::format("{}{}line {}", place.caller ? toString(*place.caller) + ": " : "",
                       place.named ? QFileInfo(place.path).fileName() + ", " : QString(), place.number);
}

void ConsoleContext::print(const std::string& text) const {
    emit console.printed(text);
    if (task.listener) {
        task.listener->printed(text);
    }
}

void ConsoleContext::report(const QJsonObject& event, const std::string& text) const {
    const QJsonObject row = withMoment(event, session.state());
    emit console.reported(row);
    if (task.listener) {
        task.listener->reported(row);
    }
    print(text);
}

Console::Console(session::Session& session) : m_session(session), m_host(std::make_unique<Host>()) {
    connect(&session, &session::Session::applied, this, [this](const session::Entry& entry) {
        emit eventApplied(entry);
        proceedAll(&entry);
    });
    connect(&session, &session::Session::changed, this, [this] { proceedAll(nullptr); });
}

Console::~Console() {
    cancel();
}

void Console::setHost(Host host) {
    *m_host = std::move(host);
}

void Console::run(std::string_view line, std::optional<Listener> listener) {
    const auto task = std::make_shared<ConsoleTask>();
    task->listener = std::move(listener);
    try {
        ReadLine read = readLine(line);
        if (read.command != nullptr && needsWarning(*read.command)) {
            throw Error("{} Give it again to go ahead.", cheatingWarning(*read.command, m_session.source()));
        }
        if (read.action) {
            task->lines.push_back({std::move(read.action)});
        }
    } catch (const Error& error) {
        fail(*task, error.what());
        return;
    }
    proceed(task, nullptr);
}

void Console::runScript(std::span<const std::string> lines, int firstLine, const QString& path) {
    const auto task = std::make_shared<ConsoleTask>();
    insertLines(*task, lines, firstLine, path);
    if (firstLine == 1) {
        task->lines.push_front({untilPlaying});
    }
    proceed(task, nullptr);
}

void Console::include(ConsoleTask& task, const QString& path) {
    checkIncludable(task, path);
    task.scripts.append(path);
    insertLines(task, textLines(readFile(path)), 1, path);
}

void Console::insertLines(ConsoleTask& task, std::span<const std::string> lines, int firstLine, const QString& path) {
    std::vector<ConsoleTask::Line> checked;
    ScriptPlace place{.path = path, .number = firstLine, .named = !task.scripts.isEmpty()};
    for (const std::string& line : lines) {
        try {
            if (ReadLine read = readLine(withoutEmptyRow(line)); read.action) {
                const auto whole = std::make_shared<ScriptPlace>(place);
                whole->caller = task.place;
                if (needsWarning(*read.command)) {
                    emit warned(fmt::format("{}: {}", *whole, cheatingWarning(*read.command, m_session.source())));
                }
                checked.push_back({std::move(read.action), whole});
            }
        } catch (const Error& error) {
            throw Error("{}: {}", place, error.what());
        }
        ++place.number;
    }
    task.lines.insert(task.lines.begin(), std::make_move_iterator(checked.begin()),
                      std::make_move_iterator(checked.end()));
}

void Console::cancel() {
    for (const TaskPtr& task : std::exchange(m_tasks, {})) {
        if (task->listener) {
            task->listener->ended("it was cancelled, or its session ended first");
        }
    }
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

void Console::proceedAll(const session::Entry* entry) {
    // Each is taken out while it runs, since a command may apply events or start another.
    for (const TaskPtr& task : std::vector(m_tasks)) {
        if (std::erase(m_tasks, task) != 0) {
            proceed(task, entry);
        }
    }
}

void Console::proceed(const TaskPtr& task, const session::Entry* entry) {
    try {
        advance({m_session, *this, *task}, entry);
        if (task->wait && m_tasks.size() >= mostWaitingTasks) {
            throw Error("{} commands are waiting already, so this one is not waited for", mostWaitingTasks);
        }
    } catch (const Error& error) {
        fail(*task, error.what());
        return;
    }
    if (!task->wait) {
        if (task->listener) {
            task->listener->ended(std::nullopt);
        }
        return;
    }
    m_tasks.push_back(task);
    if (!task->opening.isEmpty()) { // later, since it ends the session that may be calling us
        QMetaObject::invokeMethod(
            this, [this, task, path = std::exchange(task->opening, {})] { openFor(task, path); }, Qt::QueuedConnection);
    } else if (task->listener && task->wait->over && m_session.paused()) {
        task->listener->paused();
    }
}

void Console::openFor(const TaskPtr& task, const QString& path) {
    if (std::erase(m_tasks, task) == 0) {
        return;
    }
    const QPointer<Console> alive(this);
    const auto open = m_host->open; // a copy, which outlives this console
    try {
        Console& next = open(path);
        task->wait.reset();
        task->lines.push_front({untilReady, task->place});
        next.proceed(task, nullptr);
    } catch (const Error& error) {
        if (alive) {
            fail(*task, error.what());
        } else if (task->listener) {
            task->listener->ended(error.what());
        }
    }
}

void Console::fail(const ConsoleTask& task, const std::string& reason) {
    const std::string text = task.place ? fmt::format("{}: {}", *task.place, reason) : reason;
    if (task.listener) {
        task.listener->ended(text);
    } else {
        emit failed(text);
    }
}

} // namespace ps::control
