#include "core/net/capture/PacketNumbers.h"

#include <cstdlib>

namespace ps::net {

void PacketNumbers::beginAtHandshake() {
    if (!m_highest) {
        m_highest = 1;
        m_lowest = 2;
    }
}

Numbering PacketNumbers::note(const ReceivedPacket& received, std::uint32_t frame) {
    constexpr std::int64_t longestGap = 100'000;
    constexpr std::size_t mostRecent = 4096;
    const Packet& packet = received.packet;
    const std::uint32_t number = packet.sequence;
    Numbering verdict{.kind = packet.resent ? Numbering::Kind::Resent : Numbering::Kind::InOrder};
    // A farewell has the last number from some senders and a new one from others, and is repeated on purpose.
    // A resend is older than its neighbours, so it cannot say where a stream that was joined midway stands.
    if (number == 0 || packet.connectResponse || packet.disconnect || (packet.resent && !m_highest)) {
        return verdict;
    }
    const bool ownNumber = received.hasOwnNumber();
    if (!m_highest || std::abs(std::int64_t{number} - *m_highest) > longestGap) {
        verdict.kind = m_highest ? Numbering::Kind::Leap : verdict.kind;
        m_highest = number;
        m_lowest = ownNumber ? number : number + 1;
    } else if (number > *m_highest) {
        // A packet without a number of its own still shows that the one it repeats was sent.
        const std::uint32_t last = ownNumber ? number - 1 : number;
        if (last > *m_highest) {
            verdict.gap = {*m_highest + 1, last - *m_highest};
            m_gaps[last] = verdict.gap.first;
        }
        m_highest = number;
    } else if (ownNumber) {
        verdict = judgeOlder(received, frame);
    }
    if (ownNumber) {
        m_recent.try_emplace(number, Sighting{frame, received.payloadHash});
    }
    if (m_recent.size() > mostRecent) {
        m_recent.erase(m_recent.begin());
    }
    return verdict;
}

Numbering PacketNumbers::judgeOlder(const ReceivedPacket& received, std::uint32_t frame) {
    using enum Numbering::Kind;
    const Packet& packet = received.packet;
    if (isAwaited(packet.sequence)) {
        Fate& fate = m_fates[packet.sequence];
        fate.frame = frame;
        fate.resent = packet.resent;
        return {.kind = packet.resent ? Resent : Late, .fillsGap = true};
    }
    const auto earlier = m_recent.find(packet.sequence);
    if (earlier == m_recent.end()) {
        const Numbering::Kind unmarked = packet.sequence < m_lowest ? Late : Duplicate;
        return {.kind = packet.resent ? Resent : unmarked};
    }
    Numbering verdict{.kind = Resent, .earlierFrame = earlier->second.frame};
    if (!packet.resent) {
        verdict.kind = earlier->second.payloadHash == received.payloadHash ? Duplicate : Reused;
    }
    // A packet of plain headers may repeat the last number, as an acknowledgement does.
    return verdict.kind == Reused && !packet.keyed && packet.fragments.empty() ? Numbering{} : verdict;
}

bool PacketNumbers::isAwaited(std::uint32_t number) const {
    const auto gap = m_gaps.lower_bound(number);
    const auto fate = m_fates.find(number);
    return gap != m_gaps.end() && gap->second <= number && (fate == m_fates.end() || fate->second.frame == 0);
}

GapFate PacketNumbers::fateOf(NumberGap gap) const {
    const std::uint32_t last = gap.first + gap.count - 1;
    GapFate all{.acknowledged = m_acknowledged >= last};
    for (auto next = m_fates.lower_bound(gap.first); next != m_fates.end() && next->first <= last; ++next) {
        const Fate& fate = next->second;
        all.askedFor = all.askedFor || fate.askedFor;
        if (fate.frame != 0) {
            ++(fate.resent ? all.resent : all.late);
            all.firstFrame = all.firstFrame == 0 ? fate.frame : std::min(all.firstFrame, fate.frame);
        } else if (fate.refused) {
            ++all.refused;
        }
    }
    all.neverSeen = gap.count - all.resent - all.late;
    return all;
}

void PacketNumbers::forgetBefore(std::uint32_t number) {
    m_gaps.erase(m_gaps.begin(), m_gaps.lower_bound(number));
    m_fates.erase(m_fates.begin(), m_fates.lower_bound(number));
}

} // namespace ps::net
