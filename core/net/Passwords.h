#pragma once

#include "core/net/Message.h"

// What must pass through here before it is logged, shown or saved.

namespace ps::net {

/// The same message, except that a server command which takes a password has its arguments starred out, even
/// where it is only mentioned in speech or a tell.
Message withoutPassword(const Message& message);

/// The same for a line as it was typed.
std::string typedWithoutPassword(std::string line);

/// The same for the messages in a datagram, and for a login, whose password is replaced, length and all.
/// The checksum stays right.
Bytes withoutPassword(Bytes datagram);

/// Whether the line is such a command, and does not merely mention one.
bool isPasswordCommand(std::string_view line);

} // namespace ps::net
