#pragma once

#include "core/net/capture/Stream.h"

namespace ps::net {

/// A captured connection while it is being read.
class Connection {
public:
    Stream& stream(Direction direction) { return m_streams[static_cast<std::size_t>(direction)]; }
    const Stream& stream(Direction direction) const { return m_streams[static_cast<std::size_t>(direction)]; }

    /// Whether a packet between the same two sockets begins another connection.
    bool isReplacedBy(const Packet& packet) const;

    /// Call it for each packet that is verified.
    void noteHeaders(const Packet& packet, Direction direction, FrameMark mark);

    /// Whether the low words of the ids count the messages. ACE takes a client's so, whatever their high words are.
    bool isCounted(Direction direction) const {
        return stream(direction).hasEmulatorIds() || stream(Direction::ToClient).hasEmulatorIds();
    }

    /// Leaves out the handshake's answers and the keep-alives, which use the other port of the pair.
    std::size_t packets(Direction direction) const { return m_packets[static_cast<std::size_t>(direction)]; }

    bool hasHandshake() const { return m_cookie.has_value(); }
    bool ended() const { return m_ended; }

private:
    std::array<Stream, 2> m_streams;        ///< By Direction.
    std::array<std::size_t, 2> m_packets{}; ///< Likewise.
    std::optional<LoginRequest> m_login;
    std::optional<std::uint64_t> m_ticket; ///< With which the client came from another retail server.
    std::optional<std::uint64_t> m_cookie;
    bool m_underWay = false; ///< It is past its handshake.
    bool m_ended = false;
};

} // namespace ps::net
