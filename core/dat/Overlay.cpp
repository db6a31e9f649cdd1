#include "core/dat/Overlay.h"

#include "core/base/Archive.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/records/AllRecords.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include <algorithm>

namespace ps::dat {
namespace {

constexpr std::array<char, 8> overlayMagic{'P', 'S', 'P', 'A', 'T', 'C', 'H', '\n'};
constexpr std::uint32_t overlayVersion = 1;
constexpr const char* overlaySuffix = ".pspatch";
constexpr std::uint32_t patchedDigestMark = 0x5E70; // in the high half of what an overlay changes in a digest

enum class OverlayFrame : std::uint8_t { Record = 1, Revision };

struct OverlayStart {
    std::array<char, 8> magic = overlayMagic;
    std::uint32_t version = overlayVersion;
};

struct OverlayFrameHead {
    std::uint32_t size = 0;
    std::uint32_t checksum = 0;
};

ByteView bytesOfText(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

void writeOverlayFrame(Archive& io, ByteView frame) {
    OverlayFrameHead head{static_cast<std::uint32_t>(frame.size()), crc32Of(frame)};
    Bytes body(frame.begin(), frame.end());
    io.raw(&head, sizeof head);
    io.raw(body.data(), body.size());
}

Bytes overlayLabel(const std::string& server, const DataIdentity& base) {
    Bytes label = encodeLayout(base);
    label.insert(label.end(), server.begin(), server.end());
    return label;
}

void transferRevision(Archive& io, Revision& revision) {
    io.raw(revision.iteration);
    io.list<std::uint32_t>({}, revision.downloads);
    io.list<std::uint32_t>({}, revision.purges);
}

} // namespace

Overlay::Overlay(const QString& folder, std::string server, const DataIdentity& base)
    : m_server(std::move(server)), m_base(base) {
    const Bytes label = overlayLabel(m_server, m_base);
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(label), QCryptographicHash::Sha256);
    m_path = QDir(folder).filePath(QString::fromLatin1(hash.left(16).toHex()) + overlaySuffix);
    if (QFileInfo::exists(m_path)) {
        open(QIODevice::ReadWrite);
    }
    if (overlayLabel(m_server, m_base) != label) {
        throw Error("{} holds the patches of another server, or for other data", m_path);
    }
}

Overlay::Overlay(const QString& path) : m_path(path) {
    open(QIODevice::ReadOnly);
}

QStringList Overlay::filesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({QString('*') + overlaySuffix}, QDir::Files, QDir::Time)) {
        paths.append(file.filePath());
    }
    return paths;
}

void Overlay::open(QIODevice::OpenMode mode) {
    m_file.setFileName(m_path);
    if (!m_file.open(mode | QIODevice::Unbuffered)) {
        throw Error("cannot open {}: {}", m_path, m_file.errorString());
    }
    OverlayStart start{{}, 0};
    m_end = m_file.read(reinterpret_cast<char*>(&start), sizeof start);
    if (start.magic == overlayMagic && start.version > overlayVersion) {
        throw Error("{} is from a later version of Portalscope", m_path);
    }
    const std::optional<Bytes> label = start.magic == overlayMagic ? frameAtEnd() : std::nullopt;
    if (!label || label->size() < encodeLayout(m_base).size()) {
        throw Error("{} is damaged at its start", m_path);
    }
    Archive io(*label);
    layout(io, m_base);
    m_server.assign(io.rest().begin(), io.rest().end());
    m_end += static_cast<std::int64_t>(sizeof(OverlayFrameHead) + label->size());
    catchUp();
}

std::optional<Bytes> Overlay::frameAtEnd() {
    OverlayFrameHead head;
    if (!m_file.seek(m_end) || m_file.read(reinterpret_cast<char*>(&head), sizeof head) != qint64{sizeof head} ||
        head.size == 0 || head.size > 2 * largestRecord || head.size > m_file.size() - m_end) {
        return std::nullopt;
    }
    Bytes frame(head.size);
    if (m_file.read(reinterpret_cast<char*>(frame.data()), head.size) != head.size || crc32Of(frame) != head.checksum) {
        return std::nullopt;
    }
    return frame;
}

