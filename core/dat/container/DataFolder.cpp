#include "core/dat/container/DataFolder.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"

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

/// The usual name; failing that, one that differs only in case; failing that, another language's file.
QString nameFor(FileKind kind, const QStringList& names) {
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
        if (const QString name = nameFor(kind, names); !name.isEmpty()) {
            found.files[static_cast<std::size_t>(kind)] = QDir(folder).filePath(name);
        }
    }
    return found;
}

bool holdsGameFiles(const DataFolder& folder) {
    return !folder.file(FileKind::Portal).isEmpty() || !folder.file(FileKind::Cell).isEmpty();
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
        std::ranges::copy_if(level, std::back_inserter(found), holdsGameFiles, contentsOf);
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
    if (!holdsGameFiles(folder)) {
        folder = onlyGameFolderBelow(top);
    }
    for (const FileKind kind : {FileKind::Portal, FileKind::Cell}) {
        if (folder.file(kind).isEmpty()) {
            throw Error("{} has no {}. Copy it there from the game's folder", folder.path, usualFileName(kind));
        }
    }
    return folder;
}

} // namespace ps::dat
