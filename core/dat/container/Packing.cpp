#include "core/dat/container/Packing.h"

#include "core/base/Error.h"

#include <zlib.h>

#include <algorithm>
#include <cstring>

namespace ps::dat {

Bytes unpackRecord(ByteView packed, std::size_t limit) {
    constexpr std::size_t bestRatio = 1032; // that deflate can reach
    std::uint32_t size = 0;
    if (packed.size() <= sizeof size) {
        throw Error("it is marked as compressed but is too short for that");
    }
    std::memcpy(&size, packed.data(), sizeof size);
    if (size > limit || size / bestRatio > packed.size()) {
        throw Error("its {} claim to unpack to {}; the limit is {}", byteSize(packed.size()), byteSize(size),
                    byteSize(std::min(limit, packed.size() * bestRatio)));
    }
    Bytes unpacked(size);
    uLongf made = size;
    const ByteView stream = packed.subspan(sizeof size);
    if (uncompress(unpacked.data(), &made, stream.data(), static_cast<uLong>(stream.size())) != Z_OK || made != size) {
        throw Error("its compressed data does not unpack to the {} that it claims", counted(size, "byte"));
    }
    return unpacked;
}

} // namespace ps::dat
