#include "core/net/transport/Outbox.h"

#include <algorithm>

namespace ps::net {

Outbox::Outbox(std::uint32_t seed, std::uint16_t senderId, std::uint32_t firstMessage)
    : m_keys(seed), m_senderId(senderId), m_nextMessage(firstMessage) {}

void Outbox::queue(const Message& message) {
    const ByteView bytes = message.bytes();
    const std::size_t count = (bytes.size() + maxFragmentData - 1) / maxFragmentData;
    if (count == 0 || count > std::numeric_limits<std::uint16_t>::max()) {
        return; // The wire has no form for it, and a number spent on it would stall the other side.
    }
    for (std::size_t index = 0; index < count; ++index) {
        const ByteView rest = bytes.subspan(index * maxFragmentData);
        const ByteView piece = rest.first(std::min(rest.size(), maxFragmentData));
        m_waiting.push_back({.sequence = m_nextMessage,
                             .count = static_cast<std::uint16_t>(count),
                             .index = static_cast<std::uint16_t>(index),
                             .queue = message.queue(),
                             .data = Bytes(piece.begin(), piece.end())});
    }
    ++m_nextMessage;
}

void Outbox::flush(Time now) {
    while (!m_waiting.empty() && m_kept.size() < mostInFlight) {
        Packet packet{.keyed = true};
        std::size_t room = maxPacketPayload;
        while (!m_waiting.empty() && fragmentHeaderSize + m_waiting.front().data.size() <= room) {
            room -= fragmentHeaderSize + m_waiting.front().data.size();
            packet.fragments.push_back(std::move(m_waiting.front()));
            m_waiting.pop_front();
        }
        sendNumbered(std::move(packet), now);
        m_lastMessagePacket = m_lastPacket;
    }
}

void Outbox::sendNumbered(Packet packet, Time now) {
    ++m_lastPacket;
    stamp(packet, now);
    const std::uint32_t key = packet.keyed ? m_keys.next() : 0;
    m_datagrams.push_back(encodePacket(packet, key));
    m_kept.emplace(m_lastPacket, Kept{std::move(packet), key, now});
}

void Outbox::sendUnnumbered(Packet packet, Time now) {
    stamp(packet, now);
    m_datagrams.push_back(encodePacket(std::move(packet)));
}

void Outbox::acknowledge(std::uint32_t sequence) {
    m_kept.erase(m_kept.begin(), m_kept.upper_bound(sequence));
    m_arrived = std::max(m_arrived, std::min(sequence, m_lastPacket));
}

void Outbox::noteEchoAnswered(float clientTime) {
    const auto request =
        std::ranges::find_if(m_kept, [&](const auto& entry) { return entry.second.packet.echoRequest == clientTime; });
    if (request != m_kept.end()) {
        m_arrived = std::max(m_arrived, request->first);
    }
}

void Outbox::repeatDoubtful() {
    constexpr std::uint32_t most = 8;
    const std::uint32_t before = std::max(m_arrived, m_lastPacket - std::min(m_lastPacket, most));
    for (auto entry = m_kept.upper_bound(before); entry != m_kept.end(); ++entry) {
        sendAgain(entry->second);
    }
}

void Outbox::sendAgain(const Kept& kept) {
    Packet packet = kept.packet;
    packet.resent = true;
    packet.echoRequest.reset(); // ACE takes a run of ever staler times for a speed cheat.
    m_datagrams.push_back(encodePacket(std::move(packet), kept.key));
}

std::size_t Outbox::resend(std::span<const std::uint32_t> sequences, Time now) {
    std::vector<std::uint32_t> gone;
    std::size_t sent = 0;
    for (const std::uint32_t sequence : sequences) {
        if (const auto found = m_kept.find(sequence); found != m_kept.end()) {
            found->second.sent = now;
            sendAgain(found->second);
            ++sent;
        } else if (sequence <= m_lastPacket) {
            gone.push_back(sequence);
        }
    }
    if (!gone.empty()) {
        sendNumbered({.resendRefusal = std::move(gone)}, now);
    }
    return sent;
}

std::optional<std::uint32_t> Outbox::unacknowledgedSince(Time time) const {
    if (m_kept.empty() || m_kept.begin()->second.sent >= time) {
        return std::nullopt;
    }
    return m_kept.begin()->first;
}

void Outbox::stamp(Packet& packet, Time now) const {
    packet.sequence = m_lastPacket;
    packet.senderId = m_senderId;
    packet.time = static_cast<std::uint16_t>(std::chrono::duration_cast<std::chrono::seconds>(now).count());
}

} // namespace ps::net
