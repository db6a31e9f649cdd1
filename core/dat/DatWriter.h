#pragma once

#include "core/base/Archive.h"
#include "core/dat/RecordType.h"

#include <QString>

#include <map>

namespace ps::dat {

/// Forms that other writers produce and that a reader must accept.
struct WriteOptions {
    bool compress = false;      ///< The retail client cannot read the result.
    bool scatterBlocks = false; ///< Chains jump about the file.
    bool debugFill = false;     ///< Unused branches hold 0xCDCDCDCD, as DatReaderWriter leaves them.
};

/// The bytes of one whole DAT file.
Bytes encodeDatFile(FileKind kind, const std::map<DataId, Bytes>& records, const WriteOptions& options = {});

/// Collects records and writes them as a folder of DAT files. The same records always give the same bytes.
class DataBuilder {
public:
    /// Under its `id`, in the file where its type belongs. It replaces an earlier record of that id.
    template <class T>
    DataId add(T record, FileKind file = homeOf(T::type)) {
        const DataId id = record.id;
        addBytes(file, id, encodeLayout(std::move(record)));
        return id;
    }

    void addBytes(FileKind file, DataId id, Bytes bytes);
    void remove(FileKind file, DataId id);
    const std::map<DataId, Bytes>& records(FileKind file) const { return m_records[static_cast<std::size_t>(file)]; }

    /// Makes the folder if need be and writes the portal and cell files, and the others if they have records.
    /// A file without an Iteration record gets that of the last retail patch. Existing files are replaced.
    void write(const QString& folder, const WriteOptions& options = {}) const;

private:
    std::array<std::map<DataId, Bytes>, allFileKinds.size()> m_records;
};

} // namespace ps::dat
