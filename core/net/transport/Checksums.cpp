#include "core/net/transport/Checksums.h"

#include <cstring>

namespace ps::net {
namespace {

/// Left for a positive count, right for a negative one.
std::uint32_t shiftedBy(std::uint32_t value, int count) {
    return count > 0 ? value << count : value >> -count;
}

void mixWords(std::array<std::uint32_t, 8>& words) {
    constexpr std::array shifts{11, -2, 8, -16, 10, -4, 8, -9};
    for (std::size_t i = 0; i < 8; ++i) {
        words[i] ^= shiftedBy(words[(i + 1) % 8], shifts[i]);
        words[(i + 3) % 8] += words[i];
        words[(i + 1) % 8] += words[(i + 2) % 8];
    }
}

} // namespace

std::uint32_t hash32(ByteView bytes) {
    auto sum = static_cast<std::uint32_t>(bytes.size() << 16);
    std::size_t at = 0;
    for (; at + 4 <= bytes.size(); at += 4) {
        std::uint32_t word = 0;
        std::memcpy(&word, &bytes[at], sizeof word);
        sum += word;
    }
    // The odd bytes at the end count from the top down.
    for (std::size_t odd = 0; odd < bytes.size() % 4; ++odd) {
        sum += std::uint32_t{bytes[at + odd]} << (24 - 8 * odd);
    }
    return sum;
}

KeyStream::KeyStream(std::uint32_t seed) : m_accumulator(seed), m_previous(seed), m_round(seed) {
    constexpr std::uint32_t goldenRatio = 0x9E3779B9;
    std::array<std::uint32_t, 8> words{};
    words.fill(goldenRatio);
    for (int i = 0; i < 4; ++i) {
        mixWords(words);
    }
    for (std::size_t at = 0; at < 2 * m_state.size(); at += words.size()) {
        const std::span block = std::span(m_state).subspan(at % m_state.size(), words.size());
        for (std::size_t i = 0; i < words.size(); ++i) {
            words[i] += block[i];
        }
        mixWords(words);
        std::copy(words.begin(), words.end(), block.begin());
    }
}

std::uint32_t KeyStream::next() {
    if (m_left == 0) {
        refill();
    }
    return m_keys[--m_left];
}

void KeyStream::refill() {
    constexpr std::array shifts{13, -6, 2, -16};
    m_previous += ++m_round;
    for (std::size_t i = 0; i < 256; ++i) {
        const std::uint32_t old = m_state[i];
        m_accumulator = (m_accumulator ^ shiftedBy(m_accumulator, shifts[i % 4])) + m_state[(i + 128) % 256];
        m_state[i] = m_state[(old >> 2) % 256] + m_accumulator + m_previous;
        m_previous = m_state[(m_state[i] >> 10) % 256] + old;
        m_keys[i] = m_previous;
    }
    m_left = m_keys.size();
}

KeyWindow::KeyWindow(std::uint32_t seed, std::size_t reach)
    : m_stream(seed), m_reach(reach), m_expected(m_stream.next()) {}

bool KeyWindow::accept(std::uint32_t key) {
    if (m_skipped.erase(key) != 0) {
        return true;
    }
    while (key != m_expected && m_skipped.size() < m_reach) {
        m_skipped.insert(m_expected);
        m_expected = m_stream.next();
    }
    if (key != m_expected) {
        return false;
    }
    m_expected = m_stream.next();
    return true;
}

} // namespace ps::net
