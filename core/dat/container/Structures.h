#pragma once

#include <array>
#include <cstdint>

// The container's own structures, as they lie in the file.

namespace ps::dat {

/// Every block begins with the offset of the next in its chain, or zero.
constexpr std::uint32_t blockLinkSize = 4;

/// Set in the link of a block that is not in use.
constexpr std::uint32_t freeBlockBit = 0x80000000;

/// What some writers leave in a branch that is not in use.
constexpr std::uint32_t debugFillWord = 0xCDCDCDCD;

enum class DataSet : std::uint32_t { Portal = 1, Cell = 2, Language = 3 };

struct FileHeader {
    static constexpr std::uint32_t offset = 0x140;
    static constexpr std::uint32_t offsetBefore2005 = 0x12C;
    static constexpr std::uint32_t usualMagic = 0x5442;
    static constexpr std::uint32_t highresSubset = 0x69466948; // "HiFi"

    std::uint32_t magic = usualMagic;
    std::uint32_t blockSize = 0;
    std::uint32_t fileSize = 0;
    DataSet dataSet = DataSet::Portal;
    std::uint32_t subset = 0;
    std::uint32_t firstFreeBlock = 0;
    std::uint32_t lastFreeBlock = 0;
    std::uint32_t freeBlockCount = 0;
    std::uint32_t root = 0;
    std::array<std::uint32_t, 3> recentUse{};
    std::uint32_t masterMap = 0;
    std::uint32_t engineVersion = 0;
    std::uint32_t gameVersion = 0;
    std::array<std::uint32_t, 4> majorVersion{};
    std::uint32_t minorVersion = 0;
};

struct DirectoryEntry {
    static constexpr std::uint16_t compressedFlag = 1;

    std::uint16_t flags;
    std::uint16_t version;
    std::uint32_t id;
    std::uint32_t offset;
    std::uint32_t size;
    std::uint32_t date;
    std::uint32_t iteration;
};

/// A node of the B-tree. The ids under branches[i] lie between those of entries[i - 1] and entries[i].
struct DirectoryNode {
    static constexpr std::size_t capacity = 61;

    std::array<std::uint32_t, capacity + 1> branches;
    std::uint32_t count;
    std::array<DirectoryEntry, capacity> entries;

    bool isLeaf() const { return branches[0] == 0 || branches[0] == debugFillWord; }
};

static_assert(sizeof(FileHeader) == 80 && sizeof(DirectoryNode) == 1716);

} // namespace ps::dat
