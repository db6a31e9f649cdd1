#pragma once

#include "core/dat/Entry.h"
#include "core/dat/uses/RecordRef.h"

#include <memory>
#include <vector>

namespace ps {
struct Field;
}

namespace ps::dat {

class GameData;

/// What one record refers to, in no order and perhaps more than once.
struct References {
    /// It is made of these, and so of all that they are made of. None is in the cell file.
    std::vector<DataId> used;

    /// It depends on their ids and not on what they hold: a garment's wearer, or the cell of a starting place.
    std::vector<RecordRef> named;

    bool whole = true; ///< False if the layout of some of its bytes is not known.
};

/// Adds every id among the fields of a record, but for its own.
void addReferences(References& found, const Field& record);

/// For one thread. The types that are many or large are read directly, and all others through their fields, so that a
/// new type needs nothing here.
class ReferenceReader {
public:
    explicit ReferenceReader(const GameData& data);
    ~ReferenceReader();

    /// They hold until the next read. Throws an Error if the record is damaged. The cells that a cell or a building
    /// lists are left out, for they outnumber all else: see recordsNamingCell().
    const References& read(const Entry& entry);

private:
    struct Records;

    const GameData& m_data;
    std::unique_ptr<Records> m_records; ///< Decoded into over and over, so that it soon stops allocating.
    References m_found;
};

/// The records of the cell's landblock that lead to it, list it as visible or count it, in order of id. Passes over
/// what is damaged.
std::vector<RecordRef> recordsNamingCell(const GameData& data, CellId cell);

} // namespace ps::dat
