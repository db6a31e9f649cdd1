#pragma once

#include "core/base/Bytes.h"
#include "core/dat/Entry.h"

#include <QString>

#include <functional>
#include <memory>

namespace ps {
class Archive;
struct Field;
} // namespace ps

namespace ps::dat {

class DatFile;
class Overlay;

/// Enough to tell one file from another without reading it all.
struct FileIdentity {
    std::uint64_t size = 0; ///< Zero if the file is absent.
    std::int32_t iteration = 0;
    std::uint32_t digest = 0; ///< Of the header and the top of the directory.

    bool operator==(const FileIdentity&) const = default;
};

/// By FileKind. It does not depend on where the files are or when they were copied.
struct DataIdentity {
    std::array<FileIdentity, allFileKinds.size()> files;

    bool operator==(const DataIdentity&) const = default;
};

/// "portal 2072 (1.8 MiB, 0x1A2B3C4D), cell 982 (…)".
std::string toString(const DataIdentity& identity);
void layout(Archive& io, DataIdentity& identity);

/// A folder of DAT files. It never writes to them, and any thread may use it.
///
/// Whatever reads a file throws an Error, naming file, record and offset, when it meets damage.
class GameData {
public:
    /// Takes the folder, a file in it, or a folder just above it. The portal and cell files must be there.
    explicit GameData(const QString& path);

    /// The files of `own`, with a server's patches laid over them.
    GameData(const GameData& own, std::shared_ptr<const Overlay> overlay);
    GameData(const GameData&) = delete;
    GameData& operator=(const GameData&) = delete;
    ~GameData();

    /// The folder that opening `path` would use, if there is one.
    static std::optional<QString> findFolder(const QString& path);

    const QString& folder() const { return m_folder; }
    bool has(FileKind file) const;

    /// Empty if the file is absent.
    QString path(FileKind file) const;

    /// Files that are incomplete, and optional ones that could not be opened.
    const std::vector<std::string>& warnings() const { return m_warnings; }

    /// Zero if the file or its iteration record is absent.
    std::int32_t iteration(FileKind file) const;
    DataIdentity identity() const;

    /// Whether a file has been rewritten, replaced or removed since it was opened.
    bool changedOnDisk() const;

    /// A record from the cell file, or from the portal file and failing that highres, as its type says.
    /// Throws if it is absent.
    template <class T>
    T read(DataId id) const {
        T record;
        if (!readInto(id, record)) {
            failMissing(T::type, id);
        }
        return record;
    }

    /// Nothing if the record is absent or empty, or if the id is not one of a T.
    template <class T>
    std::optional<T> find(DataId id) const {
        std::optional<T> record(std::in_place);
        if (!readInto(id, *record)) {
            record.reset();
        }
        return record;
    }

    /// As find(), but reuses the storage of a record that was read before.
    template <class T>
    bool readInto(DataId id, T& record) const {
        const std::optional<Entry> found = locate(T::type, id);
        if (found) {
            readInto(*found, record);
        }
        return found.has_value();
    }

    /// Skips the search, for an entry from entries() or forEach().
    template <class T>
    void readInto(const Entry& entry, T& record) const {
        decode(entry, [&record](Archive& io) { layout(io, record); });
        record.id = entry.id;
    }

    template <class T>
    bool contains(DataId id) const {
        return locate(T::type, id).has_value();
    }

    /// Where read() would find the record.
    std::optional<Entry> locate(RecordType type, DataId id) const;

    /// The first file in the order of allFileKinds that lists the id.
    std::optional<Entry> locate(DataId id) const;

    /// Also gives empty records.
    std::optional<Entry> entry(FileKind file, DataId id) const;

    /// Unpacked, if it is compressed.
    Bytes bytes(const Entry& entry) const;

    /// The record's fields. One of a type that is not decoded has only its length.
    Field describe(const Entry& entry) const;

    /// In order of id. An absent file has none.
    std::vector<Entry> entries(FileKind file, IdRange range = {}) const;
    void forEach(FileKind file, IdRange range, const std::function<void(const Entry&)>& visit) const;

    /// Those that have a record of that type, LandBlock or LandBlockInfo, in order. Walks the cell file's directory.
    std::vector<LandblockId> landblocksWith(RecordType type) const;

    /// The user's own, without any overlay. Null if it is absent.
    const DatFile* file(FileKind kind) const { return m_files[static_cast<std::size_t>(kind)].get(); }

    /// Null if these are the user's files alone.
    const std::shared_ptr<const Overlay>& overlay() const { return m_overlay; }

private:
    const DatFile& fileOf(const Entry& entry) const;
    void decode(const Entry& entry, const std::function<void(Archive&)>& transfer) const;
    [[noreturn]] void failMissing(RecordType type, DataId id) const;

    QString m_folder;
    std::array<std::shared_ptr<const DatFile>, allFileKinds.size()> m_files;
    std::shared_ptr<const Overlay> m_overlay;
    std::vector<std::string> m_warnings;
};

} // namespace ps::dat
