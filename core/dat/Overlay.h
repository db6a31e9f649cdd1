#pragma once

#include "core/dat/GameData.h"

#include <QFile>

#include <map>
#include <mutex>

namespace ps::dat {

/// What one iteration of one file changes.
struct Revision {
    FileKind file = FileKind::Portal;
    std::int32_t iteration = 0;
    std::vector<DataId> downloads;
    std::vector<DataId> purges;
};

/// The records that one server has sent for one set of DAT files, in a file that only grows. Any thread may use it,
/// and several programs may share the file.
///
/// Whatever is wrong with the file is an Error that names it, except that a torn or damaged end is left out.
class Overlay {
public:
    static constexpr std::size_t largestRecord = std::size_t{32} << 20; ///< Unpacked.
    static constexpr std::int64_t largestFile = std::int64_t{2} << 30;

    struct Totals {
        std::size_t records = 0;
        std::size_t purged = 0; ///< And not sent since.
        std::int64_t bytes = 0; ///< On disk.
    };

    /// An id that the overlay decides, with no entry if it is purged.
    using Change = std::pair<DataId, std::optional<Entry>>;

    /// The one in `folder` for that server and data. Its file is made when there is something to keep.
    Overlay(const QString& folder, std::string server, const DataIdentity& base);

    /// For reading only.
    explicit Overlay(const QString& path);

    /// The paths of all in a folder.
    static QStringList filesIn(const QString& folder);

    const std::string& server() const { return m_server; }
    const DataIdentity& base() const { return m_base; }
    QString path() const { return m_path; }

    /// The last whole one, or zero.
    std::int32_t iteration(FileKind file) const;
    bool empty() const;
    Totals totals() const;

    /// That of the base with this laid over it. It tells servers apart; see isPatchedFrom().
    DataIdentity identity() const;

    /// In order of id.
    std::vector<Change> changes(FileKind file, IdRange range) const;
    bool decides(FileKind file, DataId id) const;
    Bytes read(FileKind file, DataId id) const;

    /// A record that is purged at present takes effect at once, and any other with the revision that lists it.
    void store(FileKind file, DataId id, std::uint32_t iteration, ByteView bytes);

    /// All of its downloads must have been stored.
    void commit(const Revision& revision);

private:
    using Key = std::pair<FileKind, DataId>;

    struct Place {
        std::int64_t offset = 0;
        std::uint32_t size = 0;
        std::uint32_t iteration = 0;
        std::uint32_t checksum = 0;
    };

    void open(QIODevice::OpenMode mode);
    std::optional<Bytes> frameAtEnd();
    void catchUp();
    void takeFrame(ByteView frame);
    void takeRevision(const Revision& revision);
    void append(ByteView frame);

    QString m_path;
    std::string m_server;
    DataIdentity m_base;

    mutable std::mutex m_mutex; ///< For all below.
    mutable QFile m_file;
    std::int64_t m_end = 0; ///< Of the last sound frame.
    std::map<Key, Place> m_stored;
    std::map<Key, std::optional<Place>> m_inEffect;
    std::array<std::int32_t, allFileKinds.size()> m_iterations{};
};

/// Whether `patched` is the identity of `own` under some overlay.
bool isPatchedFrom(const DataIdentity& patched, const DataIdentity& own);

/// The overlay in `folder` that gives `own` exactly that identity, or null.
std::shared_ptr<const Overlay> findOverlay(const QString& folder, const DataIdentity& patched, const DataIdentity& own);

/// "client_portal.dat", or "patches from play.example.org:9000".
QString originOf(const GameData& data, const Entry& entry);

} // namespace ps::dat
