#include "core/base/Bytes.h"

#include <zlib.h>

namespace ps {

std::uint32_t crc32Of(ByteView bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size()));
}

} // namespace ps
