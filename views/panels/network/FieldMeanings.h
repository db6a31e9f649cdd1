#pragma once

#include "core/net/Message.h"

namespace ps::net {
struct LoggedPacket;
}

namespace ps::panels {

/// What a number stands for: a mask's flags, a motion, a refusal. Empty if we have no words for it.
std::string meaningOf(const net::Opcode& opcode, std::string_view parent, const Field& field);

/// For reading only: such numbers are followed by their meanings, and a mask has a child for each flag that is set.
Field explainedFields(const net::Message& message);
Field explainedFields(const net::LoggedPacket& packet);

} // namespace ps::panels
