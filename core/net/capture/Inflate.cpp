#include "core/net/capture/Inflate.h"

#include "core/base/Error.h"
#include "core/net/capture/ByteOrder.h"

#include <zlib.h>

namespace ps::net {
namespace {

constexpr int bareDeflate = -MAX_WBITS;
constexpr int gzipDeflate = MAX_WBITS + 16;

class Inflater {
public:
    Inflater(ByteView packed, int format) : m_rest(packed), m_isGzip(format == gzipDeflate) {
        if (inflateInit2(&m_stream, format) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~Inflater() { inflateEnd(&m_stream); }
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;

    /// Appends up to that many bytes. False once there are no more.
    bool fill(Inflated& output, uInt most) {
        const ByteView input = bytesAt(m_rest, 0, 1U << 30);
        const std::size_t before = output.bytes.size();
        output.bytes.resize(before + most);
        m_stream.next_in = input.data();
        m_stream.avail_in = static_cast<uInt>(input.size());
        m_stream.next_out = &output.bytes[before];
        m_stream.avail_out = most;
        const int status = inflate(&m_stream, Z_NO_FLUSH);
        output.bytes.resize(before + most - m_stream.avail_out);
        m_rest = m_rest.subspan(input.size() - m_stream.avail_in);
        if (status == Z_STREAM_END) {
            return m_isGzip && beginNextMember(output);
        }
        if (status != Z_OK) {
            output.damage = m_stream.msg != nullptr ? m_stream.msg : "it ends early";
        }
        return status == Z_OK;
    }

private:
    bool beginNextMember(Inflated& output) {
        if (looksLikeGzip(m_rest)) {
            return inflateReset(&m_stream) == Z_OK;
        }
        if (std::ranges::any_of(m_rest, [](std::uint8_t byte) { return byte != 0; })) {
            output.damage = "something else follows it";
        }
        return false;
    }

    z_stream m_stream{};
    ByteView m_rest;
    bool m_isGzip;
};

Inflated inflateWithinLimits(ByteView packed, int format) {
    constexpr std::size_t mebibyte = 1U << 20;
    const std::size_t limit = std::clamp(packed.size() * 200, 64 * mebibyte, 1024 * mebibyte);
    Inflater inflater(packed, format);
    Inflated output;
    for (bool more = true; more;) {
        more = inflater.fill(output, 1U << 14);
        if (output.bytes.size() > limit) {
            throw Error("it unpacks to over {} MiB, the limit for its size. If you trust it, unpack it first",
                        limit / mebibyte);
        }
    }
    return output;
}

} // namespace

Inflated gunzip(ByteView file) {
    return inflateWithinLimits(file, gzipDeflate);
}

Inflated inflateAll(ByteView packed) {
    return inflateWithinLimits(packed, bareDeflate);
}

Bytes inflateStart(ByteView packed) {
    Inflated output;
    Inflater(bytesAt(packed, 0, 1024), bareDeflate).fill(output, 16);
    return std::move(output.bytes);
}

bool looksLikeGzip(ByteView start) {
    return bigEndianAt<std::uint16_t>(start, 0) == 0x1F8B;
}

} // namespace ps::net
