#include "core/base/Ids.h"

#include "core/base/Error.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace ps {
namespace {

struct HexNumber {
    std::uint32_t value = 0;
    std::size_t digits = 0;
};

std::optional<HexNumber> parseHex(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (text.starts_with("0x") || text.starts_with("0X")) {
        text.remove_prefix(2);
    }
    HexNumber number{.digits = text.size()};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(end - text.size(), end, number.value, 16);
    if (error != std::errc() || stop != end || number.digits > 8) {
        return std::nullopt;
    }
    return number;
}

LandblockId insideWorld(LandblockId block) {
    if (block.x() >= LandblockId::perSide || block.y() >= LandblockId::perSide) {
        throw Error("landblock {} is outside the world, which runs from 0x0000 to 0xFEFE", block);
    }
    return block;
}

} // namespace

std::optional<LandblockId> LandblockId::neighbour(int east, int north) const {
    const int column = m_x + east;
    const int row = m_y + north;
    if (column < 0 || row < 0 || column >= perSide || row >= perSide) {
        return std::nullopt;
    }
    return LandblockId(static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(row));
}

int LandblockId::distanceTo(LandblockId other) const {
    return std::max(std::abs(x() - other.x()), std::abs(y() - other.y()));
}

std::string hex32(std::uint32_t value) {
    return fmt::format("0x{:08X}", value);
}

std::string toString(CellId id) {
    return hex32(id.value);
}

std::string toString(LandblockId id) {
    return toString(id.terrainRecord());
}

DataId parseDataId(std::string_view text) {
    const auto number = parseHex(text);
    if (!number) {
        throw Error("'{}' is not a record id: expected up to eight hex digits, like 0x02000001", plainText(text));
    }
    return DataId(number->value);
}

LandblockId parseLandblockId(std::string_view text) {
    const auto number = parseHex(text);
    if (!number) {
        throw Error("'{}' is not a landblock: expected hex digits, like 0x8C04 or 0x8C0401AD", plainText(text));
    }
    return insideWorld(number->digits <= 4 ? LandblockId::fromKey(static_cast<std::uint16_t>(number->value))
                                           : CellId(number->value).landblock());
}

CellId parseCellId(std::string_view text) {
    const auto number = parseHex(text);
    if (!number || number->digits <= 4) {
        throw Error("'{}' is not a cell: expected eight hex digits, like 0x8C0401AD", plainText(text));
    }
    const CellId cell(number->value);
    insideWorld(cell.landblock());
    if (!cell.isIndoor() && !cell.isOutdoor()) {
        throw Error("{} is not a cell: land cells end in 0001 to 0040, and indoor cells in 0100 to FFFD", cell);
    }
    return cell;
}

} // namespace ps
