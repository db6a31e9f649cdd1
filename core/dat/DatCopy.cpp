#include "core/dat/DatCopy.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/container/DatFile.h"
#include "core/dat/container/DataFolder.h"
#include "core/dat/container/RecordReplacer.h"

#include <QDir>
#include <QSaveFile>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>

namespace ps::dat {
namespace {

constexpr std::size_t copyChunk = std::size_t{1} << 20;

std::vector<const DatFile*> openFilesOf(const GameData& data) {
    std::vector<const DatFile*> files;
    for (const FileKind kind : allFileKinds) {
        if (data.has(kind)) {
            files.push_back(data.file(kind));
        }
    }
    return files;
}

QString fileNameOf(const DatFile* file) {
    return QFileInfo(file->mapping().path()).fileName();
}

[[noreturn]] void refuseOtherFile(const QFileInfo& file) {
    throw Error("{} already holds another {}, and DAT files are never replaced or mixed. Name a new or empty folder",
                QDir::toNativeSeparators(file.path()), file.fileName());
}

/// Not by QFile::copy(), which can neither be watched nor stopped, and would keep a file read-only.
void copyOneFile(const DatFile& file, const CellReplacements& replacements, const QString& path,
                 const std::function<void(std::size_t)>& copied) {
    QSaveFile copy(path);
    const auto require = [&](bool written) {
        if (!written) {
            // Qt gives no cause for a write that is only cut short.
            throw Error("cannot write {}: {}", fileNameOf(&file),
                        copy.error() == QFile::NoError ? "there is no room for it" : copy.errorString());
        }
    };
    require(copy.open(QIODevice::WriteOnly));
    // Read as a file, so that it does not stay in this program's memory as the mapping would.
    QFile original(file.mapping().path());
    original.open(QIODevice::ReadOnly);
    for (std::size_t left = file.mapping().size(); left != 0;) {
        const QByteArray chunk = original.read(static_cast<qint64>(std::min(left, copyChunk)));
        if (chunk.isEmpty()) {
            throw Error("cannot read {}: {}", original.fileName(), original.errorString());
        }
        require(copy.write(chunk) == chunk.size());
        left -= static_cast<std::size_t>(chunk.size());
        copied(static_cast<std::size_t>(chunk.size()));
    }
    if (file.kind() == FileKind::Cell) {
        replaceRecords(file, copy, replacements);
    }
    require(copy.flush() && copy.commit());
}

bool haveSameBytes(const QString& onePath, const QString& otherPath) {
    QFile one(onePath);
    QFile other(otherPath);
    bool same = one.size() == other.size() && one.open(QIODevice::ReadOnly) && other.open(QIODevice::ReadOnly);
    while (same && !one.atEnd()) {
        const QByteArray chunk = one.read(copyChunk);
        same = !chunk.isEmpty() && chunk == other.read(copyChunk);
    }
    return same;
}

/// The folder, or else the file whose unusual name has to be given for the set to be whole.
QString pathThatOpens(const QDir& folder, const QStringList& names) {
    QStringList paths{folder.absolutePath()};
    for (const QString& name : names) {
        paths.append(folder.absoluteFilePath(name));
    }
    for (const QString& path : paths) {
        if (GameData::findFolder(path) &&
            std::ranges::count(findDataFolder(path).files, false, &QString::isEmpty) == names.size()) {
            return path;
        }
    }
    return paths.front();
}

/// All of them or none.
void moveFiles(const QDir& from, const QDir& to, QStringList names) {
    for (const QString& name : names) {
        if (to.exists(name) && !haveSameBytes(from.filePath(name), to.filePath(name))) {
            refuseOtherFile(QFileInfo(to, name));
        }
    }
    names.removeIf([&to](const QString& name) { return to.exists(name); });
    for (qsizetype moved = 0; moved < names.size(); ++moved) {
        if (QFile file(from.filePath(names[moved])); !file.rename(to.filePath(names[moved]))) {
            std::ranges::for_each(names.first(moved), [&to](const QString& name) { QFile::remove(to.filePath(name)); });
            throw Error("cannot write {}: {}", to.filePath(names[moved]), file.errorString());
        }
    }
}

/// Those of the folder and the ones above it that do not exist, innermost first.
QStringList absentFolders(const QDir& folder) {
    QStringList absent;
    for (QString path = folder.absolutePath(); !QFileInfo::exists(path) && !absent.contains(path);
         path = QFileInfo(path).path()) {
        absent.append(path);
    }
    return absent;
}

/// With links and ".." followed as the system follows them, so that what is checked is what is written to.
QDir resolvedFolder(const QString& folder) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(folder.toStdU16String(), error);
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(whole, error);
    return QDir::cleanPath(error ? folder : QString::fromStdU16String(resolved.u16string()));
}

} // namespace

void checkCopyFolder(const GameData& data, const QString& folder) {
    if (folder.isEmpty()) {
        throw Error("name a folder for the new DAT files");
    }
    const QDir target = resolvedFolder(folder);
    if (QFileInfo::exists(target.path()) && !target.exists()) {
        throw Error("cannot write to {}: it is not a folder", folder);
    }
    const std::vector<const DatFile*> files = openFilesOf(data);
    for (const DatFile* const file : files) {
        if (overwrites(target.filePath(fileNameOf(file)), file->mapping().path())) {
            throw Error("{} holds the DAT files that are being read, and those are never changed. Name another folder",
                        folder);
        }
    }
    for (const QFileInfo& there : target.entryInfoList(QDir::Files | QDir::System)) {
        const auto ours = std::ranges::find(files, there.fileName(), fileNameOf);
        const bool other = ours == files.end()
                               ? there.suffix().toLower() == "dat" && isDatFile(there.filePath())
                               : !there.isFile() || ((*ours)->kind() != FileKind::Cell &&
                                                     there.size() != static_cast<qint64>((*ours)->mapping().size()));
        if (other) {
            refuseOtherFile(there);
        }
    }
}

QString copyDatFiles(const GameData& data, const CellReplacements& replacements, const QString& folder,
                     const CopyOptions& options) {
    checkCopyFolder(data, folder);
    const QDir target = resolvedFolder(folder);
    auto removeMadeFolders = qScopeGuard([made = absentFolders(target)] {
        std::ranges::for_each(made, [](const QString& path) { QDir().rmdir(path); });
    });
    if (!QDir().mkpath(target.path())) {
        throw Error("cannot make the folder {}", folder);
    }
    const QTemporaryDir unfinished(target.filePath("unfinished-XXXXXX"));
    if (!unfinished.isValid()) {
        throw Error("cannot write to {}: {}", folder, unfinished.errorString());
    }

    QStringList names;
    std::size_t total = 0;
    for (const DatFile* const file : openFilesOf(data)) {
        names.append(fileNameOf(file));
        total += file->mapping().size();
    }
    std::size_t done = 0;
    for (const DatFile* const file : openFilesOf(data)) {
        copyOneFile(*file, replacements, unfinished.filePath(fileNameOf(file)), [&](std::size_t bytes) {
            done += bytes;
            if (options.progress) {
                options.progress(static_cast<float>(done) / static_cast<float>(total));
            }
        });
    }
    if (data.changedOnDisk()) {
        throw Error("the DAT files in {} have changed since they were opened. Open them again", data.folder());
    }
    if (options.approve) {
        options.approve(pathThatOpens(unfinished.path(), names));
    }
    moveFiles(unfinished.path(), target, names);
    removeMadeFolders.dismiss();
    return pathThatOpens(target, names);
}

} // namespace ps::dat