void Overlay::catchUp() {
    while (const std::optional<Bytes> frame = frameAtEnd()) {
        try {
            takeFrame(*frame);
        } catch (const Error&) {
            return; // as for a wrong checksum
        }
    }
}

void Overlay::takeFrame(ByteView frame) {
    Archive io(frame);
    OverlayFrame kind{};
    Revision revision;
    io.raw(kind);
    io.raw(revision.file);
    if (revision.file > FileKind::Language || (kind != OverlayFrame::Record && kind != OverlayFrame::Revision)) {
        io.fail("a frame is of no known kind");
    }
    const std::int64_t start = m_end + static_cast<std::int64_t>(sizeof(OverlayFrameHead));
    if (kind == OverlayFrame::Revision) {
        transferRevision(io, revision);
        takeRevision(revision);
    } else {
        Key key(revision.file, {});
        Place place;
        io.raw(key.second);
        io.raw(place.iteration);
        place.offset = start + static_cast<std::int64_t>(io.offset());
        place.size = static_cast<std::uint32_t>(io.rest().size());
        place.checksum = crc32Of(io.rest());
        m_stored[key] = place;
        if (const auto purged = m_inEffect.find(key); purged != m_inEffect.end() && !purged->second) {
            purged->second = place;
        }
    }
    m_end = start + std::ssize(frame);
}

void Overlay::takeRevision(const Revision& revision) {
    if (!std::ranges::all_of(revision.downloads, [&](DataId id) { return m_stored.contains({revision.file, id}); })) {
        throw Error("iteration {} of the {} file lacks a record", revision.iteration, revision.file);
    }
    for (const DataId id : revision.purges) {
        m_inEffect[{revision.file, id}] = std::nullopt;
    }
    for (const DataId id : revision.downloads) {
        m_inEffect[{revision.file, id}] = m_stored.at({revision.file, id});
    }
    m_inEffect.erase({revision.file, Iteration::usualId}); // a server's own would claim what has not come yet
    std::int32_t& iteration = m_iterations[static_cast<std::size_t>(revision.file)];
    iteration = std::max(iteration, revision.iteration);
}

void Overlay::append(ByteView frame) {
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(5000)) {
        throw Error("cannot write {}: {}", m_path,
                    lock.error() == QLockFile::LockFailedError ? "another program holds it"
                                                               : "its folder is full or not writable");
    }
    if (!m_file.isOpen()) {
        if (!QFileInfo::exists(m_path)) {
            Bytes beginning;
            Archive io = Archive::writingTo(beginning);
            OverlayStart start;
            io.raw(&start, sizeof start);
            writeOverlayFrame(io, overlayLabel(m_server, m_base));
            writeFile(m_path, beginning);
        }
        open(QIODevice::ReadWrite);
    }
    catchUp(); // with another program
    Bytes whole;
    Archive io = Archive::writingTo(whole);
    writeOverlayFrame(io, frame);
    if (m_end + std::ssize(whole) > largestFile) {
        throw Error("{} would pass its limit of {}", m_path, byteSize(largestFile));
    }
    if ((m_file.size() != m_end && !m_file.resize(m_end)) || !m_file.seek(m_end) ||
        m_file.write(reinterpret_cast<const char*>(whole.data()), std::ssize(whole)) != std::ssize(whole)) {
        throw Error("cannot write {}: {}", m_path, m_file.errorString());
    }
    takeFrame(frame);
}

void Overlay::store(FileKind file, DataId id, std::uint32_t iteration, ByteView bytes) {
    if (bytes.size() > largestRecord) {
        throw Error("record {} has {}; the limit is {}", id, byteSize(bytes.size()), byteSize(largestRecord));
    }
    const std::scoped_lock lock(m_mutex);
    // Or each interrupted attempt would add another copy.
    if (const auto kept = m_stored.find({file, id});
        kept != m_stored.end() && !m_inEffect.contains({file, id}) && kept->second.iteration == iteration &&
        kept->second.size == bytes.size() && kept->second.checksum == crc32Of(bytes)) {
        return;
    }
    Bytes frame{static_cast<std::uint8_t>(OverlayFrame::Record), static_cast<std::uint8_t>(file)};
    Archive io = Archive::writingTo(frame);
    io.raw(id);
    io.raw(iteration);
    frame.insert(frame.end(), bytes.begin(), bytes.end());
    append(frame);
}

