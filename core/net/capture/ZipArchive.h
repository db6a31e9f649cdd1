#pragma once

#include "core/net/capture/Inflate.h"

#include <QString>

namespace ps::net {

/// A file in a zip archive.
struct ZipEntry {
    QString name;           ///< With its folders, parted by slashes.
    std::uint64_t size = 0; ///< Once unpacked, as the archive claims.
    std::uint32_t crc = 0;
    std::uint16_t method = 0;
    bool encrypted = false;
    ByteView packed; ///< Within the archive.

    /// Its first few bytes; none if it cannot be unpacked.
    Bytes start() const;

    /// Throws an Error unless it is stored or deflated, has no password, and keeps within the limits of Inflate.h.
    Inflated unpack() const;
};

bool looksLikeZip(ByteView start);

/// The files, without the folders. Throws an Error if the archive's directory is damaged.
std::vector<ZipEntry> zipEntries(ByteView archive);

} // namespace ps::net
