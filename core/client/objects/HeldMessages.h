#pragma once

#include "core/net/Message.h"

#include <deque>

namespace ps::client {

/// Messages that came before the objects that they are about, oldest first.
struct HeldMessages {
    struct Held {
        ObjectId awaited;
        net::Message message;
        std::int64_t tick = 0; ///< When it came.
    };

    std::deque<Held> all;
};

std::string describe(const HeldMessages& held);

} // namespace ps::client
