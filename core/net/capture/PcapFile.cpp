#include "core/net/capture/PcapFile.h"

#include "core/base/Format.h"
#include "core/net/capture/ByteOrder.h"

#include <limits>

namespace ps::net {
namespace {

using EachFrame = std::function<void(const PcapFrame&)>;

constexpr std::uint32_t nanosecondPcapMagic = 0xA1B23C4D;
constexpr std::uint32_t patchedPcapMagic = 0xA1B2CD34; ///< Of old Linux tools and some routers: longer frame headers.
constexpr std::uint32_t sectionBlock = 0x0A0D0D0A;
constexpr std::uint64_t microsecondsPerSecond = 1'000'000;

/// A file, or a section of one, has the byte order of the machine that wrote it.
struct FileOrder {
    bool bigEndian = false;

    template <class T = std::uint32_t>
    T at(ByteView bytes, std::size_t offset) const {
        return bigEndian ? bigEndianAt<T>(bytes, offset) : littleEndianAt<T>(bytes, offset);
    }
};

bool isPcapMagic(std::uint32_t word) {
    return word == pcapMagic || word == nanosecondPcapMagic || word == patchedPcapMagic;
}

PcapTotals readPcap(ByteView file, const EachFrame& each) {
    constexpr std::size_t fileHeaderSize = 24;
    constexpr std::size_t longestFrame = 1U << 20;
    if (file.size() < fileHeaderSize) {
        return {0, "it ends within its header"};
    }
    const FileOrder order{isPcapMagic(bigEndianAt<std::uint32_t>(file, 0))};
    const std::uint32_t magic = order.at(file, 0);
    const std::size_t headerSize = magic == patchedPcapMagic ? 24 : 16;
    const std::uint32_t unitsPerMicrosecond = magic == nanosecondPcapMagic ? 1000 : 1;
    PcapFrame frame{.linkType = static_cast<std::uint16_t>(order.at(file, 20))};
    for (ByteView rest = file.subspan(fileHeaderSize); !rest.empty();) {
        const std::size_t size = order.at(rest, 8);
        if (size > longestFrame) {
            return {frame.number, fmt::format("the next claims to have {} bytes", size)};
        }
        if (headerSize + size > rest.size()) {
            return {frame.number, "it ends within the next"};
        }
        ++frame.number;
        frame.time = std::chrono::seconds(order.at(rest, 0)) + Time(order.at(rest, 4) / unitsPerMicrosecond);
        frame.bytes = rest.subspan(headerSize, size);
        each(frame);
        rest = rest.subspan(headerSize + size);
    }
    return {frame.number, {}};
}

/// One of the interfaces that a section of a pcapng file was recorded on.
struct PcapInterface {
    std::uint16_t linkType = 0;
    std::uint32_t snapshotLength = 0; ///< 0 for no limit.
    std::uint64_t unitsPerSecond = microsecondsPerSecond;
    std::int64_t offsetSeconds = 0;

    /// A negative power of 10, or of 2 if the top bit is set.
    void setResolution(std::uint8_t code) {
        const std::uint64_t base = (code & 0x80) != 0 ? 2 : 10;
        unitsPerSecond = 1;
        for (int i = code & 0x7F; i > 0 && unitsPerSecond <= std::numeric_limits<std::uint64_t>::max() / base; --i) {
            unitsPerSecond *= base;
        }
    }

    Time timeOf(std::uint64_t units) const {
        // A damaged file can claim any time at all.
        constexpr std::int64_t latest = std::int64_t{1} << 36;
        const auto whole = static_cast<std::int64_t>(std::min<std::uint64_t>(units / unitsPerSecond, latest));
        const std::uint64_t part = units % unitsPerSecond;
        const std::uint64_t microseconds = unitsPerSecond <= std::uint64_t{1} << 44
                                               ? part * microsecondsPerSecond / unitsPerSecond
                                               : part / (unitsPerSecond / microsecondsPerSecond);
        return std::chrono::seconds(whole + std::clamp(offsetSeconds, -latest, latest)) +
               Time(static_cast<std::int64_t>(microseconds));
    }
};

class PcapngReader {
public:
    explicit PcapngReader(const EachFrame& each) : m_each(each) {}

