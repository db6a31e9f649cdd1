#include "core/net/capture/PcapFile.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/net/Passwords.h"
#include "core/net/capture/Capture.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <pcap/pcap.h>

#include <algorithm>

namespace ps::net {
namespace {

constexpr std::size_t ethernetHeaderSize = 14;
constexpr std::size_t ipHeaderSize = 20;
constexpr std::size_t udpHeaderSize = 8;
constexpr std::uint16_t ipv4EtherType = 0x0800;
constexpr std::uint16_t vlanEtherType = 0x8100;
constexpr std::uint8_t udpProtocol = 17;
constexpr std::uint32_t pcapMagic = 0xA1B2C3D4;

template <class T>
T bigEndianAt(ByteView bytes, std::size_t offset) {
    return offset + sizeof(T) <= bytes.size() ? qFromBigEndian<T>(&bytes[offset]) : 0;
}

/// What comes before the IP header in each frame.
struct LinkLayer {
    std::size_t size = 0;
    std::optional<std::size_t> etherTypeAt;
};

std::optional<LinkLayer> linkLayerOf(int linkType) {
    switch (linkType) {
    case DLT_EN10MB: return LinkLayer{ethernetHeaderSize, 12};
    case DLT_LINUX_SLL: return LinkLayer{16, 14};
    case DLT_LINUX_SLL2: return LinkLayer{20, 0};
    case DLT_NULL:
    case DLT_LOOP: return LinkLayer{4};
    case DLT_RAW:
    case DLT_IPV4: return LinkLayer{0};
    default: return std::nullopt;
    }
}

/// Empty unless the frame holds IPv4.
ByteView ipPacketIn(ByteView frame, LinkLayer link) {
    if (link.etherTypeAt) {
        auto type = bigEndianAt<std::uint16_t>(frame, *link.etherTypeAt);
        for (; type == vlanEtherType; link.size += 4) {
            type = bigEndianAt<std::uint16_t>(frame, link.size + 2);
        }
        if (type != ipv4EtherType) {
            return {};
        }
    }
    return frame.size() >= link.size + ipHeaderSize && frame[link.size] >> 4 == 4 ? frame.subspan(link.size)
                                                                                  : ByteView();
}

/// The community's logger makes up its IP headers, so their lengths and checksums are not looked at.
std::optional<FileDatagram> datagramIn(ByteView ip, PcapTotals& totals) {
    constexpr std::uint16_t fragmentOffset = 0x1FFF;
    if (ip.empty() || ip[9] != udpProtocol || (bigEndianAt<std::uint16_t>(ip, 6) & fragmentOffset) != 0) {
        return std::nullopt;
    }
    const ByteView udp = ip.subspan(std::clamp<std::size_t>(std::size_t{ip[0] & 0xFU} * 4, ipHeaderSize, ip.size()));
    const std::size_t length = bigEndianAt<std::uint16_t>(udp, 4);
    if (length < udpHeaderSize || length > udp.size()) {
        totals.clipped += length > udp.size() ? 1 : 0;
        return std::nullopt;
    }
    return FileDatagram{.from = {bigEndianAt<std::uint32_t>(ip, 12), bigEndianAt<std::uint16_t>(udp, 0)},
                        .to = {bigEndianAt<std::uint32_t>(ip, 16), bigEndianAt<std::uint16_t>(udp, 2)},
                        .bytes = udp.subspan(udpHeaderSize, length - udpHeaderSize)};
}

Time timeOf(const pcap_pkthdr& header) {
    // A damaged pcapng can claim any time at all.
    const auto seconds = std::clamp<std::int64_t>(header.ts.tv_sec, 0, std::numeric_limits<std::uint32_t>::max());
    return std::chrono::seconds(seconds) + Time(header.ts.tv_usec);
}

std::unique_ptr<pcap_t, decltype(&pcap_close)> openPcap(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error("cannot read {}: {}", path, file.errorString());
    }
    const QByteArray start = file.read(4);
    if (!looksLikeCapture(Bytes(start.begin(), start.end()))) {
        throw Error("{} is {}", path,
                    start.isEmpty() ? "empty" : "not a pcap or pcapng capture. If it is an archive, unpack it first");
    }
    std::array<char, PCAP_ERRBUF_SIZE> problem{};
    pcap_t* const pcap =
        pcap_open_offline(QFile::encodeName(QFileInfo(path).absoluteFilePath()).constData(), problem.data());
    if (pcap == nullptr) {
        throw Error("cannot read the capture {}: {}", path, problem.data());
    }
    return {pcap, pcap_close};
}

template <class T>
void appendValue(Bytes& bytes, T value) {
    const auto parts = std::bit_cast<std::array<std::uint8_t, sizeof(T)>>(value);
    bytes.insert(bytes.end(), parts.begin(), parts.end());
}

void appendIpHeader(Bytes& file, const Datagram& datagram, std::size_t udpSize) {
    const auto low = [](std::size_t value) { return static_cast<std::uint16_t>(value); };
    constexpr std::uint16_t timeToLive = 64;
    std::array<std::uint16_t, 10> words{0x4500,
                                        low(ipHeaderSize + udpSize),
                                        0,
                                        0,
                                        timeToLive << 8 | udpProtocol,
                                        0,
                                        low(datagram.from.address >> 16),
                                        low(datagram.from.address),
                                        low(datagram.to.address >> 16),
                                        low(datagram.to.address)};
    std::uint32_t sum = 0;
    for (const std::uint16_t word : words) {
        sum += word;
        sum = (sum & 0xFFFF) + (sum >> 16);
    }
    words[5] = low(~sum);
    for (const std::uint16_t word : words) {
        appendValue(file, qToBigEndian(word));
    }
}

void appendFrame(Bytes& file, const Datagram& datagram) {
    const Bytes payload = withoutPassword(datagram.bytes);
    const std::size_t udpSize = udpHeaderSize + payload.size();
    const auto frameSize = static_cast<std::uint32_t>(ethernetHeaderSize + ipHeaderSize + udpSize);
    constexpr std::int64_t million = 1'000'000;
    appendValue(file, std::array{static_cast<std::uint32_t>(datagram.time.count() / million),
                                 static_cast<std::uint32_t>(datagram.time.count() % million), frameSize, frameSize});
    appendValue(file, std::array<std::uint8_t, 12>{}); // No hardware addresses.
    appendValue(file, qToBigEndian(ipv4EtherType));
    appendIpHeader(file, datagram, udpSize);
    for (const std::uint16_t word :
         {datagram.from.port, datagram.to.port, static_cast<std::uint16_t>(udpSize), std::uint16_t{0}}) {
        appendValue(file, qToBigEndian(word));
    }
    file.insert(file.end(), payload.begin(), payload.end());
}

} // namespace

