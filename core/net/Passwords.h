#pragma once

#include "core/net/Message.h"

// What must pass through here before it is logged, shown or saved.

namespace ps::net {

/// The same message, except that a server command which takes a password has its arguments starred out.
Message withoutPassword(const Message& message);

/// The same for a line as it was typed.
std::string typedWithoutPassword(std::string line);

/// The same for the messages in a datagram, and for a login, whose password is replaced, length and all.
/// The checksum stays right.
Bytes withoutPassword(Bytes datagram);

} // namespace ps::net
