#include "core/dat/GameData.h"

#include "core/base/Archive.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/Lookups.h"
#include "core/dat/Overlay.h"
#include "core/dat/container/DatFile.h"
#include "core/dat/container/DataFolder.h"
#include "core/dat/records/AllRecords.h"

namespace ps::dat {
namespace {

std::unique_ptr<const DatFile> openAs(FileKind kind, const QString& path) {
    auto file = std::make_unique<const DatFile>(path);
    if (file->kind() != kind) {
        throw Error("{} is a {} file under the name of the {} file", path, file->kind(), kind);
    }
    return file;
}

/// Whether the record begins with an id other than its own.
bool bearsAnotherId(const Entry& entry, ByteView bytes) {
    DataId stored;
    if (bytes.size() < sizeof stored) {
        return false;
    }
    Archive(bytes).raw(stored);
    if (stored == entry.id) {
        return false;
    }
    const RecordType type = entry.type();
    return type != RecordType::Surface && type != RecordType::Iteration && type != RecordType::LanguageInfo;
}

void decodeFrom(const DatFile& file, const Entry& entry, const std::function<void(Archive&)>& transfer,
                Field* description) {
    std::array<std::uint8_t, 4096> room; // enough for nearly every record of the cell file
    Bytes overflow;
    const ByteView bytes = file.read(entry, room, overflow);
    // Editors copy records without renumbering them, and the game does not mind. But after a rewrite it means that
    // the directory that we followed is gone.
    if (bearsAnotherId(entry, bytes) && file.mapping().changedOnDisk()) {
        file.fail(entry, "another record is in its place");
    }
    try {
        Archive io(bytes, description);
        transfer(io);
        io.expectEnd();
    } catch (const Error& error) {
        file.fail(entry, error.what());
    }
}

/// Not through the overlay.
std::int32_t ownIteration(const DatFile* file) {
    Iteration record;
    if (const auto found = file != nullptr ? file->find(Iteration::usualId) : std::nullopt; found && found->size != 0) {
        decodeFrom(*file, *found, [&record](Archive& io) { layout(io, record); }, nullptr);
    }
    return record.count;
}

void decodePatched(const Overlay& overlay, const Entry& entry, const std::function<void(Archive&)>& transfer,
                   Field* description) {
    const Bytes bytes = overlay.read(entry.file, entry.id);
    try {
        Archive io(bytes, description);
        transfer(io);
        io.expectEnd();
    } catch (const Error& error) {
        throw Error("the patches from {}, {} {}: {}", overlay.server(), entry.typeName(), entry.id, error.what());
    }
}

bool isPatched(const GameData& data, const Entry& entry) {
    return data.overlay() && data.overlay()->decides(entry.file, entry.id);
}

} // namespace

std::string toString(const DataIdentity& identity) {
    std::string text;
    for (const FileKind kind : allFileKinds) {
        if (const FileIdentity& file = identity.files[static_cast<std::size_t>(kind)]; file.size != 0) {
            text += fmt::format("{}{} {} ({}, {})", text.empty() ? "" : ", ", kind, file.iteration, byteSize(file.size),
                                hex32(file.digest));
        }
    }
    return text;
}

void layout(Archive& io, DataIdentity& identity) {
    for (const FileKind kind : allFileKinds) {
        FileIdentity& file = identity.files[static_cast<std::size_t>(kind)];
        io.group(toString(kind), [&] {
            io.field("size", file.size);
            io.field("iteration", file.iteration);
            io.hex("digest", file.digest);
        });
    }
}

GameData::GameData(const QString& path) {
    const DataFolder found = findDataFolder(path);
    m_folder = found.path;
    m_warnings = found.notices;
    for (const FileKind kind : allFileKinds) {
        if (found.file(kind).isEmpty()) {
            continue;
        }
        try {
            m_files[static_cast<std::size_t>(kind)] = openAs(kind, found.file(kind));
        } catch (const Error& error) {
            if (kind == FileKind::Portal || kind == FileKind::Cell) {
                throw;
            }
            m_warnings.push_back(fmt::format("{}. Going on without it", error.what()));
            continue;
        }
        if (const DatFile& opened = *file(kind); opened.header().fileSize > opened.mapping().size()) {
            m_warnings.push_back(fmt::format("{} is incomplete: it has {} of its {} bytes", found.file(kind),
                                             withThousands(static_cast<long long>(opened.mapping().size())),
                                             withThousands(opened.header().fileSize)));
        }
    }
}

GameData::GameData(const GameData& own, std::shared_ptr<const Overlay> overlay)
    : m_folder(own.m_folder), m_files(own.m_files), m_overlay(std::move(overlay)), m_warnings(own.m_warnings) {}

GameData::~GameData() = default;

std::optional<QString> GameData::findFolder(const QString& path) {
    try {
        return findDataFolder(path).path;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool GameData::has(FileKind file) const {
    return this->file(file) != nullptr;
}

QString GameData::path(FileKind file) const {
    return has(file) ? this->file(file)->mapping().path() : QString();
}

std::int32_t GameData::iteration(FileKind file) const {
    const std::int32_t own = ownIteration(this->file(file));
    return m_overlay ? std::max(own, m_overlay->iteration(file)) : own;
}

DataIdentity GameData::identity() const {
    if (m_overlay) {
        return m_overlay->identity();
    }
    DataIdentity identity;
    for (const FileKind kind : allFileKinds) {
        if (const DatFile* const opened = file(kind)) {
            identity.files[static_cast<std::size_t>(kind)] = {opened->mapping().size(), iteration(kind),
                                                              opened->digest()};
        }
    }
    return identity;
}

bool GameData::changedOnDisk() const {
    return std::ranges::any_of(m_files, [](const auto& file) { return file && file->mapping().changedOnDisk(); });
}

std::optional<Entry> GameData::locate(RecordType type, DataId id) const {
    const FileKind home = homeOf(type);
    if (typeOf(id, home) != type) {
        return std::nullopt;
    }
    std::optional<Entry> found = entry(home, id);
    if (home == FileKind::Portal && (!found || found->size == 0)) {
        found = entry(type == RecordType::Font ? FileKind::Language : FileKind::Highres, id);
    }
    return found && found->size != 0 ? found : std::nullopt;
}

std::optional<Entry> GameData::locate(DataId id) const {
    for (const FileKind kind : allFileKinds) {
        if (const std::optional<Entry> found = entry(kind, id)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Entry> GameData::entry(FileKind file, DataId id) const {
    if (m_overlay) {
        if (const std::vector<Overlay::Change> changed = m_overlay->changes(file, {id, id}); !changed.empty()) {
            return changed.front().second;
        }
    }
    return has(file) ? this->file(file)->find(id) : std::nullopt;
}

Bytes GameData::bytes(const Entry& entry) const {
    if (isPatched(*this, entry)) {
        return m_overlay->read(entry.file, entry.id);
    }
    Bytes bytes;
    fileOf(entry).read(entry, {}, bytes);
    return bytes;
}

Field GameData::describe(const Entry& entry) const {
    Field description{.name = fmt::format("{} {}", entry.typeName(), entry.id), .shape = Field::Shape::Group};
    const auto transfer = [&](Archive& io) {
        description.size = io.rest().size();
        AllRecords records;
        if (entry.type() == RecordType::DbProperties) {
            get<DbProperties>(records).master = findMasterProperty(*this);
        }
        if (io.rest().empty() || !visitRecord(records, entry.type(), [&io](auto& record) { layout(io, record); })) {
            Bytes contents;
            io.blob("contents", contents, description.size);
        }
    };
    if (isPatched(*this, entry)) {
        decodePatched(*m_overlay, entry, transfer, &description);
    } else {
        decodeFrom(fileOf(entry), entry, transfer, &description);
    }
    return description;
}

std::vector<Entry> GameData::entries(FileKind file, IdRange range) const {
    std::vector<Entry> found;
    forEach(file, range, [&found](const Entry& entry) { found.push_back(entry); });
    return found;
}

void GameData::forEach(FileKind file, IdRange range, const std::function<void(const Entry&)>& visit) const {
    if (!has(file)) {
        return;
    }
    if (!m_overlay) {
        this->file(file)->forEach(range, visit);
        return;
    }
    const std::vector<Overlay::Change> changes = m_overlay->changes(file, range);
    auto next = changes.begin();
    const auto visitChangesUpTo = [&](DataId last) {
        bool replaced = false;
        for (; next != changes.end() && next->first <= last; ++next) {
            replaced = next->first == last;
            if (const std::optional<Entry>& patched = next->second) {
                visit(*patched);
            }
        }
        return replaced;
    };
    this->file(file)->forEach(range, [&](const Entry& own) {
        if (!visitChangesUpTo(own.id)) {
            visit(own);
        }
    });
    visitChangesUpTo(range.last);
}

std::vector<LandblockId> GameData::landblocksWith(RecordType type) const {
    std::vector<LandblockId> blocks;
    forEach(FileKind::Cell, {}, [&](const Entry& entry) {
        const LandblockId block = CellId(entry.id.value).landblock();
        if (entry.size != 0 && entry.type() == type && (blocks.empty() || blocks.back() != block)) {
            blocks.push_back(block);
        }
    });
    return blocks;
}

const DatFile& GameData::fileOf(const Entry& entry) const {
    if (!has(entry.file)) {
        throw Error("{} has no {}", m_folder, usualFileName(entry.file));
    }
    return *file(entry.file);
}

void GameData::decode(const Entry& entry, const std::function<void(Archive&)>& transfer) const {
    if (isPatched(*this, entry)) {
        decodePatched(*m_overlay, entry, transfer, nullptr);
    } else {
        decodeFrom(fileOf(entry), entry, transfer, nullptr);
    }
}

void GameData::failMissing(RecordType type, DataId id) const {
    const FileKind home = homeOf(type);
    if (typeOf(id, home) != type) {
        throw Error("{} is not the id of any {}", id, type);
    }
    if (m_overlay && m_overlay->decides(home, id)) {
        throw Error("{} has withdrawn {} {}, and not yet sent another", m_overlay->server(), type, id);
    }
    const bool maybeHighres = type == RecordType::RenderSurface && !has(FileKind::Highres);
    throw Error("{} has no {} {}{}", usualFileName(home), type, id,
                maybeHighres ? ", and there is no highres file" : "");
}

} // namespace ps::dat
