#pragma once

#include "app/cli/Command.h"
#include "core/base/Location.h"

#include <QStringList>

#include <map>
#include <optional>
#include <span>

namespace ps::app {

/// The options that every command takes.
std::span<const Option> commonOptions();

/// One line of a file or of standard input, without those that are blank.
struct InputLine {
    int number = 0;
    std::string text;
};

/// Reads a text file, or standard input for "-".
std::vector<std::string> readInputText(const QString& path);
std::vector<InputLine> readInputLines(const QString& path);

/// A command line, checked against the command that it names.
class Invocation {
public:
    /// Throws Error for an unknown command or option, the wrong number of arguments, or a harmful output.
    Invocation(std::span<const Command> commands, const QStringList& words);

    const Command& command() const { return *m_command; }
    const QStringList& arguments() const { return m_arguments; }
    bool json() const { return has("--json"); }
    bool has(std::string_view option) const { return m_options.contains(option); }

    /// Of an option given more than once, the last.
    std::optional<QString> value(std::string_view option) const;
    QStringList values(std::string_view option) const;
    QString required(std::string_view option) const;
    int integer(std::string_view option, int fallback, int least, int most) const;

    /// The arguments as one location, quoted or not; for "-", one for each line of standard input.
    std::vector<Location> locations() const;

private:
    void splitWords(std::span<const Command> commands, QStringList words);
    void chooseCommand(std::span<const Command> commands);
    void checkUsage() const;

    const Command* m_command = nullptr;
    QStringList m_arguments;
    std::map<std::string_view, QStringList> m_options;
};

} // namespace ps::app
