#include "core/net/capture/CaptureFile.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/capture/ByteOrder.h"
#include "core/net/capture/PcapFile.h"
#include "core/net/capture/ZipArchive.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <array>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace ps::net {
namespace {

struct PathInArchive {
    QString file;
    QString member; ///< Empty if the path names the file itself.
};

PathInArchive splitAtArchive(const QString& path) {
    const QString slashed = QDir::fromNativeSeparators(path);
    for (qsizetype at = slashed.indexOf('/'); at >= 0; at = slashed.indexOf('/', at + 1)) {
        if (const QString file = slashed.left(at); file == "-" || QFileInfo(file).isFile()) {
            return {file, slashed.mid(at + 1)};
        }
    }
    return {path, {}};
}

bool openStandardInput(QFile& file) {
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    return file.open(stdin, QIODevice::ReadOnly);
}

bool isCaptureEntry(const ZipEntry& entry) {
    constexpr std::array endings{".pcap", ".pcapng", ".cap", ".pcap.gz", ".pcapng.gz", ".cap.gz"};
    const bool named =
        std::ranges::any_of(endings, [&](const char* end) { return entry.name.endsWith(end, Qt::CaseInsensitive); });
    // macOS puts a file of attributes beside each one that it packs.
    return (named && !entry.name.section('/', -1).startsWith("._")) || looksLikeCapture(entry.start());
}

ZipEntry onlyCaptureAmong(std::vector<ZipEntry> entries, const QString& archive) {
    const auto files = std::ssize(entries);
    if (files != 1) {
        std::erase_if(entries, [](const ZipEntry& entry) { return !isCaptureEntry(entry); });
    }
    if (entries.empty()) {
        throw Error("the archive has no pcap or pcapng capture among its {}", counted(files, "file"));
    }
    if (entries.size() > 1) {
        throw Error("the archive holds {0} captures. Name one after it, as in \"{1}/{2}\"; "
                    "`portalscope capture list` lists them",
                    entries.size(), archive, entries.front().name);
    }
    return entries.front();
}

ZipEntry entryNamed(const std::vector<ZipEntry>& entries, const QString& name) {
    const auto found = std::ranges::find(entries, name, &ZipEntry::name);
    if (found == entries.end()) {
        throw Error("the archive has no file named \"{}\"; `portalscope capture list` lists its captures", name);
    }
    return *found;
}

} // namespace

CaptureFile::CaptureFile() : m_file(std::make_unique<QFile>()) {}

CaptureFile::CaptureFile(const QString& path) : CaptureFile() {
    const PathInArchive parts = splitAtArchive(path);
    load(parts.file);
    if (const QFileInfo info(parts.file); parts.file != "-" && !m_file->isSequential()) {
        m_path = info.absoluteFilePath() + (parts.member.isEmpty() ? QString() : '/' + parts.member);
        m_modified = info.lastModified().toMSecsSinceEpoch();
    }
    try {
        unpack(parts.file, parts.member);
    } catch (const Error& error) {
        throw Error("cannot read {}: {}", m_name, error.what());
    }
}

CaptureFile::~CaptureFile() = default;

CaptureFile::Reopener CaptureFile::reopener(const std::shared_ptr<const CaptureFile>& file) {
    if (file->m_path.isEmpty()) {
        return [file] { return file; };
    }
    return [path = file->m_path, modified = file->m_modified, size = file->bytes().size()] {
        auto again = std::make_shared<const CaptureFile>(path);
        if (again->m_modified != modified || again->bytes().size() != size) {
            throw Error("{} has changed since it was opened. Open it again", again->name());
        }
        return again;
    };
}

std::vector<ArchivedCapture> CaptureFile::list(const QString& path) {
    CaptureFile file;
    file.load(path);
    std::vector<ArchivedCapture> captures;
    try {
        for (const ZipEntry& entry : looksLikeZip(file.m_bytes) ? zipEntries(file.m_bytes) : std::vector<ZipEntry>()) {
            if (isCaptureEntry(entry)) {
                captures.push_back({entry.name, entry.size});
            }
        }
    } catch (const Error& error) {
        throw Error("cannot read {}: {}", file.m_name, error.what());
    }
    return captures;
}

