#include "core/dat/container/DataFolder.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/container/DatFile.h"

#include <QDirIterator>

#include <algorithm>

namespace ps::dat {
namespace {

constexpr std::string_view folderAdvice = "Name the folder that holds client_portal.dat and client_cell_1.dat";

QStringList namesIn(const QString& folder, QDir::Filters filters) {
    QStringList names;
    for (QDirIterator item(folder, filters); item.hasNext();) {
        item.next();
        names.append(item.fileName());
    }
    names.sort();
    return names;
}

/// The usual name, and those of copies and of other languages, such as "client_cell_1 (1).dat".
QStringList candidatesFor(FileKind kind, const QStringList& names) {
    const QString stem = qstr(usualFileName(kind)).section('.', 0, 0).section('_', 0, 1);
    return names.filter(stem, Qt::CaseInsensitive);
}

/// The usual name; failing that, one that differs only in case; failing that, another language's file, or the only
/// copy of a file that there is no doing without.
QString nameFor(FileKind kind, const QStringList& names) {
    if ((kind == FileKind::Portal || kind == FileKind::Cell) && names.size() == 1) {
        return names.front();
    }
    const QString usual = qstr(usualFileName(kind));
    const auto rank = [&](const QString& name) {
        if (name.compare(usual, Qt::CaseInsensitive) == 0) {
            return name == usual ? 3 : 2;
        }
        return kind == FileKind::Language && name.startsWith("client_local_", Qt::CaseInsensitive) ? 1 : 0;
    };
    const auto best = std::ranges::max_element(names, {}, rank);
    return best != names.end() && rank(*best) > 0 ? *best : QString();
}

QStringList datNamesIn(const QString& folder) {
    // Without name patterns, for which Qt would compile a regular expression at every start.
    QStringList names = namesIn(folder, QDir::Files);
    names.removeIf([](const QString& name) { return !name.endsWith(".dat", Qt::CaseInsensitive); });
    return names;
}

DataFolder contentsOf(const QString& folder) {
    const QStringList names = datNamesIn(folder);
    DataFolder found{.path = folder};
    for (const FileKind kind : allFileKinds) {
        if (const QString name = nameFor(kind, candidatesFor(kind, names)); !name.isEmpty()) {
            found.files[static_cast<std::size_t>(kind)] = QDir(folder).filePath(name);
        }
    }
    return found;
}

/// Under their usual names, so that a stray copy does not hide the game's folder below it.
bool holdsGameFiles(const QString& folder) {
    const QStringList names = datNamesIn(folder);
    return names.contains(qstr(usualFileName(FileKind::Portal)), Qt::CaseInsensitive) ||
           names.contains(qstr(usualFileName(FileKind::Cell)), Qt::CaseInsensitive);
}

/// Puts the picked file in the place that its header names. Nothing if it only served to point at its folder.
std::optional<FileKind> usePickedFile(DataFolder& folder, const QFileInfo& picked) {
    const QString path = QDir(folder.path).filePath(picked.fileName());
    for (const FileKind kind : allFileKinds) {
        if (folder.file(kind) == path) {
            return kind;
        }
    }
    if (!picked.isFile() || (!path.endsWith(".dat", Qt::CaseInsensitive) && !isDatFile(path))) {
        return std::nullopt;
    }
    const FileKind kind = DatFile(path).kind();
    folder.files[static_cast<std::size_t>(kind)] = path;
    folder.namedFile = path;
    return kind;
}

/// Adds a notice if the file of this kind was not the only or the usual one, and throws if a needed one is lacking.
void accountFor(FileKind kind, const QStringList& names, DataFolder& folder) {
    QStringList others = candidatesFor(kind, names);
    const QString taken = QFileInfo(folder.file(kind)).fileName();
    others.removeAll(taken);
    const std::string list = plainText(others.mid(0, 10).join(", ").toStdString());
    const bool needed = kind == FileKind::Portal || kind == FileKind::Cell;
    if (taken.isEmpty()) {
        if (needed) {
            throw Error("{} has no {}. {}", folder.path, usualFileName(kind),
                        others.isEmpty() ? "Copy it there from the game's folder" : "Name the one to use: " + list);
        }
    } else if (!others.isEmpty()) {
        folder.notices.push_back(
            fmt::format("Using {} as the {} file, not {}. To use another, name it in place of the folder",
                        plainText(taken.toStdString()), kind, list));
    } else if (needed && taken.compare(qstr(usualFileName(kind)), Qt::CaseInsensitive) != 0) {
        folder.notices.push_back(fmt::format("Using {} as the {} file", plainText(taken.toStdString()), kind));
    }
}

/// The game folders at the nearest of the two levels below, as in "Turbine/Asheron's Call".
QStringList gameFoldersBelow(const QString& top) {
    constexpr int mostFolders = 500; // someone may pick a whole drive
    QStringList level{top};
    QStringList found;
    for (int depth = 0; depth < 2 && found.isEmpty(); ++depth) {
        QStringList below;
        for (const QString& folder : level) {
            for (const QString& name : namesIn(folder, QDir::Dirs | QDir::NoDotAndDotDot)) {
                below.append(QDir(folder).filePath(name));
            }
        }
        level = below.mid(0, mostFolders);
        std::ranges::copy_if(level, std::back_inserter(found), holdsGameFiles);
    }
    return found;
}

DataFolder onlyGameFolderBelow(const QString& top) {
    const QStringList names = datNamesIn(top);
    if (names.contains("portal.dat", Qt::CaseInsensitive) || names.contains("cell.dat", Qt::CaseInsensitive)) {
        throw Error("{} holds portal.dat or cell.dat, the files used before Throne of Destiny (2005). {}", top,
                    folderAdvice);
    }
    const QStringList found = gameFoldersBelow(top);
    if (found.isEmpty()) {
        throw Error("there are no game files in {}. {}", top, folderAdvice);
    }
    if (found.size() > 1) {
        throw Error("there are several game folders in {}. Name one of them: {}", top, found.mid(0, 10).join(", "));
    }
    return contentsOf(found.front());
}

} // namespace

DataFolder findDataFolder(const QString& picked) {
    const QFileInfo info(picked);
    if (!info.exists()) {
        throw Error("'{}' does not exist. {}", picked, folderAdvice);
    }
    const QString top = QDir::cleanPath(info.isDir() ? info.absoluteFilePath() : info.absolutePath());
    if (!QFileInfo(top).isReadable()) {
        throw Error("cannot look inside {}. Check its permissions", top);
    }
    DataFolder folder = contentsOf(top);
    const std::optional<FileKind> named = info.isDir() ? std::nullopt : usePickedFile(folder, info);
    const bool whole = !folder.file(FileKind::Portal).isEmpty() && !folder.file(FileKind::Cell).isEmpty();
    if (!named && !whole && !holdsGameFiles(top)) {
        folder = onlyGameFolderBelow(top);
    }
    const QStringList names = datNamesIn(folder.path);
    for (const FileKind kind : allFileKinds) {
        if (kind != named) {
            accountFor(kind, names, folder);
        }
    }
    return folder;
}

} // namespace ps::dat
