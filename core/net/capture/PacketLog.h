#pragma once

#include "core/net/capture/Connection.h"
#include "core/net/capture/PacketNumbers.h"
#include "core/net/capture/Roles.h"

#include <deque>

namespace ps::net {

/// A fragment, and the message that it belongs to.
struct CarriedPiece {
    std::optional<Opcode> opcode; ///< Unknown until the message's first piece is seen.
    std::uint32_t sequence = 0;   ///< The message's.
    std::uint16_t index = 0;
    std::uint16_t count = 1;
    std::uint32_t fingerprint = 0;
    std::uint32_t completedIn = 0; ///< The frame that made the message whole; 0 while none has.
};

struct LoggedPacket {
    enum class Soundness : std::uint8_t {
        Sound,
        Unchecked, ///< Its checksum is keyed, and the handshake was not seen.
        BadChecksum,
        Malformed,
    };

    std::uint32_t frame = 0;
    std::uint32_t connection = 0; ///< From 1; 0 if it is damaged.
    Time time{};
    Endpoint from;
    Endpoint to;
    Direction direction = Direction::ToClient;
    Soundness soundness = Soundness::Sound;
    bool asksOrRefuses = false; ///< A resend.
    std::uint32_t sequence = 0;
    std::uint32_t flags = 0;
    std::uint32_t size = 0;
    Numbering numbering;
    std::vector<CarriedPiece> pieces;

    /// Passwords are blanked. They cannot be found in a damaged packet, so that keeps only its header.
    Bytes bytes;

    bool damaged() const { return soundness == Soundness::BadChecksum || soundness == Soundness::Malformed; }
    bool showsTrouble() const;
};

/// Of all packets, listed or dropped.
struct PacketTotals {
    std::array<std::int64_t, 2> packets{}; ///< By Direction.
    std::int64_t holes = 0;
    std::int64_t neverSeen = 0;
    std::int64_t requests = 0;
    std::int64_t refusals = 0;
    std::int64_t resent = 0;
    std::int64_t late = 0;
    std::int64_t duplicates = 0;
    std::int64_t misnumbered = 0;
    std::int64_t badChecksums = 0;
    std::int64_t malformed = 0;
    std::int64_t unchecked = 0;

    std::int64_t all() const { return packets[0] + packets[1]; }
};

/// Tells a message from most others by its beginning. An action's counter, which it gets as it leaves, does not count.
std::uint32_t fingerprintOf(ByteView message);

/// The game's datagrams in the order in which they passed one place, with what each carried and what was amiss.
class PacketLog {
public:
    /// Beyond the limit, the earliest are dropped.
    explicit PacketLog(std::size_t byteLimit) : m_limit(byteLimit) {}

    /// Frames must rise.
    void add(const FileDatagram& datagram, const Route& route);

    const std::deque<LoggedPacket>& packets() const { return m_packets; }
    const PacketTotals& totals() const { return m_totals; }

    /// Null if it is not listed.
    const LoggedPacket* find(std::uint32_t frame) const;

    /// Of the gap that the packet gave away.
    GapFate fateOfGap(const LoggedPacket& packet) const;

    /// The frame nearest that time which completed such a message, or 0 if none did within some seconds.
    std::uint32_t frameOfMessage(Direction direction, std::uint32_t fingerprint, Time around) const;

private:
    struct Unfinished {
        std::uint16_t count = 0;
        std::map<std::uint16_t, std::uint32_t> frames; ///< By index.
        std::optional<Opcode> opcode;
        std::uint32_t fingerprint = 0;
    };

    struct Side {
        PacketNumbers numbers;
        std::map<std::uint32_t, Unfinished> unfinished; ///< By sequence.
    };

    struct Link {
        Connection connection;
        std::array<Side, 2> sides; ///< By Direction.

        Side& side(Direction direction) { return sides[static_cast<std::size_t>(direction)]; }
    };

    void judge(LoggedPacket& logged, const ReceivedPacket& received, const Route& route);
    std::uint32_t linkOf(const Route& route, const Packet& packet);
    void noteHeaders(Link& link, LoggedPacket& logged, const Packet& packet);
    void notePiece(Side& side, LoggedPacket& logged, const Fragment& fragment);
    void complete(std::uint32_t sequence, const Unfinished& message, std::uint32_t frame);
    void count(const LoggedPacket& logged);
    void dropEarliest();

    std::deque<LoggedPacket> m_packets;
    PacketTotals m_totals;
    std::size_t m_bytes = 0;
    std::size_t m_limit;
    std::deque<Link> m_links;
    std::map<std::pair<Endpoint, Endpoint>, std::uint32_t> m_current;            ///< Links by client and server.
    std::map<std::pair<std::uint32_t, std::uint64_t>, std::uint32_t> m_byCookie; ///< With the server's address.
};

/// Those of a capture file, with times counted from `origin` or else the first. Ends early once `cancelled` says so.
PacketLog readPacketLog(ByteView file, std::optional<Time> origin, const std::function<bool()>& cancelled);

} // namespace ps::net
