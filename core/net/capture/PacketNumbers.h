#pragma once

#include "core/net/transport/Packet.h"

#include <map>

namespace ps::net {

/// Packet numbers that a later packet passed over.
struct NumberGap {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// What a packet's number says of it.
struct Numbering {
    enum class Kind : std::uint8_t {
        InOrder,
        Resent,    ///< Its sender says so.
        Late,      ///< A higher number overtook it.
        Duplicate, ///< It came before, and is not marked as resent.
        Reused,    ///< Its number came before, on other content.
        Leap,      ///< Too far from the others for a hole. Counting starts afresh.
    };

    Kind kind = Kind::InOrder;
    bool fillsGap = false;
    std::uint32_t earlierFrame = 0; ///< Where the number came before, if that is known.
    NumberGap gap;                  ///< That it gives away.
};

/// What has become of a gap's packets so far.
struct GapFate {
    std::uint32_t resent = 0;
    std::uint32_t late = 0;
    std::uint32_t refused = 0;
    std::uint32_t neverSeen = 0;  ///< The refused among them.
    std::uint32_t firstFrame = 0; ///< Of those that came.
    bool askedFor = false;
    bool acknowledged = false;
};

/// The packet numbers of one direction, as a bystander sees them. It claims nothing of those before the first it saw.
class PacketNumbers {
public:
    /// The handshake was seen, so the numbers are watched from their start.
    void beginAtHandshake();

    /// For each sound packet.
    Numbering note(const ReceivedPacket& received, std::uint32_t frame);

    // What either side says of these packets.
    void noteAck(std::uint32_t number) { m_acknowledged = number; }
    void noteRequest(std::uint32_t number) { m_fates[number].askedFor = true; }
    void noteRefusal(std::uint32_t number) { m_fates[number].refused = true; }

    GapFate fateOf(NumberGap gap) const;

    /// Frees what is kept of lower numbers.
    void forgetBefore(std::uint32_t number);

private:
    struct Fate {
        bool askedFor = false;
        bool refused = false;
        bool resent = false;
        std::uint32_t frame = 0; ///< 0 until it comes.
    };

    struct Sighting {
        std::uint32_t frame = 0;
        std::uint32_t payloadHash = 0;
    };

    Numbering judgeOlder(const ReceivedPacket& received, std::uint32_t frame);
    bool isAwaited(std::uint32_t number) const;

    std::optional<std::uint32_t> m_highest;
    std::uint32_t m_lowest = 0; ///< From which on every number is accounted for.
    std::uint32_t m_acknowledged = 0;
    std::map<std::uint32_t, std::uint32_t> m_gaps; ///< The first number of each, by its last.
    std::map<std::uint32_t, Fate> m_fates;
    std::map<std::uint32_t, Sighting> m_recent;
};

} // namespace ps::net
