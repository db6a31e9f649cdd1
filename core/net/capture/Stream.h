#pragma once

#include "core/net/capture/NumberRuns.h"
#include "core/net/transport/Checksums.h"
#include "core/net/transport/Packet.h"

#include <limits>
#include <unordered_map>

namespace ps::net {

/// One direction of a captured connection, as a bystander sees it: with repeats, and with holes that nobody will mend.
///
/// Where `isCounted` is asked for, it says that the low words of the message ids count the messages, as on ACE and
/// GDLE.
class Stream {
public:
    enum class Novelty {
        New,
        Repeat,
        Conflict, ///< It has the number and the message ids of an earlier packet, but other bytes.
    };

    /// From the handshake, which also shows that the stream is seen from its start.
    void setSeed(std::uint32_t seed, FrameMark mark);

    /// Whether the checksum is right, or cannot be checked for want of the seed.
    bool verify(const ReceivedPacket& received);

    /// Call it for each packet that is verified.
    Novelty note(const ReceivedPacket& received, FrameMark mark);

    /// The whole message, if this fragment of a new packet completes one.
    std::optional<Fragment> add(Fragment fragment, FrameMark mark, bool isCounted);

    /// Whether most of its message ids are those of ACE and GDLE.
    bool hasEmulatorIds() const { return m_emulatorIdLead > 0; }

    /// Whether each message's low word was higher than the one before.
    bool cameInOrder() const { return m_cameInOrder; }

    /// Without their session, connection and direction.
    std::vector<CaptureHole> holes(bool isCounted) const;

private:
    /// A message of which fragments are outstanding.
    struct Partial {
        std::uint16_t count = 0;
        std::map<std::uint16_t, Bytes> pieces;
        FrameMark begun;
    };

    struct Fingerprint {
        std::uint32_t ids = 0;
        std::uint32_t data = 0;
    };

    bool isKeyNear(std::int64_t index, std::uint32_t key);
    std::optional<Fragment> join(Fragment fragment, FrameMark mark, bool isCounted);
    std::vector<CaptureHole> packetHoles(bool isCounted) const;

    std::optional<KeyStream> m_generator;
    std::vector<std::uint32_t> m_keys;
    std::int64_t m_keyLag = 2;  ///< The last packet's number less its key's index.
    std::int64_t m_lastKey = 0; ///< That index.

    NumberRuns m_packets;
    std::unordered_map<std::uint32_t, Fingerprint> m_carriers; ///< The packets with fragments, by number.
    std::uint32_t m_firstCarrier = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t m_lastCarrier = 0;
    std::uint32_t m_highestPacket = 0; ///< A bare acknowledgement repeats it, so it may never have come.
    FrameMark m_highestNamed;

    NumberRuns m_messages;
    std::int64_t m_lastMessage = -1;
    bool m_cameInOrder = true;
    std::int64_t m_emulatorIdLead = 0;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Partial> m_partial; ///< By the id's low word, then its high.
    std::vector<CaptureHole> m_abandoned;
};

} // namespace ps::net
