#pragma once

#include "core/net/messages/Chat.h"

namespace ps::client {

struct ChatLine {
    net::ChatType type = net::ChatType::Broadcast;
    std::string text;      ///< The whole line: `Tamsin says, "Hello"`. From a server, so only ever plain text.
    std::string sender;    ///< Empty for the server's own lines.
    std::int64_t tick = 0; ///< When it was heard.
};

} // namespace ps::client
