#include "core/net/capture/Stream.h"

namespace ps::net {

bool NumberSet::contains(std::uint32_t number) const {
    const auto found = m_words.find(number / 64);
    return found != m_words.end() && (found->second >> number % 64 & 1) != 0;
}

bool NumberSet::insert(std::uint32_t number) {
    std::uint64_t& word = m_words[number / 64];
    const std::uint64_t before = word;
    word |= std::uint64_t{1} << number % 64;
    return word != before;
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

bool Stream::repeats(const ReceivedPacket& received) {
    return received.hasOwnNumber() && !received.packet.disconnect && !m_packets.insert(received.packet.sequence);
}

std::optional<Fragment> Stream::add(Fragment fragment) {
    if (m_messages.contains(fragment.sequence)) {
        return std::nullopt;
    }
    std::optional<Fragment> whole = m_assembler.add(std::move(fragment));
    if (whole) {
        m_messages.insert(whole->sequence);
    }
    return whole;
}

} // namespace ps::net
