#pragma once

#include "core/net/link/LinkTypes.h"

#include <functional>

class QString;

namespace ps::net {

/// A UDP datagram in a capture file. Its bytes last only for the call that is given it.
struct FileDatagram {
    std::uint32_t frame = 0;
    Time time{};
    Endpoint from;
    Endpoint to;
    ByteView bytes;
};

struct PcapTotals {
    std::uint32_t frames = 0;
    std::size_t clipped = 0; ///< Datagrams of which only the start was recorded.
    std::string endedEarly;  ///< Why the rest of the file could not be read; empty if it could.
};

/// Calls `each` for every whole UDP datagram over IPv4. Throws Error unless the file is a capture that we can read.
PcapTotals readDatagrams(const QString& path, const std::function<void(const FileDatagram&)>& each);

} // namespace ps::net
