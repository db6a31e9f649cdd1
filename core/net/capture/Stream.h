#pragma once

#include "core/net/transport/Assembler.h"
#include "core/net/transport/Checksums.h"

namespace ps::net {

/// A set of numbers that mostly come in runs.
class NumberSet {
public:
    bool contains(std::uint32_t number) const;

    /// False if it was there already.
    bool insert(std::uint32_t number);

private:
    std::map<std::uint32_t, std::uint64_t> m_words; ///< 64 numbers to each.
};

/// One direction of a captured session, as a bystander sees it: with repeats, and with gaps that nobody will mend.
class Stream {
public:
    void setSeed(std::uint32_t seed) { m_generator.emplace(seed); }

    /// Whether the checksum is right, or cannot be checked for want of the seed.
    bool verify(const ReceivedPacket& received);

    /// Notes a packet, and says whether it was seen before.
    bool repeats(const ReceivedPacket& received);

    /// The whole message, the first time that it is complete.
    std::optional<Fragment> add(Fragment fragment);

    std::size_t unfinished() const { return m_assembler.unfinished(); }

private:
    bool isKeyNear(std::int64_t index, std::uint32_t key);

    std::optional<KeyStream> m_generator;
    std::vector<std::uint32_t> m_keys;
    std::int64_t m_keyLag = 2;  ///< The last packet's number less its key's index.
    std::int64_t m_lastKey = 0; ///< That index.
    NumberSet m_packets;
    NumberSet m_messages;
    Assembler m_assembler;
};

} // namespace ps::net
