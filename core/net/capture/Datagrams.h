#pragma once

#include "core/net/capture/PcapFile.h"

#include <map>

namespace ps::net {

constexpr std::uint16_t ethernetLink = 1;
constexpr std::size_t ethernetHeaderSize = 14;
constexpr std::size_t ipHeaderSize = 20;
constexpr std::size_t udpHeaderSize = 8;
constexpr std::uint16_t ipv4EtherType = 0x0800;
constexpr std::uint8_t udpProtocol = 17;

/// A UDP datagram in a capture file. Its bytes last only for the call that is given it.
struct FileDatagram {
    std::uint32_t frame = 0;
    Time time{};
    Endpoint from;
    Endpoint to;
    ByteView bytes;
};

struct DatagramTotals {
    PcapTotals file;
    std::size_t partial = 0;                          ///< Datagrams of which only a part was recorded.
    std::map<std::uint16_t, std::size_t> unreadLinks; ///< Frames by link type.
};

/// Calls `each` for every whole UDP datagram over IPv4 in a file that looks like a capture.
DatagramTotals readDatagrams(ByteView file, const std::function<void(const FileDatagram&)>& each);

/// "105 (802.11)", or the number alone.
std::string linkTypeName(std::uint16_t linkType);

} // namespace ps::net
