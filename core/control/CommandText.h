#pragma once

#include "core/client/Command.h"

#include <vector>

namespace ps::client {
struct ClientState;
}

namespace ps::control {

/// A command as it is typed.
struct CommandText {
    std::vector<std::string> lines; ///< None if it cannot be typed, or need not be.
    std::string omission;           ///< Why not, as a sentence, if that is a loss.
};

/// Holds no password. `state` is the one in which the command was given.
CommandText commandText(const client::Command& given, const client::ClientState& state);

} // namespace ps::control
