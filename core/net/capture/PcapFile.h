#pragma once

#include "core/net/link/LinkTypes.h"

#include <functional>

namespace ps::net {

constexpr std::uint32_t pcapMagic = 0xA1B2C3D4;

struct PcapFrame {
    std::uint32_t number = 0; ///< From 1, as Wireshark counts.
    Time time{};              ///< Since 1970.
    std::uint16_t linkType = 0;
    ByteView bytes; ///< Within the file.
};

struct PcapTotals {
    std::uint32_t frames = 0;
    std::string endedEarly; ///< Why the rest of the file could not be read; empty if it could.
};

/// Whether a file begins as pcap or pcapng does.
bool looksLikeCapture(ByteView start);

/// Calls `each` for every frame of a file that looks like a capture, up to any damage.
PcapTotals readFrames(ByteView file, const std::function<void(const PcapFrame&)>& each);

} // namespace ps::net
