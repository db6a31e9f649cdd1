#include "core/dat/container/RecordReplacer.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/container/DatFile.h"

#include <QFileInfo>

#include <algorithm>
#include <cstring>

namespace ps::dat {
namespace {

class RecordReplacer {
public:
    using Records = std::map<DataId, Bytes>;

    RecordReplacer(const DatFile& original, QFileDevice& copy)
        : m_original(original),
          m_copy(copy),
          m_header(original.header()),
          m_end((original.mapping().size() + m_header.blockSize - 1) / m_header.blockSize * m_header.blockSize) {}

    void replace(const Records& records) {
        replaceUnder(m_header.root, records.begin(), records.end());
        m_header.fileSize = static_cast<std::uint32_t>(m_end);
        write(FileHeader::offset, &m_header, sizeof m_header);
    }

private:
    std::size_t roomInBlock() const { return m_header.blockSize - blockLinkSize; }

    /// The records must all be in that part of the directory.
    void replaceUnder(std::uint32_t offset, Records::const_iterator next, Records::const_iterator last) {
        DirectoryNode node{};
        auto* const bytes = reinterpret_cast<std::uint8_t*>(&node);
        forEachPieceOfNode(offset,
                           [&](std::size_t at, std::size_t from, std::size_t size) { read(at, bytes + from, size); });
        for (std::size_t i = 0; next != last; ++i) {
            const bool lastBranch = i >= node.count;
            const auto beyond = std::find_if(
                next, last, [&](const auto& each) { return !lastBranch && each.first.value >= node.entries.at(i).id; });
            if (beyond != next) {
                replaceUnder(node.branches.at(i), next, beyond);
            }
            next = beyond;
            if (next != last && next->first.value == node.entries.at(i).id) {
                DirectoryEntry& entry = node.entries[i];
                entry.flags = static_cast<std::uint16_t>(entry.flags & ~DirectoryEntry::compressedFlag);
                entry.size = static_cast<std::uint32_t>(next->second.size());
                entry.offset = appendChain(next->second);
                ++next;
            }
        }
        forEachPieceOfNode(offset,
                           [&](std::size_t at, std::size_t from, std::size_t size) { write(at, bytes + from, size); });
    }

    /// `visit` gets the piece's offset in the file, its offset in the node, and its size.
    template <class Visit>
    void forEachPieceOfNode(std::uint32_t block, const Visit& visit) const {
        for (std::size_t from = 0; from < sizeof(DirectoryNode); from += roomInBlock()) {
            visit(std::size_t{block} + blockLinkSize, from, std::min(roomInBlock(), sizeof(DirectoryNode) - from));
            read(block, &block, blockLinkSize);
        }
    }

    std::uint32_t appendChain(ByteView bytes) {
        const std::size_t blocks = std::max<std::size_t>((bytes.size() + roomInBlock() - 1) / roomInBlock(), 1);
        Bytes chain(blocks * m_header.blockSize);
        if (m_end + chain.size() > freeBlockBit) {
            throw Error("a DAT file cannot hold more than 2 GiB");
        }
        for (std::size_t at = 0; at < chain.size(); at += m_header.blockSize) {
            const std::size_t after = at + m_header.blockSize;
            const auto link = static_cast<std::uint32_t>(after < chain.size() ? m_end + after : 0);
            const std::size_t count = std::min(bytes.size(), roomInBlock());
            std::memcpy(chain.data() + at, &link, sizeof link);
            std::copy_n(bytes.data(), count, chain.data() + at + blockLinkSize);
            bytes = bytes.subspan(count);
        }
        write(m_end, chain.data(), chain.size());
        const auto first = static_cast<std::uint32_t>(m_end);
        m_end += chain.size();
        return first;
    }

    void read(std::size_t offset, void* destination, std::size_t count) const {
        if (!m_original.mapping().copy(offset, destination, count)) {
            throw Error("cannot read {} at offset {:#x}", m_original.mapping().path(), offset);
        }
    }

    void write(std::size_t offset, const void* bytes, std::size_t count) {
        const auto size = static_cast<qint64>(count);
        if (!m_copy.seek(static_cast<qint64>(offset)) || m_copy.write(static_cast<const char*>(bytes), size) != size) {
            throw Error("cannot write {}: {}", QFileInfo(m_copy.fileName()).fileName(), m_copy.errorString());
        }
    }

    const DatFile& m_original;
    QFileDevice& m_copy;
    FileHeader m_header;
    std::size_t m_end;
};

} // namespace

void replaceRecords(const DatFile& original, QFileDevice& copy, const std::map<DataId, Bytes>& records) {
    if (records.empty()) {
        return;
    }
    // New blocks would lie where the directory expects the lost ones.
    if (original.header().fileSize > original.mapping().size()) {
        throw Error("{} is incomplete, so no record can be added to it. Get a whole copy", original.mapping().path());
    }
    for (const auto& [id, bytes] : records) {
        if (!original.find(id)) {
            throw Error("{} has no record {} to replace", original.mapping().path(), id);
        }
    }
    RecordReplacer(original, copy).replace(records);
}

} // namespace ps::dat
