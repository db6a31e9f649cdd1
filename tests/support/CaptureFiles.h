#pragma once

#include "core/base/Bytes.h"

#include <string>

// Captures and archives put together byte by byte, as other programs write them.

namespace ps::test {

struct LoggedFrame {
    std::uint64_t microseconds = 0;
    Bytes ip; ///< Without the link's header.
};

/// Those of a file from net::writeCapture().
std::vector<LoggedFrame> framesOf(ByteView pcap);

/// Of raw IP.
Bytes pcapOf(const std::vector<LoggedFrame>& frames, std::endian order, bool nanoseconds);

/// Splits a frame as IP does, after that many bytes of its payload: a multiple of 8.
std::vector<LoggedFrame> ipFragmentsOf(const LoggedFrame& frame, std::size_t firstSize);

class PcapngBuilder {
public:
    struct Link {
        std::uint16_t type = 101;
        Bytes header;
        std::uint8_t resolution = 6; ///< As the format codes it.
        std::int64_t offsetSeconds = 0;
    };

    void addSection(std::endian order, const std::vector<Link>& links);
    void addPacket(std::uint32_t link, const LoggedFrame& frame);
    void addSimplePacket(const LoggedFrame& frame);
    void addBlock(std::uint32_t type, Bytes body);

    const Bytes& bytes() const { return m_bytes; }

private:
    Bytes m_bytes;
    std::endian m_order = std::endian::little;
    std::vector<Link> m_links;
};

/// One section with one interface.
Bytes pcapngOf(const std::vector<LoggedFrame>& frames, const PcapngBuilder::Link& link = {});

Bytes gzipOf(ByteView bytes);

struct ZippedFile {
    std::string name;
    Bytes bytes;
    std::uint16_t method = 8; ///< 8 is deflated. With any other, the bytes are stored as they are.
    std::uint16_t flags = 0;
};

/// `longForm` gives the entries' sizes and offsets as Zip64 does.
Bytes zipOf(const std::vector<ZippedFile>& files, bool longForm = false);

} // namespace ps::test
