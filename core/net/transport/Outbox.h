#pragma once

#include "core/net/transport/Checksums.h"
#include "core/net/transport/Packet.h"

#include <deque>
#include <map>
#include <utility>

namespace ps::net {

/// The sending half of a connection: splits messages, numbers and keys packets, and keeps them until acknowledged.
class Outbox {
public:
    /// Well inside what ACE can reorder and what a socket's buffer holds.
    static constexpr std::size_t mostInFlight = 128;

    Outbox(std::uint32_t seed, std::uint16_t senderId, std::uint32_t firstMessage);

    void queue(const Message& message);

    /// Sends queued fragments until too many packets are in flight.
    void flush(Time now);

    /// Gives the packet the next number and, if it is keyed, the next key.
    void sendNumbered(Packet packet, Time now);

    /// For a bare acknowledgement, a resend request or a disconnection, which repeat the last number.
    void sendUnnumbered(Packet packet, Time now);

    void acknowledge(std::uint32_t sequence);

    /// Sends those packets again, and refuses the ones that are no longer kept. Returns how many it sent.
    std::size_t resend(std::span<const std::uint32_t> sequences, Time now);

    /// The answer to an echo request shows that ACE has every packet up to it. They are kept all the same, since
    /// another server may answer out of order.
    void noteEchoAnswered(float clientTime);

    /// The latest packet that held a fragment.
    std::uint32_t lastMessagePacket() const { return m_lastMessagePacket; }
    bool lastMessageInDoubt() const { return m_lastMessagePacket > m_arrived; }

    /// Sends again, unasked, the latest few packets that are not known to have arrived.
    void repeatDoubtful();

    /// The oldest packet not acknowledged, if it was last sent before `time`.
    std::optional<std::uint32_t> unacknowledgedSince(Time time) const;

    /// Whether everything has been sent and acknowledged.
    bool settled() const { return m_waiting.empty() && m_kept.empty(); }

    /// Fragments not yet sent, and packets not yet acknowledged.
    std::size_t backlog() const { return m_waiting.size() + m_kept.size(); }

    std::vector<Bytes> takeDatagrams() { return std::exchange(m_datagrams, {}); }

private:
    struct Kept {
        Packet packet;
        std::uint32_t key = 0;
        Time sent{};
    };

    void sendAgain(const Kept& kept);
    void stamp(Packet& packet, Time now) const;

    KeyStream m_keys;
    std::uint16_t m_senderId;
    std::uint32_t m_nextMessage;
    std::uint32_t m_lastPacket = 1;
    std::uint32_t m_lastMessagePacket = 0;
    std::uint32_t m_arrived = 1; ///< All up to this one, going by acknowledgements and echoes.
    std::deque<Fragment> m_waiting;
    std::map<std::uint32_t, Kept> m_kept;
    std::vector<Bytes> m_datagrams;
};

} // namespace ps::net
