#pragma once

#include <string_view>
#include <vector>

namespace ps::app {

class Invocation;

enum class ExitStatus { Done = 0, FaultsFound = 1, BadInput = 2 };

struct Option {
    std::string_view name;      ///< "--at"
    std::string_view valueName; ///< "LOCATION", or empty for a switch.
    std::string_view help;

    /// Whether the FILE is written, which goes without saying for -o. Every other FILE counts as read. Before a
    /// command runs, its outputs are checked to be writable and to spare its inputs and each other.
    bool output = false;
    std::string_view updates = {}; ///< The one option whose FILE this output may replace.
};

struct Command {
    std::string_view name;      ///< One or two words: "dat list". Empty for the window.
    std::string_view arguments; ///< As help shows them; "[X]" is optional, and "X…" or LOCATION takes many words.
    std::string_view summary;
    std::vector<Option> options; ///< Besides --data, --json and --help.
    std::string_view example;
    bool needsDisplay = false;
    bool (*wantsDisplay)(const Invocation&) = nullptr; ///< Whether it does more with one, but can do without.
    bool (*needsFonts)(const Invocation&) = nullptr;   ///< Whether it paints text, which takes no display.

    /// Throws Error for input that cannot be used.
    ExitStatus (*run)(const Invocation&) = nullptr;
};

} // namespace ps::app
