#include "core/dat/records/StringHash.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

std::uint32_t stringHash(std::string_view text) {
    std::uint32_t hash = 0;
    for (const std::uint8_t byte : storedText(std::string(text.substr(0, text.find('\0'))))) {
        hash = hash * 16 + byte - (byte < 0x80 ? 0U : 0x100U); // the game's characters are signed
        hash = (hash ^ (hash >> 28 << 4)) & 0x0FFFFFFF;
    }
    return hash;
}

} // namespace ps::dat
