#pragma once

#include "core/net/link/LinkTypes.h"

#include <functional>

// What a Source also derives from if it has packets to show. One that has none derives from neither.

namespace ps::net {
class PacketLog;
}

namespace ps::session {

/// Datagrams as they pass, numbered from 1.
class WireTap {
public:
    virtual ~WireTap() = default;

    /// Those that are still kept run from the first to the last.
    virtual std::uint32_t firstFrame() const = 0;
    virtual std::uint32_t lastFrame() const = 0;
    virtual const net::Datagram& datagramAt(std::uint32_t frame) const = 0;

    /// The first port of the end that plays the server. Only once there is a frame.
    virtual net::Endpoint serverEnd() const = 0;
};

/// A file of datagrams, which are read only when someone asks to see them.
class PacketFile {
public:
    /// For any thread, and it may outlive the source. Throws Error.
    using Reader = std::function<net::PacketLog(const std::function<bool()>& cancelled)>;

    virtual ~PacketFile() = default;

    /// Empty if the messages came without their file.
    virtual Reader packetReader() const = 0;
};

} // namespace ps::session
