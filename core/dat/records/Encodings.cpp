#include "core/dat/records/Encodings.h"

namespace ps::dat {
namespace {

constexpr std::size_t mostPacked = 0x3FFFFFFF;

} // namespace

std::size_t packedCount(Archive& io, std::size_t current) {
    const std::size_t value = io.reading() ? 0 : current;
    if (value > mostPacked) {
        io.fail("a count is too large for its field");
    }
    const std::size_t high = value < 0x4000 ? value | 0x8000 : value >> 16 | 0xC000;
    const std::size_t first = io.count<std::uint8_t>(value < 0x80 ? value : high >> 8);
    if (first < 0x80) {
        return first;
    }
    const std::size_t top = (first & 0x3F) << 8 | io.count<std::uint8_t>(high & 0xFF);
    return first < 0xC0 ? top : top << 16 | io.count<std::uint16_t>(value & 0xFFFF);
}

void packedText(Archive& io, std::string_view name, std::string& text) {
    const auto transfer = [&] { io.rawText(text, packedCount(io, io.reading() ? 0 : storedLength(text))); };
    io.custom(name, transfer, [&] { return text; });
}

void paddedText(Archive& io, std::string_view name, std::string& text) {
    const auto transfer = [&] {
        io.rawText(text, io.count<std::uint16_t>(io.reading() ? 0 : storedLength(text)));
        io.align();
        text.erase(text.find_last_not_of('\0') + 1);
    };
    io.custom(name, transfer, [&] { return text; });
}

} // namespace ps::dat
