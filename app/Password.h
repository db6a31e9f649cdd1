#pragma once

#include "core/net/link/ServerLink.h"

// Both warn on standard error of characters that the game cannot send.

namespace ps::app {

/// PORTALSCOPE_PASSWORD, if it is set.
std::optional<std::string> passwordInEnvironment();

/// That, or else the keychain's, or else asked for on the terminal without echo. Throws Error if there is none.
std::string obtainPassword(const net::ServerAddress& server, const std::string& account);

} // namespace ps::app
