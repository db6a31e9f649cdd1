#pragma once

#include "core/client/Session.h"
#include "core/client/console/Console.h"

#include <QStringList>

namespace ps::client {

/// What a command waits for before the next may begin.
struct Wait {
    /// Asked after each event. Throws Error if that was a refusal.
    std::function<bool(const Entry&)> over;

    /// Ends the sentence "waited 30 s for …". Without it, the wait has no limit.
    std::function<std::string()> awaited;
};

/// What a running command can reach.
struct Desk {
    Session& session;
    Console& console;

    const ClientState& state() const { return session.present(); }
    void print(const std::string& text) const { emit console.printed(text); }
};

/// A command whose arguments have been read. Throws Error if it fails.
using Action = std::function<std::optional<Wait>(Desk)>;

/// What follows a command's name.
class Arguments {
public:
    Arguments(const CommandHelp& command, const QString& text);

    std::string text() const { return m_text.toStdString(); }
    int count() const { return static_cast<int>(m_words.size()); }

    /// In lower case; empty if there are fewer.
    QString word(int index) const { return m_words.value(index).toLower(); }

    /// The words from that one on.
    std::string from(int index) const { return m_words.mid(index).join(' ').toStdString(); }

    // These throw an Error that says what was expected.
    void expectCount(int least, int most) const;
    float number(int index, std::string_view name, float least, float most) const;
    int whole(int index, std::string_view name, int least, int most) const;
    [[noreturn]] void reject() const;

private:
    const CommandHelp& m_command;
    QString m_text;
    QStringList m_words;
};

struct ConsoleCommand {
    CommandHelp help;
    Action (*read)(const Arguments&) = nullptr;
    std::vector<std::string> suggestions; ///< For its arguments.
};

// Each family is defined in the file of its name.
std::vector<ConsoleCommand> travelCommands();
std::vector<ConsoleCommand> playCommands();
std::vector<ConsoleCommand> debuggerCommands();

/// Until a character is in the world and out of portal space; nothing if it already is.
std::optional<Wait> untilArrived(Desk desk);

/// Until a posted command has been applied, and then until `then`, if it is given.
template <class Posted>
Wait untilApplied(std::function<bool(const Entry&)> then = {}, std::function<std::string()> awaited = {}) {
    const auto over = [then = std::move(then), applied = false](const Entry& entry) mutable {
        applied = applied || std::get_if<Posted>(entry.event.as<Command>()) != nullptr;
        return applied && (!then || then(entry));
    };
    return {over, std::move(awaited)};
}

/// Throws unless commands can be given to a player.
void requirePlayer(Desk desk);

enum class Prefer { Carried, InWorld };

/// The nearest object with that id or name, or else with that in its name. Throws Error if there is none.
const Object& objectNamed(const ClientState& state, const std::string& name, Prefer prefer = Prefer::Carried);

} // namespace ps::client
