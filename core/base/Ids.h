#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ps {

/// A 32-bit id that mixes with no other kind. Zero means none.
template <class Tag>
struct Id {
    std::uint32_t value = 0;

    constexpr Id() = default;
    constexpr explicit Id(std::uint32_t id) : value(id) {}
    constexpr explicit operator bool() const { return value != 0; }
    constexpr auto operator<=>(const Id&) const = default;
};

/// A record in a DAT file.
using DataId = Id<struct DataIdTag>;

/// An object that a server created; the protocol's guid.
using ObjectId = Id<struct ObjectIdTag>;

/// One 192 m square of the world, and the interiors filed under it. Written 0xXXYYFFFF.
class LandblockId {
public:
    static constexpr int perSide = 255;

    constexpr LandblockId() = default;
    constexpr LandblockId(std::uint8_t x, std::uint8_t y) : m_x(x), m_y(y) {}

    /// From 0xXXYY.
    static constexpr LandblockId fromKey(std::uint16_t key) {
        return {static_cast<std::uint8_t>(key >> 8), static_cast<std::uint8_t>(key)};
    }

    constexpr int x() const { return m_x; }
    constexpr int y() const { return m_y; }
    constexpr std::uint16_t key() const { return static_cast<std::uint16_t>(m_x << 8 | m_y); }
    constexpr DataId terrainRecord() const { return DataId(std::uint32_t{key()} << 16 | 0xFFFFU); }
    constexpr DataId infoRecord() const { return DataId(std::uint32_t{key()} << 16 | 0xFFFEU); }

    /// The block so many east and north of this one; nothing beyond the world's edge.
    std::optional<LandblockId> neighbour(int east, int north) const;

    /// In blocks along the longer axis, so that a radius makes a square.
    int distanceTo(LandblockId other) const;

    constexpr auto operator<=>(const LandblockId&) const = default;

private:
    std::uint8_t m_x = 0;
    std::uint8_t m_y = 0;
};

/// A land cell or an EnvCell, as 0xXXYYCCCC. Zero means not yet placed.
struct CellId {
    static constexpr int landCellsPerSide = 8;
    static constexpr std::uint16_t firstIndoor = 0x0100;
    static constexpr std::uint16_t lastIndoor = 0xFFFD;

    std::uint32_t value = 0;

    constexpr CellId() = default;
    constexpr explicit CellId(std::uint32_t id) : value(id) {}
    constexpr CellId(LandblockId block, std::uint16_t number) : value(std::uint32_t{block.key()} << 16 | number) {}

    /// The land cell in that column and row, each 0 to 7.
    static constexpr CellId land(LandblockId block, int east, int north) {
        return {block, static_cast<std::uint16_t>(east * landCellsPerSide + north + 1)};
    }

    constexpr LandblockId landblock() const { return LandblockId::fromKey(static_cast<std::uint16_t>(value >> 16)); }
    constexpr std::uint16_t number() const { return static_cast<std::uint16_t>(value); }
    constexpr bool isIndoor() const { return number() >= firstIndoor && number() <= lastIndoor; }
    constexpr bool isOutdoor() const { return number() >= 1 && number() <= landCellsPerSide * landCellsPerSide; }
    constexpr DataId record() const { return DataId(value); }

    constexpr explicit operator bool() const { return value != 0; }
    constexpr auto operator<=>(const CellId&) const = default;
};

/// "0x8C0401AD".
std::string hex32(std::uint32_t value);

template <class Tag>
std::string toString(Id<Tag> id) {
    return hex32(id.value);
}
std::string toString(CellId id);
std::string toString(LandblockId id);

/// Up to eight hex digits, with or without 0x. Throws Error otherwise.
DataId parseDataId(std::string_view text);

/// Takes `8c04`, `0x8C04` or any of its cells. Throws Error otherwise.
LandblockId parseLandblockId(std::string_view text);

/// Takes a land cell or an EnvCell. Throws Error otherwise.
CellId parseCellId(std::string_view text);

} // namespace ps

template <class Tag>
struct std::hash<ps::Id<Tag>> {
    std::size_t operator()(ps::Id<Tag> id) const noexcept { return id.value; }
};

template <>
struct std::hash<ps::CellId> {
    std::size_t operator()(ps::CellId id) const noexcept { return id.value; }
};

template <>
struct std::hash<ps::LandblockId> {
    std::size_t operator()(ps::LandblockId id) const noexcept { return id.key(); }
};
