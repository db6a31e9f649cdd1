#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace ps {

/// Starts to bring the items into the processor's cache, for a loop that will soon need them. Of a long run only the
/// start is asked for: the processor follows on by itself.
template <class T>
void prefetch([[maybe_unused]] std::span<T> items) {
#ifdef __GNUC__
    constexpr std::size_t line = 64;
    const std::span<const std::byte> bytes = std::as_bytes(items);
    for (std::size_t offset = 0; offset < std::min(bytes.size(), 40 * line); offset += line) {
        __builtin_prefetch(&bytes[offset]);
    }
#endif
}

} // namespace ps
