#pragma once

#include "core/base/Bytes.h"

#include <array>
#include <unordered_set>

namespace ps::net {

/// The sum from which packet checksums are built.
std::uint32_t hash32(ByteView bytes);

/// The keys of one direction: Bob Jenkins's ISAAC, seeded through its three registers as the game does it.
class KeyStream {
public:
    explicit KeyStream(std::uint32_t seed);

    std::uint32_t next();

private:
    void refill();

    std::array<std::uint32_t, 256> m_state{};
    std::array<std::uint32_t, 256> m_keys{};
    std::size_t m_left = 0;
    std::uint32_t m_accumulator;
    std::uint32_t m_previous;
    std::uint32_t m_round;
};

/// Accepts each key of a stream once, in any order, as long as no more than `reach` earlier ones are outstanding.
class KeyWindow {
public:
    static constexpr std::size_t aceReach = 256;

    explicit KeyWindow(std::uint32_t seed, std::size_t reach = aceReach);

    bool accept(std::uint32_t key);

private:
    KeyStream m_stream;
    std::size_t m_reach;
    std::uint32_t m_expected;
    std::unordered_set<std::uint32_t> m_skipped;
};

} // namespace ps::net
