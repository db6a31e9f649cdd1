#pragma once

#include "core/net/transport/Arrivals.h"
#include "core/net/transport/Assembler.h"
#include "core/net/transport/Outbox.h"

namespace ps::net {

/// One of a server's two ports. The second takes the ConnectResponse, and sends everything after it.
enum class Port { First, Second };

struct OutgoingDatagram {
    Port port = Port::First; ///< To that port from a client; from it for a server.
    Bytes bytes;
};

/// What either end of a connection has produced since it was last asked, in the order in which to act on it.
struct TransportOutput {
    std::vector<OutgoingDatagram> datagrams;
    bool needsNewSocket = false; ///< A client's later datagrams must come from another port.
    bool connected = false;      ///< The handshake has just ended.
    std::vector<Message> messages;
    std::optional<Closure> closure;
};

/// Where the two ends of a channel differ.
struct ChannelRole {
    Direction incoming = Direction::ToClient;
    std::size_t keyReach = 0;
    std::uint32_t mostAhead = 0;         ///< A packet further than this beyond a missing one breaks the channel.
    std::uint32_t aheadBeforeAsking = 0; ///< How far beyond a missing packet one must be known of.
    Time askInterval{};
    bool asksOnlyOnArrival = false; ///< It asks again only when another packet comes, not by the clock.
};

/// Reliable, ordered messages over packets, for either end. When to acknowledge is left to the owner.
class Channel {
public:
    /// Either end sends something every 2 s, so one that has not for this long is held up or cut off.
    static constexpr Time longestPause = std::chrono::seconds(5);

    Channel(const ChannelRole& role, const ConnectRequest& handshake, std::uint16_t senderId);

    /// Checks a packet, and acts on its fragments, acknowledgement and resend lists.
    /// Returns whether it was sound and new, in which case its other headers are the owner's to act on.
    bool receive(const ReceivedPacket& received, Time now);

    /// For a server that does not number its messages from 0, as ACE does: GDLE's first is 2.
    void takeAnyFirstMessage() { m_seeksFirstMessage = true; }

    /// Asks for what is missing, and sends what is queued.
    void advance(Time now);

    /// Whether every packet up to this one has come.
    bool hasAllUpTo(std::uint32_t sequence) const { return sequence <= m_arrivals.complete(); }

    /// The value to acknowledge now.
    std::uint32_t takeAck();

    /// Whether so much has come that the sender may soon have to wait for an acknowledgement.
    bool ackIsUrgent() const { return m_arrivals.complete() - m_lastAck >= Outbox::mostInFlight / 4; }

    void resend(std::span<const std::uint32_t> sequences, Time now);

    Outbox& outbox() { return m_outbox; }
    const LinkFigures& figures() const { return m_figures; }
    std::vector<Message> takeMessages() { return std::exchange(m_messages, {}); }

    /// Why it cannot go on, as the end of a sentence about the other side; empty while it can.
    const std::string& fault() const { return m_fault; }

private:
    bool admit(const ReceivedPacket& received);
    void abandon(std::span<const std::uint32_t> sequences);
    void deliver(Time now);
    void askForMissing(Time now);

    ChannelRole m_role;
    Outbox m_outbox;
    KeyWindow m_keys;
    Arrivals m_arrivals;
    MessageOrder m_order;
    std::vector<Message> m_messages;
    LinkFigures m_figures;
    std::string m_fault;
    std::uint32_t m_lastAck = 1;
    std::uint32_t m_highestAsked = 0;
    std::optional<Time> m_nextAsk;
    bool m_seeksFirstMessage = false;
    Time m_lastArrival{};
    Time m_lastProgress{};              ///< When there was last no gap, or the first gap last moved.
    std::optional<Time> m_blockedSince; ///< Messages are missing although no packet is.
};

} // namespace ps::net
