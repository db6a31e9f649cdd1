#pragma once

#include "core/base/Bytes.h"

namespace ps::dat {

/// Takes a 32-bit length, then a zlib stream. Throws an Error before it would make more than `limit` bytes.
Bytes unpackRecord(ByteView packed, std::size_t limit);

} // namespace ps::dat
