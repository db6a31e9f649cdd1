#pragma once

#include "core/net/link/LinkTypes.h"

class QString;

namespace ps::net {

/// One complete message of a capture, not yet decoded.
struct CapturedMessage {
    Time time{};                ///< Since 1970, of the datagram that completed it.
    std::uint32_t frame = 0;    ///< That datagram's number in the file, from 1.
    std::uint32_t session = 0;  ///< Which connection, from 0 in order of appearance.
    std::uint32_t sequence = 0; ///< Its number within its session and direction.
    Direction direction = Direction::ToClient;
    Queue queue = Queue::None;
    Bytes bytes;

    Opcode opcode() const { return Opcode::of(bytes); }
    Message decode() const { return Message::decode(direction, bytes, queue); }
};

struct CapturedSession {
    Endpoint client;
    Endpoint server;
    bool hasHandshake = false; ///< Without one, keyed checksums cannot be verified.
};

struct Capture {
    /// Each once, as the receiver would have handled them: by time, except that none comes before one of its
    /// session and direction with a lower sequence.
    std::vector<CapturedMessage> messages;

    std::vector<CapturedSession> sessions;
    std::size_t frames = 0;
    std::size_t gamePackets = 0;
    std::size_t repeatedPackets = 0;
    std::size_t incompleteMessages = 0;
    std::vector<std::uint32_t> damagedFrames;

    /// What the user should know, in sentences: a file cut short, damaged packets, missing fragments.
    std::vector<std::string> warnings;
};

/// Whether a file begins as pcap or pcapng does.
bool looksLikeCapture(ByteView start);

/// Reads pcap or pcapng. Throws an Error that names the cause if it is neither, or holds no game traffic.
Capture readCapture(const QString& path);

/// Writes a pcap file that readCapture(), Wireshark and aclogview open. Passwords are blanked. Throws Error.
void writeCapture(const QString& path, std::span<const Datagram> datagrams);

} // namespace ps::net
