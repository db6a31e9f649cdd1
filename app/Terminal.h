#pragma once

#include <optional>
#include <string>

namespace ps::app {

/// Makes the standard streams as they are on Unix, for the rest of the program: UTF-8, with no line ends added. On
/// Windows, a program that has no console of its own borrows that of whatever started it.
void prepareTerminal();

/// On standard error, or in a box if that leads nowhere, as after a double click on Windows.
void tellFailure(const std::string& text);

/// From the terminal itself, since standard input may hold a script. Nothing if there is no terminal.
std::optional<std::string> askUnechoed(const std::string& prompt);

} // namespace ps::app
