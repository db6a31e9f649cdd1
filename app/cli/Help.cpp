#include "app/cli/Help.h"

#include "app/cli/Invocation.h"
#include "core/base/QtText.h"

namespace ps::app {
namespace {

QString spaced(std::string_view first, std::string_view second) {
    return qformat("{} {}", first, second).trimmed();
}

std::string optionLines(std::span<const Option> options) {
    std::string text;
    for (const Option& option : options) {
        text += fmt::format("  {:28} {}\n", spaced(option.name, option.valueName), option.help);
    }
    return text;
}

} // namespace

std::string usageLine(const Command& command) {
    std::string text = qformat("portalscope {}", spaced(command.name, command.arguments)).trimmed().toStdString();
    for (const Option& option : command.options) {
        text += fmt::format(" [{}]", spaced(option.name, option.valueName));
    }
    return text;
}

std::string helpText(const Command& command, std::span<const Command> all) {
    std::string text = fmt::format("Usage: {}\n\n{}.\n\nOptions:\n{}{}", usageLine(command), command.summary,
                                   optionLines(command.options), optionLines(commonOptions()));
    std::string examples = fmt::format("  portalscope {}\n", command.example);
    if (command.name.empty()) {
        text += "\nCommands (each has its own --help):\n";
        for (const Command& other : all) {
            if (!other.name.empty()) {
                text += fmt::format("  {:28} {}\n", spaced(other.name, other.arguments), other.summary);
                examples += fmt::format("  portalscope {}\n", other.example);
            }
        }
    }
    return text + "\nExamples:\n" + examples;
}

} // namespace ps::app
