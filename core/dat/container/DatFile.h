#pragma once

#include "core/base/Bytes.h"
#include "core/dat/Entry.h"
#include "core/dat/container/MappedFile.h"
#include "core/dat/container/Structures.h"

#include <functional>

namespace ps::dat {

/// One DAT file: chains of blocks, found through a B-tree. Any thread may use it.
class DatFile {
public:
    static constexpr int maxDirectoryDepth = 16;                         ///< Retail's deepest has 4 or 5 levels.
    static constexpr std::size_t maxRecordSize = std::size_t{256} << 20; ///< Packed or unpacked.

    using Visit = std::function<void(const Entry&)>;
    using OnDamage = std::function<void(const std::string&)>;

    /// Reads only the header and the directory's root. Throws an Error that says what the file is instead.
    explicit DatFile(const QString& path);

    FileKind kind() const { return m_kind; }
    const MappedFile& mapping() const { return m_mapping; }
    const FileHeader& header() const { return m_header; }

    /// A CRC of the header and the directory's root.
    std::uint32_t digest() const { return m_digest; }

    std::optional<Entry> find(DataId id) const;

    /// In order of id. A damaged part of the directory is an Error, or with `onDamage` is reported and passed over.
    void forEach(IdRange range, const Visit& visit, const OnDamage& onDamage = {}) const;

    /// Ranges that cover all ids in order and hold about as many records each, for sharing out work.
    std::vector<IdRange> slices() const;

    /// The record's bytes, unpacked. They are put in `room` if they fit, and otherwise in `overflow`.
    ByteView read(const Entry& entry, std::span<std::uint8_t> room, Bytes& overflow) const;

    /// Throws an Error that begins with this file and the record.
    [[noreturn]] void fail(const Entry& entry, std::string_view problem) const;

private:
    struct Walk;

    void readHeader();
    void readChain(std::uint32_t first, std::span<std::uint8_t> destination) const;
    void checkForLoop(std::uint32_t first, std::uint32_t last, std::size_t blocks) const;
    void readNode(std::uint32_t offset, int depth, DirectoryNode& node) const;
    void walk(const Walk& plan, std::uint32_t offset, int depth, std::int64_t above, std::int64_t below) const;
    Entry entryFrom(const DirectoryEntry& stored) const;
    std::string complaint(std::string_view subject, std::string_view problem) const;

    MappedFile m_mapping;
    FileHeader m_header;
    FileKind m_kind = FileKind::Portal;
    std::uint32_t m_digest = 0;
};

} // namespace ps::dat