bool looksLikeCapture(ByteView start) {
    constexpr std::array<std::uint32_t, 3> magics{pcapMagic, 0xA1B23C4D /* in nanoseconds */, 0x0A0D0D0A /* pcapng */};
    const auto first = bigEndianAt<std::uint32_t>(start, 0);
    return std::ranges::any_of(magics, [&](std::uint32_t magic) { return first == magic || qbswap(first) == magic; });
}

PcapTotals readDatagrams(const QString& path, const std::function<void(const FileDatagram&)>& each) {
    const auto pcap = openPcap(path);
    const int linkType = pcap_datalink(pcap.get());
    const std::optional<LinkLayer> link = linkLayerOf(linkType);
    if (!link) {
        throw Error("{} was captured on a link of type {}; Ethernet, Linux cooked, loopback and raw IP can be read",
                    path, pcap_datalink_val_to_description_or_dlt(linkType));
    }
    PcapTotals totals;
    pcap_pkthdr* header = nullptr;
    const std::uint8_t* frame = nullptr;
    int status = 0;
    while ((status = pcap_next_ex(pcap.get(), &header, &frame)) == 1) {
        ++totals.frames;
        if (std::optional<FileDatagram> datagram = datagramIn(ipPacketIn({frame, header->caplen}, *link), totals)) {
            datagram->frame = totals.frames;
            datagram->time = timeOf(*header);
            each(*datagram);
        }
    }
    if (status == PCAP_ERROR) {
        totals.endedEarly = pcap_geterr(pcap.get());
    }
    return totals;
}

// By hand, because libpcap's writer would replace the old file before the new one is whole.
void writeCapture(const QString& path, std::span<const Datagram> datagrams) {
    constexpr std::uint32_t version = 4 << 16 | 2;
    constexpr std::uint32_t longestFrame = 0x40000;
    Bytes file;
    appendValue(file, std::array<std::uint32_t, 6>{pcapMagic, version, 0, 0, longestFrame, DLT_EN10MB});
    for (const Datagram& datagram : datagrams) {
        appendFrame(file, datagram);
    }
    writeFile(path, file);
}

} // namespace ps::net