void Overlay::commit(const Revision& revision) {
    Bytes frame{static_cast<std::uint8_t>(OverlayFrame::Revision), static_cast<std::uint8_t>(revision.file)};
    Archive io = Archive::writingTo(frame);
    Revision written = revision;
    transferRevision(io, written);
    const std::scoped_lock lock(m_mutex);
    append(frame);
}

std::int32_t Overlay::iteration(FileKind file) const {
    const std::scoped_lock lock(m_mutex);
    return m_iterations[static_cast<std::size_t>(file)];
}

bool Overlay::empty() const {
    return std::ranges::all_of(allFileKinds, [this](FileKind file) { return iteration(file) == 0; });
}

Overlay::Totals Overlay::totals() const {
    const std::scoped_lock lock(m_mutex);
    Totals totals{.bytes = m_end};
    for (const auto& [key, place] : m_inEffect) {
        ++(place ? totals.records : totals.purged);
    }
    return totals;
}

DataIdentity Overlay::identity() const {
    DataIdentity patched = m_base;
    for (const FileKind kind : allFileKinds) {
        if (FileIdentity& file = patched.files[static_cast<std::size_t>(kind)]; iteration(kind) > 0) {
            file.iteration = std::max(file.iteration, iteration(kind));
            file.digest ^= patchedDigestMark << 16 | (crc32Of(bytesOfText(m_server)) & 0xFFFF);
        }
    }
    return patched;
}

std::vector<Overlay::Change> Overlay::changes(FileKind file, IdRange range) const {
    const std::scoped_lock lock(m_mutex);
    std::vector<Change> found;
    for (auto next = m_inEffect.lower_bound({file, range.first});
         next != m_inEffect.end() && next->first <= Key(file, range.last); ++next) {
        const auto& [key, place] = *next;
        found.emplace_back(key.second, std::nullopt);
        if (place) {
            found.back().second = {.file = file, .id = key.second, .size = place->size, .iteration = place->iteration};
        }
    }
    return found;
}

bool Overlay::decides(FileKind file, DataId id) const {
    const std::scoped_lock lock(m_mutex);
    return m_inEffect.contains({file, id});
}

Bytes Overlay::read(FileKind file, DataId id) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_inEffect.find({file, id});
    const std::optional<Place> place = found != m_inEffect.end() ? found->second : std::nullopt;
    if (!place) {
        throw Error("{} has withdrawn record {}, and not yet sent another", plainText(m_server), id);
    }
    Bytes bytes(place->size);
    if (!m_file.seek(place->offset) || m_file.read(reinterpret_cast<char*>(bytes.data()), place->size) != place->size ||
        crc32Of(bytes) != place->checksum) {
        throw Error("record {} in {} is damaged", id, m_path);
    }
    return bytes;
}

bool isPatchedFrom(const DataIdentity& patched, const DataIdentity& own) {
    return patched != own && std::ranges::equal(patched.files, own.files, [](const auto& after, const auto& before) {
               return after == before ||
                      (after.size == before.size && (after.digest ^ before.digest) >> 16 == patchedDigestMark);
           });
}

std::shared_ptr<const Overlay> findOverlay(const QString& folder, const DataIdentity& patched,
                                           const DataIdentity& own) {
    for (const QString& path : Overlay::filesIn(folder)) {
        try {
            if (auto overlay = std::make_shared<const Overlay>(path);
                overlay->base() == own && overlay->identity() == patched) {
                return overlay;
            }
        } catch (const Error&) {
            continue; // the list of overlays tells what is wrong with it
        }
    }
    return nullptr;
}

QString originOf(const GameData& data, const Entry& entry) {
    const std::shared_ptr<const Overlay>& overlay = data.overlay();
    return overlay && overlay->decides(entry.file, entry.id) ? qformat("patches from {}", overlay->server())
                                                             : QFileInfo(data.path(entry.file)).fileName();
}

} // namespace ps::dat
