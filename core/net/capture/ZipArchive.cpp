#include "core/net/capture/ZipArchive.h"

#include "core/base/Error.h"
#include "core/net/capture/ByteOrder.h"

#include <QStringDecoder>

#include <utility>

namespace ps::net {
namespace {

constexpr std::uint32_t zipFileMark = 0x04034B50;
constexpr std::uint32_t zipEntryMark = 0x02014B50;
constexpr std::uint32_t zipEndMark = 0x06054B50;
constexpr std::uint32_t zip64LocatorMark = 0x07064B50;
constexpr std::uint16_t storedMethod = 0;
constexpr std::uint16_t deflatedMethod = 8;

std::size_t zipLengthAt(ByteView record, std::size_t offset) {
    return littleEndianAt<std::uint16_t>(record, offset);
}

/// The record that says where it is comes last, but for a comment.
ByteView zipDirectory(ByteView archive) {
    constexpr std::size_t endSize = 22;
    constexpr std::size_t locatorSize = 20;
    for (std::size_t back = endSize; back <= std::min(archive.size(), endSize + 0xFFFF); ++back) {
        const ByteView end = archive.last(back);
        if (littleEndianAt<std::uint32_t>(end, 0) != zipEndMark || endSize + zipLengthAt(end, 20) > back) {
            continue;
        }
        std::uint64_t size = littleEndianAt<std::uint32_t>(end, 12);
        std::uint64_t offset = littleEndianAt<std::uint32_t>(end, 16);
        const ByteView locator = archive.last(std::min(archive.size(), back + locatorSize));
        if (littleEndianAt<std::uint32_t>(locator, 0) == zip64LocatorMark) {
            const ByteView longEnd = bytesAt(archive, littleEndianAt<std::uint64_t>(locator, 8));
            size = littleEndianAt<std::uint64_t>(longEnd, 40);
            offset = littleEndianAt<std::uint64_t>(longEnd, 48);
        }
        if (const ByteView directory = bytesAt(archive, offset, size); directory.size() == size) {
            return directory;
        }
    }
    throw Error("the zip archive has no directory at its end, so it is cut short or damaged");
}

/// The numbers that did not fit in their 32 bits.
ByteView zip64Numbers(ByteView extras) {
    while (!extras.empty() && littleEndianAt<std::uint16_t>(extras, 0) != 1) {
        extras = bytesAt(extras, 4 + zipLengthAt(extras, 2));
    }
    return bytesAt(extras, 4, zipLengthAt(extras, 2));
}

QString zipName(ByteView stored) {
    const QByteArrayView bytes(stored.data(), std::ssize(stored));
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QString name = decoder(bytes);
    QString shown = decoder.hasError() ? QString::fromLatin1(bytes) : name;
    // It is printed, so it must not be able to steer a terminal.
    std::replace_if(shown.begin(), shown.end(), [](QChar c) { return c.category() == QChar::Other_Control; }, u'?');
    return shown.replace('\\', '/');
}

std::string zipMethodName(std::uint16_t method) {
    switch (method) {
    case 9: return "Deflate64";
    case 12: return "bzip2";
    case 14: return "LZMA";
    case 93: return "Zstandard";
    case 95: return "xz";
    case 98: return "PPMd";
    default: return fmt::format("method {}", method);
    }
}

} // namespace

Bytes ZipEntry::start() const {
    if (encrypted || (method != storedMethod && method != deflatedMethod)) {
        return {};
    }
    const ByteView first = bytesAt(packed, 0, 16);
    return method == storedMethod ? Bytes(first.begin(), first.end()) : inflateStart(packed);
}

Inflated ZipEntry::unpack() const {
    if (encrypted) {
        throw Error("the archive has a password. Unpack it first");
    }
    if (method != storedMethod && method != deflatedMethod) {
        throw Error("it is packed with {}, and only stored and deflated files can be read. Unpack it first",
                    zipMethodName(method));
    }
    Inflated whole = method == storedMethod ? Inflated{Bytes(packed.begin(), packed.end()), {}} : inflateAll(packed);
    if (whole.damage.empty() && crc32Of(whole.bytes) != crc) {
        whole.damage = "its checksum is wrong";
    }
    return whole;
}

bool looksLikeZip(ByteView start) {
    const auto mark = littleEndianAt<std::uint32_t>(start, 0);
    return mark == zipFileMark || mark == zipEndMark;
}

std::vector<ZipEntry> zipEntries(ByteView archive) {
    constexpr std::size_t entrySize = 46;
    constexpr std::size_t fileHeaderSize = 30;
    std::vector<ZipEntry> entries;
    for (ByteView rest = zipDirectory(archive); !rest.empty();) {
        const std::size_t nameSize = zipLengthAt(rest, 28);
        const std::size_t extraSize = zipLengthAt(rest, 30);
        const std::size_t recordSize = entrySize + nameSize + extraSize + zipLengthAt(rest, 32);
        if (littleEndianAt<std::uint32_t>(rest, 0) != zipEntryMark || recordSize > rest.size()) {
            throw Error("the zip archive's directory is damaged");
        }
        ByteView longNumbers = zip64Numbers(rest.subspan(entrySize + nameSize, extraSize));
        const auto numberAt = [&](std::size_t offset) -> std::uint64_t {
            const auto number = littleEndianAt<std::uint32_t>(rest, offset);
            return number != 0xFFFFFFFF
                       ? number
                       : littleEndianAt<std::uint64_t>(std::exchange(longNumbers, bytesAt(longNumbers, 8)), 0);
        };
        const std::uint64_t size = numberAt(24);
        const std::uint64_t packedSize = numberAt(20);
        const ByteView file = bytesAt(archive, numberAt(42));
        ZipEntry entry{.name = zipName(rest.subspan(entrySize, nameSize)),
                       .size = size,
                       .crc = littleEndianAt<std::uint32_t>(rest, 16),
                       .method = littleEndianAt<std::uint16_t>(rest, 10),
                       .encrypted = (rest[8] & 1) != 0,
                       .packed =
                           bytesAt(file, fileHeaderSize + zipLengthAt(file, 26) + zipLengthAt(file, 28), packedSize)};
        if (!entry.name.endsWith('/')) {
            entries.push_back(std::move(entry));
        }
        rest = rest.subspan(recordSize);
    }
    return entries;
}

} // namespace ps::net
