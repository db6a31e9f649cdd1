#pragma once

#include "app/cli/Command.h"

#include <span>
#include <string>

namespace ps::app {

std::string usageLine(const Command& command);

/// Explains one command. The window's help also lists all the others.
std::string helpText(const Command& command, std::span<const Command> all);

} // namespace ps::app
