#pragma once

#include "app/cli/Command.h"

namespace ps::app {

// Each family of commands is defined in the file of its name.

std::vector<Command> shotCommands();
std::vector<Command> captureCommands();
std::vector<Command> checkCommands();
std::vector<Command> exportCommands();
std::vector<Command> exportAssetCommands();
std::vector<Command> windowCommands();
std::vector<Command> sessionCommands();
std::vector<Command> recordingCommands();
std::vector<Command> proxyCommands();
std::vector<Command> worldCommands();
std::vector<Command> costCommands();
std::vector<Command> routeCommands();
std::vector<Command> mapCommands();
std::vector<Command> visibilityCommands();
std::vector<Command> auditCommands();
std::vector<Command> repairCommands();
std::vector<Command> datCommands();
std::vector<Command> usesCommands();
std::vector<Command> diffCommands();
std::vector<Command> demoCommands();

} // namespace ps::app
