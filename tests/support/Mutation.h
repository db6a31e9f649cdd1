#pragma once

#include "core/base/Bytes.h"

#include <random>

namespace ps::test {

/// A few bytes changed, often to extremes, and now and then the end cut off.
inline Bytes mutatedWireBytes(Bytes bytes, std::mt19937& random) {
    for (auto changes = 1 + random() % 4; changes > 0; --changes) {
        bytes[random() % bytes.size()] = static_cast<std::uint8_t>(random() % 3 == 0 ? 0xFF : random());
    }
    if (random() % 5 == 0) {
        bytes.resize(random() % bytes.size());
    }
    return bytes;
}

} // namespace ps::test
