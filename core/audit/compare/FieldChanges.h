#pragma once

#include "core/base/Bytes.h"
#include "core/base/Field.h"

#include <optional>

namespace ps::audit {

/// A value that differs between two versions of a record, or an entry that only one of them has.
struct FieldChange {
    std::string path; ///< "portals[2].otherCell". The index is the new one, unless the entry is gone.
    std::optional<std::string> before;
    std::optional<std::string> after;

    /// "1 → 2", "added 3" or "removed 3".
    std::string text() const;

    bool operator==(const FieldChange&) const = default;
};

/// A record's fields, and the bytes that they were read from.
struct DescribedRecord {
    const Field& fields;
    ByteView bytes;
};

/// Lists are lined up, so that an entry more or less is one change. A list with over a hundred is one change too.
std::vector<FieldChange> compareFields(const DescribedRecord& before, const DescribedRecord& after);

/// For bytes that have no fields: their lengths, and where they differ.
FieldChange compareBytes(std::string path, ByteView before, ByteView after);

} // namespace ps::audit
