#pragma once

#include <string>

namespace ps::client {
class Command;
struct ClientState;
} // namespace ps::client

namespace ps::control {

/// The console's line for a request about items, books, shortcuts or questions that is no verb. Empty for any other.
std::string itemCommandText(const client::Command& given, const client::ClientState& state);

} // namespace ps::control
