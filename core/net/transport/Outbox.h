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

    void stamp(Packet& packet, Time now) const;

    KeyStream m_keys;
    std::uint16_t m_senderId;
    std::uint32_t m_nextMessage;
    std::uint32_t m_lastPacket = 1;
    std::deque<Fragment> m_waiting;
    std::map<std::uint32_t, Kept> m_kept;
    std::vector<Bytes> m_datagrams;
};

} // namespace ps::net
