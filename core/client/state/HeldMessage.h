#pragma once

#include "core/net/Message.h"

namespace ps::client {

/// A message that came before the object that it is about.
struct HeldMessage {
    ObjectId awaited;
    net::Message message;
    std::int64_t tick = 0; ///< When it came.
};

} // namespace ps::client