    PcapTotals read(ByteView file) {
        constexpr std::size_t framing = 12; // A type, and the length before and after the body.
        for (ByteView rest = file; !rest.empty();) {
            if (rest.size() < framing) {
                return {m_frame.number, "it ends within a block"};
            }
            const std::uint32_t type = m_order.at(rest, 0);
            if (type == sectionBlock && !beginSection(rest)) {
                return {m_frame.number, "a section is of no known version of pcapng"};
            }
            const std::size_t size = m_order.at(rest, 4);
            if (size > rest.size()) {
                return {m_frame.number, "it ends within a block"};
            }
            if (size < framing || m_order.at(rest, size - 4) != size) {
                return {m_frame.number, "a block's length is wrong"};
            }
            if (!readBlock(type, rest.subspan(8, size - framing))) {
                return {m_frame.number, "the next names no known interface, or is longer than its block"};
            }
            rest = rest.subspan(size);
        }
        return {m_frame.number, {}};
    }

private:
    bool beginSection(ByteView block) {
        constexpr std::uint32_t orderMark = 0x1A2B3C4D;
        m_order.bigEndian = bigEndianAt<std::uint32_t>(block, 8) == orderMark;
        m_interfaces.clear();
        return m_order.at(block, 8) == orderMark && m_order.at<std::uint16_t>(block, 12) == 1;
    }

    bool readBlock(std::uint32_t type, ByteView body) {
        constexpr std::uint32_t interfaceBlock = 1;
        constexpr std::uint32_t obsoletePacketBlock = 2;
        constexpr std::uint32_t simplePacketBlock = 3;
        constexpr std::uint32_t packetBlock = 6;
        constexpr std::uint32_t journalBlock = 9;
        constexpr std::uint32_t customBlock = 0xBAD;
        constexpr std::uint32_t privateCustomBlock = 0x40000BAD;
        switch (type) {
        case interfaceBlock: addInterface(body); return true;
        case obsoletePacketBlock: return readPacket(m_order.at<std::uint16_t>(body, 0), body);
        case packetBlock: return readPacket(m_order.at(body, 0), body);
        case simplePacketBlock: return readSimplePacket(body);
        case journalBlock:
        case customBlock:
        case privateCustomBlock: ++m_frame.number; return true; // Wireshark numbers these too.
        default: return true;
        }
    }

    void addInterface(ByteView body) {
        constexpr std::uint16_t resolutionOption = 9;
        constexpr std::uint16_t offsetOption = 14;
        PcapInterface added{m_order.at<std::uint16_t>(body, 0), m_order.at(body, 4)};
        for (ByteView options = bytesAt(body, 8); m_order.at<std::uint16_t>(options, 0) != 0;) {
            const auto code = m_order.at<std::uint16_t>(options, 0);
            const ByteView value = bytesAt(options, 4, m_order.at<std::uint16_t>(options, 2));
            if (code == resolutionOption && !value.empty()) {
                added.setResolution(value[0]);
            } else if (code == offsetOption) {
                added.offsetSeconds = m_order.at<std::int64_t>(value, 0);
            }
            options = bytesAt(options, 4 + (value.size() + 3) / 4 * 4);
        }
        m_interfaces.push_back(added);
    }

    bool readPacket(std::size_t index, ByteView body) {
        constexpr std::size_t headerSize = 20;
        const std::size_t size = m_order.at(body, 12);
        if (index >= m_interfaces.size() || headerSize + size > body.size()) {
            return false;
        }
        m_frame.time = m_interfaces[index].timeOf(std::uint64_t{m_order.at(body, 4)} << 32 | m_order.at(body, 8));
        deliver(m_interfaces[index], body.subspan(headerSize, size));
        return true;
    }

    /// It has no time of its own, so it keeps that of the frame before it.
    bool readSimplePacket(ByteView body) {
        if (m_interfaces.empty()) {
            return false;
        }
        const std::uint32_t sent = m_order.at(body, 0);
        const std::uint32_t limit = m_interfaces.front().snapshotLength;
        deliver(m_interfaces.front(), bytesAt(body, 4, limit != 0 ? std::min(sent, limit) : sent));
        return true;
    }

    void deliver(const PcapInterface& from, ByteView bytes) {
        ++m_frame.number;
        m_frame.linkType = from.linkType;
        m_frame.bytes = bytes;
        m_each(m_frame);
    }

    const EachFrame& m_each;
    FileOrder m_order;
    std::vector<PcapInterface> m_interfaces;
    PcapFrame m_frame; ///< The latest.
};

} // namespace

bool looksLikeCapture(ByteView start) {
    const auto first = bigEndianAt<std::uint32_t>(start, 0);
    return first == sectionBlock || isPcapMagic(first) || isPcapMagic(qbswap(first));
}

PcapTotals readFrames(ByteView file, const EachFrame& each) {
    return bigEndianAt<std::uint32_t>(file, 0) == sectionBlock ? PcapngReader(each).read(file) : readPcap(file, each);
}

} // namespace ps::net
