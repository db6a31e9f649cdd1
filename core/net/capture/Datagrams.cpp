#include "core/net/capture/Datagrams.h"

#include "core/base/Format.h"
#include "core/net/capture/ByteOrder.h"

namespace ps::net {
namespace {

/// What comes before the IP header in each frame.
struct LinkLayer {
    std::size_t size = 0;
    std::optional<std::size_t> etherTypeAt;
};

/// The numbers are those of tcpdump.org's list of link types.
std::optional<LinkLayer> linkLayerOf(std::uint16_t linkType) {
    switch (linkType) {
    case ethernetLink: return LinkLayer{ethernetHeaderSize, 12};
    case 113: return LinkLayer{16, 14}; // Linux cooked
    case 276: return LinkLayer{20, 0};  // and its second version
    case 0:
    case 108: return LinkLayer{4}; // loopback
    case 12:
    case 14:
    case 101:
    case 228: return LinkLayer{0}; // raw IP
    default: return std::nullopt;
    }
}

bool isVlanTag(std::uint16_t etherType) {
    return etherType == 0x8100 || etherType == 0x88A8 || etherType == 0x9100;
}

/// Empty unless the frame holds IPv4.
ByteView ipPacketIn(ByteView frame, LinkLayer link) {
    if (link.etherTypeAt) {
        auto type = bigEndianAt<std::uint16_t>(frame, *link.etherTypeAt);
        for (; isVlanTag(type); link.size += 4) {
            type = bigEndianAt<std::uint16_t>(frame, link.size + 2);
        }
        if (type != ipv4EtherType) {
            return {};
        }
    }
    const ByteView ip = bytesAt(frame, link.size);
    return ip.size() >= ipHeaderSize && ip[0] >> 4 == 4 ? ip : ByteView();
}

/// Joins the datagrams that IP has split on their way.
class IpFragments {
public:
    /// The whole payload, if this was its last missing piece. The pieces must outlive this object.
    std::optional<Bytes> add(ByteView ip, std::size_t offset, ByteView piece, bool isLast) {
        constexpr std::size_t mostPieces = 64;
        constexpr std::size_t mostPending = 1024;
        if (m_pending.size() > mostPending) {
            m_abandoned += m_pending.size();
            m_pending.clear();
        }
        const auto found =
            m_pending.try_emplace({bigEndianAt<std::uint64_t>(ip, 12), bigEndianAt<std::uint16_t>(ip, 4)}).first;
        Pending& pending = found->second;
        if (pending.pieces.size() < mostPieces) {
            pending.pieces[offset] = piece;
            pending.size = isLast ? offset + piece.size() : pending.size;
        }
        if (!pending.isWhole()) {
            return std::nullopt;
        }
        Bytes whole;
        for (const auto& [at, bytes] : pending.pieces) {
            whole.insert(whole.end(), bytes.begin(), bytes.end());
        }
        m_pending.erase(found);
        return whole;
    }

    std::size_t unfinished() const { return m_abandoned + m_pending.size(); }

private:
    struct Pending {
        std::map<std::size_t, ByteView> pieces; ///< By offset.
        std::size_t size = 0;                   ///< Known from the last piece.

        bool isWhole() const {
            std::size_t end = 0;
            for (const auto& [at, bytes] : pieces) {
                if (at != end) {
                    return false;
                }
                end += bytes.size();
            }
            return size != 0 && end == size;
        }
    };

    std::map<std::pair<std::uint64_t, std::uint16_t>, Pending> m_pending; ///< By both addresses and the id.
    std::size_t m_abandoned = 0;
};

class DatagramReader {
public:
    explicit DatagramReader(const std::function<void(const FileDatagram&)>& each) : m_each(each) {}

    DatagramTotals read(ByteView file) {
        m_totals.file = readFrames(file, [this](const PcapFrame& frame) { readFrame(frame); });
        m_totals.partial += m_fragments.unfinished();
        return m_totals;
    }

private:
    /// The community's logger makes up its IP headers, so their lengths are trusted only in a fragment.
    void readFrame(const PcapFrame& frame) {
        const std::optional<LinkLayer> link = linkLayerOf(frame.linkType);
        if (!link) {
            ++m_totals.unreadLinks[frame.linkType];
            return;
        }
        const ByteView ip = ipPacketIn(frame.bytes, *link);
        if (ip.empty() || ip[9] != udpProtocol) {
            return;
        }
        const std::size_t headerSize = std::max(std::size_t{ip[0] & 0xFU} * 4, ipHeaderSize);
        const std::size_t offset = std::size_t{bigEndianAt<std::uint16_t>(ip, 6) & 0x1FFFU} * 8;
        const bool moreFollow = (ip[6] & 0x20) != 0;
        const ByteView payload = bytesAt(ip, headerSize);
        if (offset == 0 && (!moreFollow || bigEndianAt<std::uint16_t>(payload, 4) <= payload.size())) {
            readUdp(frame, ip, payload);
            return;
        }
        const ByteView piece = bytesAt(bytesAt(ip, 0, bigEndianAt<std::uint16_t>(ip, 2)), headerSize);
        if (const std::optional<Bytes> whole = m_fragments.add(ip, offset, piece, !moreFollow)) {
            readUdp(frame, ip, *whole);
        }
    }

    void readUdp(const PcapFrame& frame, ByteView ip, ByteView udp) {
        const std::size_t length = bigEndianAt<std::uint16_t>(udp, 4);
        if (udp.size() < std::max(length, udpHeaderSize)) {
            ++m_totals.partial;
        } else if (length >= udpHeaderSize) {
            m_each({.frame = frame.number,
                    .time = frame.time,
                    .from = {bigEndianAt<std::uint32_t>(ip, 12), bigEndianAt<std::uint16_t>(udp, 0)},
                    .to = {bigEndianAt<std::uint32_t>(ip, 16), bigEndianAt<std::uint16_t>(udp, 2)},
                    .bytes = udp.subspan(udpHeaderSize, length - udpHeaderSize)});
        }
    }

    const std::function<void(const FileDatagram&)>& m_each;
    IpFragments m_fragments;
    DatagramTotals m_totals;
};

} // namespace

DatagramTotals readDatagrams(ByteView file, const std::function<void(const FileDatagram&)>& each) {
    return DatagramReader(each).read(file);
}

std::string linkTypeName(std::uint16_t linkType) {
    switch (linkType) {
    case 9: return "9 (PPP)";
    case 105:
    case 119:
    case 127: return fmt::format("{} (802.11)", linkType);
    case 149:
    case 258: return fmt::format("{} (PKTAP)", linkType);
    case 239: return "239 (NFLOG)";
    default: return std::to_string(linkType);
    }
}

} // namespace ps::net
