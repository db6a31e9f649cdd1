#pragma once

#include "core/base/Bytes.h"

#include <QtEndian>

#include <algorithm>

// Reading from files that may end anywhere.

namespace ps::net {

/// 0 if it lies beyond the end.
template <class T>
T bigEndianAt(ByteView bytes, std::size_t offset) {
    return bytes.size() >= sizeof(T) && offset <= bytes.size() - sizeof(T) ? qFromBigEndian<T>(&bytes[offset]) : T{};
}

template <class T>
T littleEndianAt(ByteView bytes, std::size_t offset) {
    return qbswap(bigEndianAt<T>(bytes, offset));
}

/// As much of that range as there is.
inline ByteView bytesAt(ByteView bytes, std::size_t offset, std::size_t size = std::dynamic_extent) {
    const ByteView rest = bytes.subspan(std::min(offset, bytes.size()));
    return rest.first(std::min(size, rest.size()));
}

} // namespace ps::net
