#include "core/dat/container/DatFile.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/container/Packing.h"

#include <QFileInfo>

#include <algorithm>
#include <cstring>

namespace ps::dat {
namespace {

constexpr std::uint32_t headerEnd = FileHeader::offset + sizeof(FileHeader);
constexpr std::int64_t beyondAllIds = std::int64_t{1} << 32;

template <class T>
std::span<std::uint8_t> bytesWithin(T& value) {
    return {reinterpret_cast<std::uint8_t*>(&value), sizeof value};
}

/// Whether the node's ids rise, and stay between its parent's.
bool isOrdered(const DirectoryNode& node, std::int64_t above, std::int64_t below) {
    for (const DirectoryEntry& entry : std::span(node.entries).first(node.count)) {
        if (entry.id <= above) {
            return false;
        }
        above = entry.id;
    }
    return above < below;
}

/// How far a chain of blocks was followed.
struct ChainWalk {
    enum class Fault { None, EndsEarly, FreeBlock, BeyondFile };

    std::span<std::uint8_t> unfilled;
    std::uint32_t next = 0;
    std::uint32_t block = 0;
    std::size_t blocks = 0;
    Fault fault = Fault::None;

    /// Under the mapping's guard.
    void fillFrom(ByteView file, std::size_t blockSize) {
        for (; !unfilled.empty() && fault == Fault::None; ++blocks) {
            fault = takeBlock(file, std::min(unfilled.size(), blockSize - blockLinkSize));
        }
        // The page where a file was cut reads on as zeros. Only a page beyond it gives the cut away.
        [[maybe_unused]] const std::uint8_t last = *static_cast<const volatile std::uint8_t*>(&file.back());
    }

