#pragma once

#include "core/net/link/ServerLink.h"

namespace ps::app {

/// From PORTALSCOPE_PASSWORD, or else asked for on the terminal without echo. Throws Error if there is neither.
std::string obtainPassword(const net::ServerAddress& server, const std::string& account);

} // namespace ps::app
