#include "core/base/Files.h"
#include "core/net/Passwords.h"
#include "core/net/capture/Capture.h"
#include "core/net/capture/Datagrams.h"

#include <QtEndian>

#include <array>

namespace ps::net {
namespace {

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

void writeCapture(const QString& path, std::span<const Datagram> datagrams) {
    constexpr std::uint32_t version = 4 << 16 | 2;
    constexpr std::uint32_t longestFrame = 0x40000;
    Bytes file;
    appendValue(file, std::array<std::uint32_t, 6>{pcapMagic, version, 0, 0, longestFrame, ethernetLink});
    for (const Datagram& datagram : datagrams) {
        appendFrame(file, datagram);
    }
    writeFile(path, file);
}

} // namespace ps::net
