#include "core/net/capture/Stream.h"

#include <algorithm>

namespace ps::net {
namespace {

CaptureHole unfinishedMessage(std::uint32_t number, FrameMark begun) {
    return {.kind = CaptureHole::Kind::Fragments,
            .first = number,
            .frameBefore = begun.frame,
            .frame = begun.frame,
            .time = begun.time};
}

} // namespace

void Stream::setSeed(std::uint32_t seed, FrameMark mark) {
    m_generator.emplace(seed);
    m_packets.insert(1, mark); // The first after the handshake is 2.
}

bool Stream::verify(const ReceivedPacket& received) {
    if (!received.packet.keyed) {
        return received.key() == 0;
    }
    return !m_generator || isKeyNear(received.packet.sequence - m_keyLag, received.key());
}

/// Nearly every numbered packet draws a key, so its number says where to look, however much the capture missed.
bool Stream::isKeyNear(std::int64_t index, std::uint32_t key) {
    constexpr std::int64_t reach = 256;
    constexpr std::int64_t longestLeap = 100'000;
    if (index > m_lastKey + longestLeap) {
        return false;
    }
    while (std::ssize(m_keys) <= index + reach) {
        m_keys.push_back(m_generator->next());
    }
    for (std::int64_t distance = 0; distance <= reach; ++distance) {
        for (const std::int64_t at : {index - distance, index + distance}) {
            if (at >= 0 && m_keys[at] == key) {
                m_keyLag += index - at;
                m_lastKey = at;
                return true;
            }
        }
    }
    return false;
}

Stream::Novelty Stream::note(const ReceivedPacket& received, FrameMark mark) {
    const Packet& packet = received.packet;
    if (packet.sequence > m_highestPacket) {
        m_highestPacket = packet.sequence;
        m_highestNamed = mark;
    }
    const bool seen = received.hasOwnNumber() && !m_packets.insert(packet.sequence, mark);
    if (packet.fragments.empty()) {
        return seen && !packet.disconnect ? Novelty::Repeat : Novelty::New;
    }
    m_firstCarrier = std::min(m_firstCarrier, packet.sequence);
    m_lastCarrier = std::max(m_lastCarrier, packet.sequence);
    Fingerprint print;
    for (const Fragment& fragment : packet.fragments) {
        constexpr std::uint32_t prime = 16777619;
        print.ids = ((print.ids * prime + fragment.sequence) * prime + fragment.id) * prime + fragment.index;
        print.data = print.data * prime + hash32(fragment.data);
    }
    // A number that comes again with other messages is no repeat: a faulty sender may never raise it.
    const auto [found, isFirst] = m_carriers.try_emplace(packet.sequence, print);
    if (isFirst || found->second.ids != print.ids) {
        found->second = print;
        return Novelty::New;
    }
    return found->second.data == print.data ? Novelty::Repeat : Novelty::Conflict;
}

std::optional<Fragment> Stream::add(Fragment fragment, FrameMark mark, bool isCounted) {
    m_emulatorIdLead += fragment.id == emulatorIdStamp ? 1 : -1;
    std::optional<Fragment> whole =
        fragment.count == 1 ? std::move(fragment) : join(std::move(fragment), mark, isCounted);
    if (whole) {
        m_messages.insert(whole->sequence, mark);
        m_cameInOrder = m_cameInOrder && whole->sequence > m_lastMessage;
        m_lastMessage = whole->sequence;
    }
    return whole;
}

std::optional<Fragment> Stream::join(Fragment fragment, FrameMark mark, bool isCounted) {
    // ACE ignores the high word of a client's ids, so a client may put anything there.
    auto found = m_partial.lower_bound({fragment.sequence, 0});
    if (!isCounted || found == m_partial.end() || found->first.first != fragment.sequence) {
        found = m_partial.try_emplace({fragment.sequence, fragment.id}, Partial{fragment.count, {}, mark}).first;
    }
    Partial& partial = found->second;
    const auto held = partial.pieces.find(fragment.index);
    if (partial.count != fragment.count || (held != partial.pieces.end() && held->second != fragment.data)) {
        m_abandoned.push_back(unfinishedMessage(fragment.sequence, partial.begun));
        partial = {fragment.count, {}, mark};
    }
    partial.pieces[fragment.index] = std::move(fragment.data);
    if (partial.pieces.size() < partial.count) {
        return std::nullopt;
    }
    Fragment whole{.sequence = fragment.sequence, .id = fragment.id, .queue = fragment.queue};
    for (const auto& [index, data] : partial.pieces) {
        whole.data.insert(whole.data.end(), data.begin(), data.end());
    }
    m_partial.erase(found);
    return whole;
}

std::vector<CaptureHole> Stream::holes(bool isCounted) const {
    std::vector<CaptureHole> found = packetHoles(isCounted);
    found.insert(found.end(), m_abandoned.begin(), m_abandoned.end());
    NumberRuns begun = isCounted ? m_messages : NumberRuns();
    for (const auto& [id, partial] : m_partial) {
        // Where numbers are not used twice, a piece of a finished message is only a repeat.
        if (!isCounted || begun.insert(id.first, partial.begun)) {
            found.push_back(unfinishedMessage(id.first, partial.begun));
        }
    }
    std::ranges::copy(begun.holes(CaptureHole::Kind::Messages), std::back_inserter(found));
    return found;
}

std::vector<CaptureHole> Stream::packetHoles(bool isCounted) const {
    NumberRuns packets = m_packets;
    // The next would show a hole at the end as any other.
    if (m_highestPacket < std::numeric_limits<std::uint32_t>::max()) {
        packets.insert(m_highestPacket + 1, m_highestNamed);
    }
    std::vector<CaptureHole> found = packets.holes(CaptureHole::Kind::Packets);
    // Between counted messages, their own numbers tell whether a lost packet held one.
    std::erase_if(found, [&](const CaptureHole& hole) {
        return isCounted && hole.first > m_firstCarrier && hole.first < m_lastCarrier;
    });
    return found;
}

} // namespace ps::net
