#pragma once

#include "core/net/link/LinkTypes.h"

class QString;

namespace ps::net {

class CaptureFile;

/// The high word of every message id from ACE and GDLE, which count their messages in the low word. The retail servers
/// keep the low word for a stream of updates and raise the high one, so there it is no position.
constexpr std::uint32_t emulatorIdStamp = 0x80000000;

/// One complete message of a capture, not yet decoded.
struct CapturedMessage {
    Time time{};                           ///< Since 1970, of the datagram that completed it, less any ClockJump.
    std::uint32_t frame = 0;               ///< That datagram's number in the file, from 1, as Wireshark counts.
    std::uint32_t session = 0;             ///< Its index in Capture::sessions.
    std::uint32_t connection = 0;          ///< Its index in Capture::connections.
    std::uint32_t sequence = 0;            ///< The low word of its id.
    std::uint32_t stamp = emulatorIdStamp; ///< The high word.
    Direction direction = Direction::ToClient;
    Queue queue = Queue::None;
    Bytes bytes;

    Opcode opcode() const { return Opcode::of(bytes); }
    Message decode() const { return Message::decode(direction, bytes, queue); }
};

/// A client's link to one server.
struct CapturedConnection {
    std::uint32_t session = 0;
    Endpoint server;           ///< Its first port, as far as the capture shows.
    bool hasHandshake = false; ///< Without one, keyed checksums cannot be verified.
};

/// One client from its login on, over all the servers that it talks to.
struct CapturedSession {
    Endpoint client;
    Endpoint server;           ///< That of its first connection.
    bool hasHandshake = false; ///< Of any connection.

    // False if the capture lacks that direction, the handshake apart. Nothing follows from such a side's silence.
    bool hasClientSide = true;
    bool hasServerSide = true;

    bool closed = false; ///< The capture shows the end of each of its connections.
    std::uint32_t lastFrame = 0;
    Time lastTime{};
};

/// Something that was sent, and that the capture does not hold.
struct CaptureHole {
    enum class Kind {
        Packets,   ///< Packet numbers that never came, and that may have held messages.
        Messages,  ///< Message numbers that never came, where the messages are counted.
        Fragments, ///< One message, of which only a part came.
    };

    Kind kind = Kind::Packets;
    std::uint32_t session = 0;
    std::uint32_t connection = 0;
    Direction direction = Direction::ToClient;
    std::uint32_t first = 0; ///< The first such number.
    std::uint32_t count = 1;
    std::uint32_t frameBefore = 0; ///< Of the last thing that came before it; 0 if there is none.
    std::uint32_t frame = 0;       ///< The one that gives it away.
    Time time{};                   ///< Of that frame.
};

/// A leap of the time stamps within one session. It is taken out of all times.
struct ClockJump {
    std::uint32_t frame = 0; ///< The first after it.
    Time by{};               ///< Negative for one backwards.
};

/// The game's clock, from a server's handshake or TimeSync.
struct ClockReading {
    Time time{};
    std::uint32_t frame = 0;
    std::uint32_t session = 0;
    double seconds = 0;
};

struct Capture {
    /// In order of arrival, except that where messages are counted, as on ACE and GDLE, none comes before one of its
    /// connection and direction with a lower number. A packet that came twice counts once.
    std::vector<CapturedMessage> messages;

    std::vector<CapturedSession> sessions;       ///< In order of appearance.
    std::vector<CapturedConnection> connections; ///< Likewise.
    std::size_t frames = 0;
    std::size_t gamePackets = 0;
    std::size_t repeatedPackets = 0;
    std::vector<std::uint32_t> damagedFrames;
    std::vector<CaptureHole> holes; ///< By frame.
    std::vector<ClockJump> clockJumps;
    std::vector<ClockReading> clockReadings; ///< By frame.

    /// What the user should know, in sentences: all of the above that is amiss, and a file cut short.
    std::vector<std::string> warnings;
};

/// Reads pcap or pcapng. Throws an Error that names the cause if it is neither, or holds no game traffic.
Capture readCapture(const CaptureFile& file);

/// The same, for any path that CaptureFile takes.
Capture readCapture(const QString& path);

/// Writes a pcap file that readCapture(), Wireshark and aclogview open. Passwords are blanked. Throws Error.
void writeCapture(const QString& path, std::span<const Datagram> datagrams);

} // namespace ps::net
