#include "core/dat/DatWriter.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/container/Structures.h"
#include "core/dat/records/Iteration.h"
#include "core/dat/records/Mappers.h"

#include <QDir>

#include <zlib.h>

namespace ps::dat {
namespace {

/// By FileKind.
constexpr std::array lastRetailIterations{2072, 497, 982, 994};

FileHeader retailHeader(FileKind kind) {
    FileHeader header{.blockSize = 1024,
                      .engineVersion = 110,
                      .majorVersion = {0x8286D046, 0xA3E49740, 0x46FFCF95, 0xC4739C69},
                      .minorVersion = 0x1A01};
    switch (kind) {
    case FileKind::Portal: break;
    case FileKind::Highres: header.subset = FileHeader::highresSubset; break;
    case FileKind::Cell:
        header.dataSet = DataSet::Cell;
        header.subset = 1;
        header.blockSize = 256;
        header.engineVersion = 22;
        break;
    case FileKind::Language:
        header.dataSet = DataSet::Language;
        header.subset = 1;
        break;
    }
    return header;
}

Bytes packRecord(ByteView bytes) {
    const auto size = static_cast<std::uint32_t>(bytes.size());
    uLongf packedSize = compressBound(size);
    Bytes packed(sizeof size + packedSize);
    std::memcpy(packed.data(), &size, sizeof size);
    if (compress(packed.data() + sizeof size, &packedSize, bytes.data(), size) != Z_OK) {
        throw Error("there is not enough memory to compress a record");
    }
    packed.resize(sizeof size + packedSize);
    return packed;
}

/// Lays out one file: the records in the order given, then the directory from its leaves up.
class FileComposer {
public:
    FileComposer(FileKind kind, const WriteOptions& options)
        : m_header(retailHeader(kind)), m_options(options), m_bytes(firstBlock) {}

    /// Ids must rise.
    void add(DataId id, ByteView record) {
        if (id == DidMapper::usualMasterId && m_header.dataSet == DataSet::Portal) {
            m_header.masterMap = id.value;
        }
        const bool pack = m_options.compress && !record.empty();
        const Bytes packed = pack ? packRecord(record) : Bytes();
        const ByteView stored = pack ? ByteView(packed) : record;
        m_entries.push_back({.flags = pack ? DirectoryEntry::compressedFlag : std::uint16_t{0},
                             .version = 2,
                             .id = id.value,
                             .offset = addChain(stored),
                             .size = static_cast<std::uint32_t>(stored.size()),
                             .date = 0,
                             .iteration = 1});
    }

    Bytes finish() && {
        std::size_t perBranch = 1;
        while (perBranch * fanOut <= m_entries.size()) {
            perBranch *= fanOut;
        }
        m_header.root = addSubtree(m_entries, perBranch);
        m_header.fileSize = static_cast<std::uint32_t>(m_bytes.size());
        constexpr std::uint32_t emptyTransactionLog = 0x004C5000;
        std::memcpy(m_bytes.data() + 0x100, &emptyTransactionLog, sizeof emptyTransactionLog);
        std::memcpy(m_bytes.data() + FileHeader::offset, &m_header, sizeof m_header);
        return std::move(m_bytes);
    }

private:
    static constexpr std::size_t firstBlock = 1024;
    static constexpr std::size_t fanOut = DirectoryNode::capacity + 1;

    std::uint32_t allocateBlock() {
        constexpr std::size_t group = 16;
        const std::size_t number = m_blocks++;
        const std::size_t place = m_options.scatterBlocks ? number / group * group + number * 7 % group : number;
        const std::size_t offset = firstBlock + place * m_header.blockSize;
        if (offset + m_header.blockSize > freeBlockBit) {
            throw Error("a DAT file cannot hold more than 2 GiB");
        }
        m_bytes.resize(std::max(m_bytes.size(), offset + m_header.blockSize));
        return static_cast<std::uint32_t>(offset);
    }

    std::uint32_t addChain(ByteView bytes) {
        const std::uint32_t first = allocateBlock();
        for (std::uint32_t block = first; block != 0;) {
            const std::size_t count = std::min<std::size_t>(bytes.size(), m_header.blockSize - blockLinkSize);
            std::copy_n(bytes.data(), count, m_bytes.data() + block + blockLinkSize);
            bytes = bytes.subspan(count);
            const std::uint32_t next = bytes.empty() ? 0 : allocateBlock();
            std::memcpy(m_bytes.data() + block, &next, sizeof next);
            block = next;
        }
        return first;
    }

    /// `perBranch` is one more than the entries that fit under each branch, so 1 in a leaf. Sharing the entries
    /// evenly keeps every node but the root about half full or more, as a writer that edits the file expects.
    std::uint32_t addSubtree(std::span<const DirectoryEntry> entries, std::size_t perBranch) {
        DirectoryNode node{};
        node.branches.fill(m_options.debugFill ? debugFillWord : 0);
        const std::size_t branches = (entries.size() + perBranch) / perBranch;
        node.count = static_cast<std::uint32_t>(branches - 1);
        for (std::size_t i = 0; i < branches; ++i) {
            const std::size_t share = (entries.size() + 1) / (branches - i) - 1;
            if (perBranch > 1) {
                node.branches[i] = addSubtree(entries.first(share), perBranch / fanOut);
            }
            if (i < node.count) {
                node.entries[i] = entries[share];
                entries = entries.subspan(share + 1);
            }
        }
        return addChain({reinterpret_cast<const std::uint8_t*>(&node), sizeof node});
    }

    FileHeader m_header;
    WriteOptions m_options;
    Bytes m_bytes;
    std::size_t m_blocks = 0;
    std::vector<DirectoryEntry> m_entries;
};

} // namespace

Bytes encodeDatFile(FileKind kind, const std::map<DataId, Bytes>& records, const WriteOptions& options) {
    FileComposer composer(kind, options);
    for (const auto& [id, bytes] : records) {
        composer.add(id, bytes);
    }
    return std::move(composer).finish();
}

void DataBuilder::addBytes(FileKind file, DataId id, Bytes bytes) {
    m_records[static_cast<std::size_t>(file)][id] = std::move(bytes);
}

void DataBuilder::remove(FileKind file, DataId id) {
    m_records[static_cast<std::size_t>(file)].erase(id);
}

void DataBuilder::write(const QString& folder, const WriteOptions& options) const {
    if (!QDir().mkpath(folder)) {
        throw Error("cannot make the folder {}", folder);
    }
    for (const FileKind kind : allFileKinds) {
        if (kind != FileKind::Portal && kind != FileKind::Cell && records(kind).empty()) {
            continue;
        }
        std::map<DataId, Bytes> all = records(kind);
        all.try_emplace(Iteration::usualId,
                        encodeLayout(Iteration::upTo(lastRetailIterations[static_cast<std::size_t>(kind)])));
        writeDatFile(QDir(folder).filePath(qstr(usualFileName(kind))), encodeDatFile(kind, all, options));
    }
}

} // namespace ps::dat