    Fault takeBlock(ByteView file, std::size_t count) {
        if (next < headerEnd) {
            return Fault::EndsEarly;
        }
        block = next;
        if (std::size_t{block} + blockLinkSize + count > file.size()) {
            return Fault::BeyondFile;
        }
        std::memcpy(&next, &file[block], blockLinkSize);
        if ((next & freeBlockBit) != 0) {
            return Fault::FreeBlock;
        }
        std::memcpy(unfilled.data(), &file[std::size_t{block} + blockLinkSize], count);
        unfilled = unfilled.subspan(count);
        return Fault::None;
    }
};

std::size_t firstNotBelow(const DirectoryNode& node, DataId id) {
    const auto entries = std::span(node.entries).first(node.count);
    return std::ranges::lower_bound(entries, id.value, {}, &DirectoryEntry::id) - entries.begin();
}

} // namespace

struct DatFile::Walk {
    IdRange range;
    const Visit& visit;
    const OnDamage& onDamage;
    int levels = maxDirectoryDepth + 1; ///< How far down to go.
};

DatFile::DatFile(const QString& path) : m_mapping(path) {
    readHeader();
    DirectoryNode root;
    readNode(m_header.root, 1, root);
    const ByteView used = bytesWithin(root.entries).first(root.count * sizeof(DirectoryEntry));
    m_digest = crc32Of(bytesWithin(m_header)) ^ crc32Of(used);
}

void DatFile::readHeader() {
    const QString& path = m_mapping.path();
    std::uint32_t oldMagic = 0;
    if (!m_mapping.copy(FileHeader::offset, &m_header, sizeof m_header) ||
        !m_mapping.copy(FileHeader::offsetBefore2005, &oldMagic, sizeof oldMagic)) {
        throw Error("{} is not a DAT file: it has only {}", path, byteSize(m_mapping.size()));
    }
    if (m_header.magic != FileHeader::usualMagic) {
        if (oldMagic == FileHeader::usualMagic) {
            throw Error("{} is in the format used before Throne of Destiny (2005). Use the files of a later client",
                        path);
        }
        throw Error("{} is not a DAT file: it lacks the header at offset {:#x}", path, FileHeader::offset);
    }
    if (m_header.blockSize < 64 || m_header.blockSize > 0x100000) {
        throw Error("{} is damaged: its header gives a block size of {}", path, m_header.blockSize);
    }
    switch (m_header.dataSet) {
    case DataSet::Portal:
        m_kind = m_header.subset == FileHeader::highresSubset ? FileKind::Highres : FileKind::Portal;
        return;
    case DataSet::Cell: m_kind = FileKind::Cell; return;
    case DataSet::Language: m_kind = FileKind::Language; return;
    }
    throw Error("{} is not a portal, cell or language file: its header gives the kind {}", path,
                static_cast<std::uint32_t>(m_header.dataSet));
}

std::optional<Entry> DatFile::find(DataId id) const {
    DirectoryNode node;
    std::uint32_t offset = m_header.root;
    for (int depth = 1;; ++depth) {
        readNode(offset, depth, node);
        const std::size_t index = firstNotBelow(node, id);
        if (index < node.count && node.entries[index].id == id.value) {
            return entryFrom(node.entries[index]);
        }
        if (node.isLeaf()) {
            return std::nullopt;
        }
        offset = node.branches[index];
    }
}

void DatFile::forEach(IdRange range, const Visit& visit, const OnDamage& onDamage) const {
    walk({range, visit, onDamage}, m_header.root, 1, -1, beyondAllIds);
}

std::vector<IdRange> DatFile::slices() const {
    std::vector<IdRange> ranges(1);
    const Visit cutBefore = [&ranges](const Entry& entry) {
        if (entry.id > ranges.back().first) {
            ranges.back().last = DataId(entry.id.value - 1);
            ranges.push_back({.first = entry.id});
        }
    };
    const OnDamage leaveUncut = [](const std::string&) {}; // whoever walks that range will meet it again
    walk({IdRange(), cutBefore, leaveUncut, 2}, m_header.root, 1, -1, beyondAllIds);
    return ranges;
}

void DatFile::walk(const Walk& plan, std::uint32_t offset, int depth, std::int64_t above, std::int64_t below) const {
    DirectoryNode node;
    try {
        readNode(offset, depth, node);
        // This also stops a tree that loops, or shares a node, from being walked twice.
        if (!isOrdered(node, above, below)) {
            throw Error("{}", complaint(fmt::format("directory node at {:#x}", offset),
                                        "its ids are out of order, or the directory loops"));
        }
    } catch (const Error& error) {
        if (!plan.onDamage) {
            throw;
        }
        plan.onDamage(error.what());
        return;
    }
    const bool descend = !node.isLeaf() && depth < plan.levels;
    for (std::size_t i = firstNotBelow(node, plan.range.first);; ++i) {
        const std::int64_t next = i < node.count ? node.entries[i].id : below;
        if (descend && next > plan.range.first.value) {
            walk(plan, node.branches[i], depth + 1, i > 0 ? node.entries[i - 1].id : above, next);
        }
        if (i == node.count || next > plan.range.last.value) {
            return;
        }
        plan.visit(entryFrom(node.entries[i]));
    }
}

void DatFile::readNode(std::uint32_t offset, int depth, DirectoryNode& node) const {
    try {
        if (depth > maxDirectoryDepth) {
            throw Error("the directory loops, or is more than {} levels deep", maxDirectoryDepth);
        }
        readChain(offset, bytesWithin(node));
        if (node.count > DirectoryNode::capacity) {
            throw Error("it claims {} entries, and a node holds {}", node.count, DirectoryNode::capacity);
        }
    } catch (const Error& error) {
        throw Error("{}", complaint(fmt::format("directory node at {:#x}", offset), error.what()));
    }
}

Entry DatFile::entryFrom(const DirectoryEntry& stored) const {
    return {.file = m_kind,
            .compressed = (stored.flags & DirectoryEntry::compressedFlag) != 0,
            .id = DataId(stored.id),
            .offset = stored.offset,
            .size = stored.size,
            .iteration = stored.iteration};
}

ByteView DatFile::read(const Entry& entry, std::span<std::uint8_t> room, Bytes& overflow) const {
    if (entry.size == 0) {
        return {};
    }
    try {
        if (const std::size_t limit = std::min(maxRecordSize, m_mapping.size()); entry.size > limit) {
            throw Error("it claims a size of {}; the limit is {}", byteSize(entry.size), byteSize(limit));
        }
        if (entry.size > room.size()) {
            overflow.resize(entry.size);
            room = overflow;
        }
        readChain(entry.offset, room.first(entry.size));
        if (!entry.compressed) {
            return room.first(entry.size);
        }
        overflow = unpackRecord(room.first(entry.size), maxRecordSize);
        return overflow;
    } catch (const Error& error) {
        fail(entry, error.what());
    }
}

void DatFile::readChain(std::uint32_t first, std::span<std::uint8_t> destination) const {
    ChainWalk chain{.unfilled = destination, .next = first};
    if (!m_mapping.guarded([&](ByteView file) { chain.fillFrom(file, m_header.blockSize); })) {
        throw Error("offset {:#x} can no longer be read", first);
    }
    switch (chain.fault) {
    case ChainWalk::Fault::EndsEarly:
        throw Error("its chain of blocks ends {} early, at offset {:#x}", counted(std::ssize(chain.unfilled), "byte"),
                    chain.block);
    case ChainWalk::Fault::FreeBlock: throw Error("the block at offset {:#x} is marked as free", chain.block);
    case ChainWalk::Fault::BeyondFile:
        throw Error("offset {:#x} is beyond the end of the file{}", chain.block,
                    m_header.fileSize > m_mapping.size() ? ", which is incomplete" : "");
    case ChainWalk::Fault::None: break;
    }
    if (chain.next != 0) {
        checkForLoop(first, chain.block, chain.blocks);
    }
}

/// Once a chain has looped, every block is one that it has been to before, the last included.
void DatFile::checkForLoop(std::uint32_t first, std::uint32_t last, std::size_t blocks) const {
    for (std::uint32_t block = first; blocks > 1; --blocks) {
        if (block == last) {
            throw Error("its chain of blocks loops at offset {:#x}", block);
        }
        if (!m_mapping.copy(block, &block, blockLinkSize)) {
            throw Error("offset {:#x} can no longer be read", block);
        }
    }
}

void DatFile::fail(const Entry& entry, std::string_view problem) const {
    throw Error("{}", complaint(fmt::format("{} {}", entry.typeName(), entry.id), problem));
}

std::string DatFile::complaint(std::string_view subject, std::string_view problem) const {
    return fmt::format("{}, {}: {}{}", QFileInfo(m_mapping.path()).fileName(), subject, problem,
                       m_mapping.changedOnDisk() ? ". The file has changed since it was opened: open it again" : "");
}

} // namespace ps::dat
