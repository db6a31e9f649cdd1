#pragma once

#include "core/dat/RecordType.h"

namespace ps::dat {

/// A record as its file's directory lists it.
struct Entry {
    FileKind file = FileKind::Portal;
    bool compressed = false;
    DataId id;
    std::uint32_t offset = 0; ///< Of its first block.
    std::uint32_t size = 0;   ///< As stored, so packed if `compressed`.
    std::uint32_t iteration = 0;

    RecordType type() const { return typeOf(id, file); }
    std::string_view typeName() const { return dat::typeName(id, file); }
};

/// Both ends included.
struct IdRange {
    DataId first{0};
    DataId last{0xFFFFFFFF};

    /// A landblock's records in the cell file.
    static constexpr IdRange of(LandblockId block) { return {CellId(block, 0).record(), block.terrainRecord()}; }
};

} // namespace ps::dat
