#include "tests/support/CaptureFiles.h"

#include <QByteArray>
#include <QtEndian>

#include <algorithm>

namespace ps::test {
namespace {

constexpr std::uint64_t microsecondsInASecond = 1'000'000;

/// Appends each value as a number of that many bytes.
void putNumbers(Bytes& bytes, std::size_t width, std::initializer_list<std::uint64_t> values,
                std::endian order = std::endian::little) {
    for (const std::uint64_t value : values) {
        for (std::size_t i = 0; i < width; ++i) {
            bytes.push_back(static_cast<std::uint8_t>(value >> 8 * (order == std::endian::little ? i : width - 1 - i)));
        }
    }
}

void putBytes(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

/// Qt puts a length and zlib's header before the deflated data, and a checksum after it.
Bytes deflatedBytes(ByteView bytes) {
    const QByteArray packed = qCompress(bytes.data(), std::ssize(bytes));
    return {packed.begin() + 6, packed.end() - 4};
}

} // namespace

std::vector<LoggedFrame> framesOf(ByteView pcap) {
    std::vector<LoggedFrame> frames;
    for (ByteView rest = pcap.subspan(24); !rest.empty();) {
        const auto word = [&](std::size_t offset) -> std::size_t {
            return qFromLittleEndian<std::uint32_t>(&rest[offset]);
        };
        const ByteView ip = rest.subspan(16, word(8)).subspan(14);
        frames.push_back({word(0) * microsecondsInASecond + word(4), {ip.begin(), ip.end()}});
        rest = rest.subspan(16 + word(8));
    }
    return frames;
}

Bytes pcapOf(const std::vector<LoggedFrame>& frames, std::endian order, bool nanoseconds) {
    Bytes file;
    putNumbers(file, 4, {nanoseconds ? 0xA1B23C4D : 0xA1B2C3D4}, order);
    putNumbers(file, 2, {2, 4}, order);
    putNumbers(file, 4, {0, 0, 0xFFFF, 101}, order);
    for (const auto& [time, ip] : frames) {
        const std::uint64_t fraction = time % microsecondsInASecond * (nanoseconds ? 1000 : 1);
        putNumbers(file, 4, {time / microsecondsInASecond, fraction, ip.size(), ip.size()}, order);
        putBytes(file, ip);
    }
    return file;
}

std::vector<LoggedFrame> ipFragmentsOf(const LoggedFrame& frame, std::size_t firstSize) {
    const ByteView whole = frame.ip;
    const auto piece = [&](ByteView payload, std::size_t flagsAndOffset) {
        LoggedFrame part{frame.microseconds, {0x45, 0}};
        putNumbers(part.ip, 2, {20 + payload.size(), 77, flagsAndOffset}, std::endian::big);
        putBytes(part.ip, whole.subspan(8, 12));
        putBytes(part.ip, payload);
        return part;
    };
    return {piece(whole.subspan(20, firstSize), 0x2000), piece(whole.subspan(20 + firstSize), firstSize / 8)};
}

void PcapngBuilder::addSection(std::endian order, const std::vector<Link>& links) {
    m_order = order;
    m_links = links;
    Bytes section;
    putNumbers(section, 4, {0x1A2B3C4D}, order);
    putNumbers(section, 2, {1, 0}, order);
    putNumbers(section, 8, {~std::uint64_t{0}});
    addBlock(0x0A0D0D0A, section);
    for (const Link& link : links) {
        Bytes body;
        putNumbers(body, 2, {link.type, 0, 0, 0, 9, 1}, order);
        putNumbers(body, 4, {link.resolution});
        putNumbers(body, 2, {14, 8}, order);
        putNumbers(body, 8, {static_cast<std::uint64_t>(link.offsetSeconds)}, order);
        addBlock(1, body);
    }
}

void PcapngBuilder::addPacket(std::uint32_t link, const LoggedFrame& frame) {
    const Link& on = m_links.at(link);
    std::uint64_t perSecond = 1;
    for (int i = 0; i < (on.resolution & 0x7F); ++i) {
        perSecond *= (on.resolution & 0x80) != 0 ? 2U : 10U;
    }
    const std::uint64_t seconds =
        frame.microseconds / microsecondsInASecond - static_cast<std::uint64_t>(on.offsetSeconds);
    const std::uint64_t time =
        seconds * perSecond + frame.microseconds % microsecondsInASecond * perSecond / microsecondsInASecond;
    const std::size_t size = on.header.size() + frame.ip.size();
    Bytes body;
    putNumbers(body, 4, {link, time >> 32, time, size, size}, m_order);
    putBytes(body, on.header);
    putBytes(body, frame.ip);
    addBlock(6, body);
}

void PcapngBuilder::addSimplePacket(const LoggedFrame& frame) {
    Bytes body;
    putNumbers(body, 4, {m_links.at(0).header.size() + frame.ip.size()}, m_order);
    putBytes(body, m_links.at(0).header);
    putBytes(body, frame.ip);
    addBlock(3, body);
}

void PcapngBuilder::addBlock(std::uint32_t type, Bytes body) {
    body.resize((body.size() + 3) / 4 * 4);
    putNumbers(m_bytes, 4, {type, 12 + body.size()}, m_order);
    putBytes(m_bytes, body);
    putNumbers(m_bytes, 4, {12 + body.size()}, m_order);
}

Bytes pcapngOf(const std::vector<LoggedFrame>& frames, const PcapngBuilder::Link& link) {
    PcapngBuilder file;
    file.addSection(std::endian::little, {link});
    for (const LoggedFrame& frame : frames) {
        file.addPacket(0, frame);
    }
    return file.bytes();
}

Bytes gzipOf(ByteView bytes) {
    Bytes file{0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3};
    putBytes(file, deflatedBytes(bytes));
    putNumbers(file, 4, {crc32Of(bytes), bytes.size()});
    return file;
}

Bytes zipOf(const std::vector<ZippedFile>& files, bool longForm) {
    Bytes archive;
    Bytes directory;
    const auto shortForm = [&](std::size_t number) -> std::uint64_t { return longForm ? 0xFFFFFFFF : number; };
    for (const ZippedFile& file : files) {
        const Bytes packed = file.method == 8 ? deflatedBytes(file.bytes) : file.bytes;
        const Bytes name(file.name.begin(), file.name.end());
        Bytes extra;
        if (longForm) {
            putNumbers(extra, 2, {1, 24});
            putNumbers(extra, 8, {file.bytes.size(), packed.size(), archive.size()});
        }
        Bytes shared;
        putNumbers(shared, 2, {20, file.flags, file.method, 0, 0});
        putNumbers(shared, 4, {crc32Of(file.bytes), shortForm(packed.size()), shortForm(file.bytes.size())});
        putNumbers(shared, 2, {name.size(), extra.size()});

        putNumbers(directory, 2, {0x4B50, 0x0201, 20});
        putBytes(directory, shared);
        putNumbers(directory, 2, {0, 0, 0, 0, 0});
        putNumbers(directory, 4, {shortForm(archive.size())});
        putBytes(directory, name);
        putBytes(directory, extra);

        putNumbers(archive, 4, {0x04034B50});
        for (const Bytes& part : {shared, name, extra, packed}) {
            putBytes(archive, part);
        }
    }
    const std::size_t directoryAt = archive.size();
    putBytes(archive, directory);
    putNumbers(archive, 2, {0x4B50, 0x0605, 0, 0, files.size(), files.size()});
    putNumbers(archive, 4, {directory.size(), directoryAt});
    putNumbers(archive, 2, {0});
    return archive;
}

} // namespace ps::test
