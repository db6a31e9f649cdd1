#include "app/cli/Invocation.h"

#include "app/cli/Help.h"
#include "app/cli/Outputs.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Numbers.h"
#include "core/base/QtText.h"

#include <QFile>

#include <algorithm>
#include <array>

namespace ps::app {
namespace {

/// "-" is standard input and "-30.4" a coordinate.
bool looksLikeOption(const QString& word) {
    return word.size() > 1 && word[0] == '-' && (word[1] == '-' || word[1].isLetter());
}

const Option* findOption(std::span<const Option> options, std::string_view name) {
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? nullptr : &*found;
}

/// Options may come before the command's name, so they are first known by what any command calls them.
const Option& anyOption(std::span<const Command> commands, const QString& word) {
    const std::string name = word == "-h" ? "--help" : word.toStdString();
    const Option* option = findOption(commonOptions(), name);
    for (const Command& command : commands) {
        option = option != nullptr ? option : findOption(command.options, name);
    }
    if (option == nullptr) {
        throw Error("there is no option {}; see portalscope --help", plainText(name));
    }
    return *option;
}

Bytes readStandardInput() {
    QFile input;
    const QByteArray content = input.open(stdin, QIODevice::ReadOnly) ? input.readAll() : QByteArray();
    return {content.begin(), content.end()};
}

} // namespace

std::span<const Option> commonOptions() {
    static constexpr std::array options{
        Option{"--data", "DIR", "The folder of DAT files; without it, the demo world"},
        Option{"--json", "", "Print one JSON object a line"},
        Option{"--help", "", "Explain the program or a command"},
        Option{"--version", "", "Print the version"},
    };
    return options;
}

std::vector<std::string> readInputText(const QString& path) {
    return textLines(path == "-" ? readStandardInput() : readFile(path));
}

std::vector<InputLine> readInputLines(const QString& path) {
    std::vector<InputLine> lines;
    int number = 0;
    for (std::string& text : readInputText(path)) {
        ++number;
        if (!qstr(text).remove(',').remove(';').trimmed().isEmpty()) { // as a spreadsheet saves an empty row
            lines.push_back({number, std::move(text)});
        }
    }
    return lines;
}

Invocation::Invocation(std::span<const Command> commands, const QStringList& words) {
    splitWords(commands, words);
    chooseCommand(commands);
    if (!has("--help") && !has("--version")) {
        checkUsage();
        checkOutputs(*this);
    }
}

std::optional<QString> Invocation::value(std::string_view option) const {
    const auto found = m_options.find(option);
    return found == m_options.end() ? std::nullopt : std::optional(found->second.back());
}

QStringList Invocation::values(std::string_view option) const {
    return has(option) ? m_options.at(option) : QStringList();
}

QString Invocation::required(std::string_view option) const {
    if (!has(option)) {
        throw Error("{} is needed. Usage: {}", option, usageLine(*m_command));
    }
    return m_options.at(option).back();
}

int Invocation::integer(std::string_view option, int fallback, int least, int most) const {
    bool valid = true;
    const int number = has(option) ? required(option).toInt(&valid) : fallback;
    if (!valid || number < least || number > most) {
        throw Error("{} takes a whole number from {} to {}, not '{}'{}", option, least, most, required(option),
                    commaAdvice(required(option)));
    }
    return number;
}

std::vector<Location> Invocation::locations() const {
    if (m_arguments != QStringList{"-"}) {
        return {parseLocation(m_arguments.join(' ').toStdString())};
    }
    std::vector<Location> parsed;
    for (const InputLine& line : readInputLines("-")) {
        try {
            parsed.push_back(parseLocation(line.text));
        } catch (const Error& error) {
            throw Error("line {}: {}", line.number, error.what());
        }
    }
    return parsed;
}

void Invocation::splitWords(std::span<const Command> commands, QStringList words) {
    while (!words.isEmpty()) {
        const QString word = words.takeFirst();
        if (!looksLikeOption(word)) {
            m_arguments += word;
            continue;
        }
        const Option& option = anyOption(commands, word.section('=', 0, 0));
        if (option.valueName.empty() && word.contains('=')) {
            throw Error("{} takes no value", option.name);
        }
        if (option.valueName.empty() || word.contains('=')) {
            m_options[option.name] += word.section('=', 1);
        } else if (words.isEmpty() || looksLikeOption(words.front())) {
            throw Error("{} must be followed by {}", option.name, option.valueName);
        } else {
            m_options[option.name] += words.takeFirst();
        }
    }
}

void Invocation::chooseCommand(std::span<const Command> commands) {
    const auto nameOf = [](const Command& command) { return qstr(command.name).split(' ', Qt::SkipEmptyParts); };
    QStringList sameFamily;
    for (const Command& command : commands) {
        const QStringList name = nameOf(command);
        if (m_arguments.mid(0, name.size()) == name && (m_command == nullptr || m_command->name.empty())) {
            m_command = &command;
        } else if (name.size() == 2 && name[0] == m_arguments.value(0)) {
            sameFamily += name[1];
        }
    }
    if ((m_command == nullptr || m_command->name.empty()) && !sameFamily.isEmpty() && !has("--help")) {
        throw Error("'{}' must be followed by one of: {}", m_arguments[0], sameFamily.join(", "));
    }
    if (m_command == nullptr) {
        throw Error("there is no command '{}'; see portalscope --help", m_arguments.join(' '));
    }
    m_arguments.remove(0, nameOf(*m_command).size());
}

void Invocation::checkUsage() const {
    for (const auto& [name, text] : m_options) {
        if (findOption(commonOptions(), name) == nullptr && findOption(m_command->options, name) == nullptr) {
            throw Error("{} does not apply here. Usage: {}", name, usageLine(*m_command));
        }
    }
    const QString expected = qstr(m_command->arguments);
    const QStringList names = expected.split(' ', Qt::SkipEmptyParts);
    if (m_arguments.size() < names.size() - expected.count('[')) {
        throw Error("{} is missing. Usage: {}", names[m_arguments.size()], usageLine(*m_command));
    }
    if (m_arguments.size() > names.size() && !expected.contains("…") && !expected.contains("LOCATION")) {
        throw Error("'{}' is one argument too many. Usage: {}", m_arguments[names.size()], usageLine(*m_command));
    }
}

} // namespace ps::app