void CaptureFile::load(const QString& path) {
    const bool piped = path == "-";
    m_name = piped ? "standard input" : path;
    if (!piped && QFileInfo(path).isDir()) {
        throw Error("cannot read {}: it is a folder", path);
    }
    m_file->setFileName(piped ? QString() : path);
    if (!(piped ? openStandardInput(*m_file) : m_file->open(QIODevice::ReadOnly))) {
        throw Error("cannot read {}: {}", m_name, m_file->errorString());
    }
    // A capture of a whole network card can be far larger than the game's share of it.
    const qint64 size = piped || m_file->isSequential() ? 0 : m_file->size();
    if (const uchar* const mapped = size > 0 ? m_file->map(0, size) : nullptr) {
        m_bytes = {mapped, static_cast<std::size_t>(size)};
        return;
    }
    m_file->unsetError();
    for (QByteArray piece; !(piece = m_file->read(1 << 16)).isEmpty();) {
        m_held.insert(m_held.end(), piece.begin(), piece.end());
    }
    if (m_file->error() != QFile::NoError) {
        throw Error("cannot read {}: {}", m_name, m_file->errorString());
    }
    m_bytes = m_held;
}

void CaptureFile::unpack(const QString& archive, const QString& member) {
    if (looksLikeZip(m_bytes)) {
        const ZipEntry entry =
            member.isEmpty() ? onlyCaptureAmong(zipEntries(m_bytes), archive) : entryNamed(zipEntries(m_bytes), member);
        m_name += '/' + entry.name;
        keep(entry.unpack());
    } else if (!member.isEmpty()) {
        throw Error("it is no zip archive, so it cannot hold \"{}\"", member);
    }
    if (looksLikeGzip(m_bytes)) {
        keep(gunzip(m_bytes));
    }
}

void CaptureFile::keep(Inflated unpacked) {
    if (!unpacked.damage.empty() && unpacked.bytes.empty()) {
        throw Error("the packed data is damaged ({})", unpacked.damage);
    }
    if (!unpacked.damage.empty()) {
        m_damage = fmt::format("The packed data is damaged ({}), so what was read may be wrong or incomplete.",
                               unpacked.damage);
    }
    m_held = std::move(unpacked.bytes);
    m_bytes = m_held;
}

std::string whyNoCapture(ByteView bytes) {
    struct Signature {
        std::size_t offset;
        std::string_view mark;
        std::string_view advice;
    };
    constexpr std::array signatures{
        Signature{0, "7z\xBC\xAF", "a 7z archive. Only zip and gzip can be read, so unpack it first"},
        Signature{0, "Rar!", "a RAR archive. Only zip and gzip can be read, so unpack it first"},
        Signature{257, "ustar", "a tar archive. Only zip and gzip can be read, so unpack it first"},
        Signature{0, "\xFD\x37zXZ", "packed with xz. Unpack it first, or pipe `xz -dc` of it to the file name -"},
        Signature{0, "BZh", "packed with bzip2. Unpack it first, or pipe `bzip2 -dc` of it to the file name -"},
        Signature{0, "\x28\xB5\x2F\xFD",
                  "packed with zstd. Unpack it first, or pipe `zstd -dc` of it to the file name -"},
        Signature{0, "PK\x03\x04", "an archive within an archive. Unpack the outer one first"},
        Signature{0, "\x1F\x8B", "packed with gzip twice. Unpack it once first"},
        Signature{0, "GMBU", "a Network Monitor capture. Wireshark can save it as pcapng"},
    };
    for (const Signature& signature : signatures) {
        const auto same = [](std::uint8_t byte, char letter) { return byte == static_cast<std::uint8_t>(letter); };
        if (std::ranges::equal(bytesAt(bytes, signature.offset, signature.mark.size()), signature.mark, same)) {
            return fmt::format("not a pcap or pcapng capture, but {}", signature.advice);
        }
    }
    return bytes.empty() ? "empty" : "not a pcap or pcapng capture";
}

} // namespace ps::net
