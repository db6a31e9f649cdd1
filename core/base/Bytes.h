#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace ps {

static_assert(std::endian::native == std::endian::little, "Records and messages are copied as little-endian bytes");

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// zlib's CRC-32.
std::uint32_t crc32Of(ByteView bytes);

} // namespace ps
