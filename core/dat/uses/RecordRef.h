#pragma once

#include "core/dat/RecordType.h"

namespace ps::dat {

/// A record, which need not exist. The cell file numbers its records on its own; the other three share their ids.
struct RecordRef {
    FileKind file = FileKind::Portal;
    DataId id;

    bool inCellFile() const { return file == FileKind::Cell; }
    RecordType type() const { return typeOf(id, file); }
    std::string_view typeName() const { return dat::typeName(id, file); }

    /// Only in the cell file.
    LandblockId landblock() const { return CellId(id.value).landblock(); }

    /// The same for a record in the portal file and its copy in highres. Those of the cell file sort last.
    std::uint64_t key() const { return std::uint64_t{inCellFile() ? 1U : 0U} << 32 | id.value; }

    bool operator==(const RecordRef& other) const { return key() == other.key(); }
};

/// "Surface 0x08000123".
inline std::string toString(const RecordRef& record) {
    return std::string(record.typeName()) + ' ' + toString(record.id);
}

} // namespace ps::dat
