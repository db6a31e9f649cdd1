#pragma once

#include "core/base/Field.h"

namespace ps::panels {

/// A list among a record's fields, as rows and columns. The members of nested groups are columns too.
struct FieldTable {
    std::vector<std::string> columns; ///< Every one that some row has.

    /// A cell is null where its row lacks that column. They point into the record's fields.
    std::vector<std::vector<const Field*>> rows;
};

struct FieldList {
    std::string path;
    const Field* list = nullptr;
};

/// Those that have items. A list inside the items of another, such as a spell's components, is one cell of that one's
/// table.
std::vector<FieldList> listsIn(const Field& record);

FieldTable tableOf(const Field& list);

/// On one line, with what lists and groups hold, as far as that is of use in a table.
std::string cellText(const Field& field);

} // namespace ps::panels
