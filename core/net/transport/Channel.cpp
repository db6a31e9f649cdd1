#include "core/net/transport/Channel.h"

namespace ps::net {
namespace {

/// As many as fit in a packet.
constexpr std::size_t mostAskedAtOnce = 115;

/// A packet that was only overtaken usually comes within this.
constexpr Time reorderGrace = std::chrono::milliseconds(30);

constexpr Time longestGap = std::chrono::seconds(60);
constexpr Time longestMessageGap = std::chrono::seconds(2);
constexpr std::size_t mostHeldBytes = std::size_t{16} << 20;
constexpr std::size_t mostBacklog = 100'000;

bool isClientEnd(const ChannelRole& role) {
    return role.incoming == Direction::ToClient;
}

} // namespace

// A client numbers its messages from 1, and a server from 0.
Channel::Channel(const ChannelRole& role, const ConnectRequest& handshake, std::uint16_t senderId)
    : m_role(role),
      m_outbox(isClientEnd(role) ? handshake.clientSeed : handshake.serverSeed, senderId, isClientEnd(role) ? 1 : 0),
      m_keys(isClientEnd(role) ? handshake.serverSeed : handshake.clientSeed, role.keyReach),
      m_order(isClientEnd(role) ? 0 : 1) {}

bool Channel::receive(const ReceivedPacket& received, Time now) {
    if (!admit(received)) {
        return false;
    }
    // What is missing could not have come while the other side was silent, so the waits for it begin again.
    if (now - std::exchange(m_lastArrival, now) > longestPause) {
        m_lastProgress = now;
        m_blockedSince.reset();
    }
    const Packet& packet = received.packet;
    const std::uint32_t completeBefore = m_arrivals.complete();
    const bool hadGap = m_arrivals.hasGap();

    // Even a packet that repeats a number shows that the number was used: the only sign of a lost last packet.
    m_arrivals.expectUpTo(packet.sequence);
    if (received.hasOwnNumber()) {
        m_arrivals.settle(packet.sequence);
        for (const Fragment& fragment : packet.fragments) {
            m_order.add(fragment);
        }
    }
    if (packet.ack) {
        m_outbox.acknowledge(*packet.ack);
    }
    if (packet.resendRequest) {
        resend(*packet.resendRequest, now);
    }
    if (packet.resendRefusal) {
        abandon(*packet.resendRefusal);
    }
    if (!hadGap || m_arrivals.complete() != completeBefore) {
        m_lastProgress = now;
    }
    deliver(now);
    return true;
}

bool Channel::admit(const ReceivedPacket& received) {
    const Packet& packet = received.packet;
    // Before the key, which a repeated packet has already spent.
    if (received.hasOwnNumber() && !packet.disconnect && m_arrivals.has(packet.sequence)) {
        ++m_figures.duplicates;
        return false;
    }
    if (packet.keyed ? !m_keys.accept(received.key()) : received.key() != 0) {
        ++m_figures.damaged;
        return false;
    }
    if (!packet.disconnect && packet.sequence > std::uint64_t{m_arrivals.complete()} + 1 + m_role.mostAhead) {
        m_fault = "sent a packet too far beyond one that is missing";
        return false;
    }
    return true;
}

void Channel::abandon(std::span<const std::uint32_t> sequences) {
    for (const std::uint32_t sequence : sequences) {
        if (sequence <= m_arrivals.highest() && !m_arrivals.has(sequence)) {
            m_arrivals.settle(sequence);
            ++m_figures.packetsAbandoned;
        }
    }
}

void Channel::deliver(Time now) {
    // ACE sends a burst's fragments out of order, so a missing message may yet be in a packet that we know nothing of.
    // Once a much later packet still shows no gap, it was in one that was abandoned.
    const bool abandoned = m_blockedSince && now - *m_blockedSince >= longestMessageGap;
    if ((abandoned || (m_seeksFirstMessage && !m_order.hasUnfinished())) && !m_arrivals.hasGap()) {
        m_order.skipGap();
    }
    while (std::optional<Fragment> whole = m_order.takeNext()) {
        m_messages.push_back(Message::decode(m_role.incoming, std::move(whole->data), whole->queue));
        m_seeksFirstMessage = false;
        m_blockedSince.reset();
    }
    if (!m_order.blocked() || m_arrivals.hasGap()) {
        m_blockedSince.reset();
    } else if (!m_blockedSince) {
        m_blockedSince = now;
    }
    if (m_order.heldBytes() > mostHeldBytes) {
        m_fault = "kept sending fragments of messages that it never finished";
    }
}

void Channel::advance(Time now) {
    askForMissing(now);
    m_outbox.flush(now);
    if (m_arrivals.hasGap() && m_lastArrival - m_lastProgress > longestGap) {
        m_fault = "never sent a lost packet again, although it was asked to for a minute";
    } else if (m_outbox.backlog() > mostBacklog) {
        m_fault = "stopped acknowledging what it was sent";
    }
}

void Channel::askForMissing(Time now) {
    if (m_arrivals.highest() - m_arrivals.complete() <= m_role.aheadBeforeAsking) {
        if (m_nextAsk && now >= *m_nextAsk) {
            m_nextAsk.reset();
        }
        return;
    }
    if (!m_nextAsk) {
        m_nextAsk = now + reorderGrace;
    }
    // Requests would pile up at a server that is held, which would then answer every one.
    const bool prompted =
        m_role.asksOnlyOnArrival ? m_lastArrival + reorderGrace >= *m_nextAsk : now - m_lastArrival <= longestPause;
    if (now < *m_nextAsk || !prompted) {
        return;
    }
    m_nextAsk = now + m_role.askInterval;
    std::vector<std::uint32_t> missing = m_arrivals.missing(mostAskedAtOnce);
    for (const std::uint32_t sequence : missing) {
        if (sequence > m_highestAsked) {
            m_highestAsked = sequence;
            ++m_figures.packetsMissed;
        }
    }
    // ACE ignores a request that is keyed, and anything else in the same packet.
    m_outbox.sendUnnumbered({.resendRequest = std::move(missing)}, now);
}

std::uint32_t Channel::takeAck() {
    m_lastAck = m_arrivals.complete();
    return m_lastAck;
}

void Channel::resend(std::span<const std::uint32_t> sequences, Time now) {
    m_figures.packetsResent += m_outbox.resend(sequences.first(std::min(sequences.size(), mostAskedAtOnce)), now);
}

} // namespace ps::net
