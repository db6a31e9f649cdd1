#include "core/content/ContentLoader.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Format.h"
#include "core/base/QtText.h"
#include "core/base/Text.h"
#include "core/content/json/JsonReader.h"
#include "core/content/sql/SqlReader.h"
#include "core/content/tables/Assembly.h"

#include <QDateTime>
#include <QDir>
#include <QHash>

#include <set>

namespace ps::content {
namespace {

/// Hidden ones are left out, and a folder that links lead to twice is read once.
void addFilesUnder(const QDir& folder, std::set<QString>& visited, QStringList& files) {
    if (!visited.insert(folder.canonicalPath()).second) {
        return;
    }
    if (!folder.isReadable()) {
        throw Error("cannot read the folder {}", QDir::toNativeSeparators(folder.path()));
    }
    const QDir::Filters filters = QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : folder.entryInfoList({"*.sql", "*.json"}, filters, QDir::Name | QDir::IgnoreCase)) {
        if (entry.isDir()) {
            addFilesUnder(QDir(entry.filePath()), visited, files);
        } else {
            files += entry.filePath();
        }
    }
}

QStringList filesOfRoot(const QString& path) {
    const QFileInfo root(path);
    if (!root.exists()) {
        throw Error("cannot read content from '{}': there is no such folder or file", path);
    }
    if (!root.isDir()) {
        return {path};
    }
    QStringList files;
    std::set<QString> visited;
    addFilesUnder(QDir(path), visited, files);
    if (files.isEmpty()) {
        throw Error("{} holds no .sql or .json file; name the server's content folder", path);
    }
    return files;
}

std::size_t stampOf(const QStringList& files) {
    std::size_t stamp = 0;
    for (const QString& path : files) {
        const QFileInfo file(path);
        stamp = qHashMulti(stamp, path, file.size(), file.lastModified().toMSecsSinceEpoch());
    }
    return stamp;
}

/// Whether it is a server's content, be it only of a kind that we have no use for.
bool readContentFile(const QString& path, Database& database) {
    constexpr qint64 largestFile = qint64{1} << 30; // it is held in memory three times over while it is decoded
    std::string text;
    try {
        if (QFileInfo(path).size() > largestFile) {
            throw Error("it is larger than {}; split it into several files", byteSize(largestFile));
        }
        text = decodeText(readFile(path)).toStdString();
    } catch (const Error& error) {
        database.refuse({.cause = error.what(), .source = database.lineAt(0)});
        return true;
    }
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool looksLikeJson = first != std::string::npos && (text[first] == '{' || text[first] == '[');
    if (looksLikeJson || path.endsWith(".json", Qt::CaseInsensitive)) {
        return readJson(text, database);
    }
    return readSql(text, database);
}

} // namespace

QStringList contentFiles(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        files += filesOfRoot(path);
    }
    return files;
}

Content loadContent(const QStringList& paths, const LoadOptions& options) {
    std::vector<QStringList> roots;
    QStringList all;
    for (const QString& path : paths) {
        all += roots.emplace_back(filesOfRoot(path));
    }
    const std::size_t stamp = stampOf(all); // first, so that a change during the load is noticed

    Database database;
    std::vector<std::string> read;
    for (qsizetype root = 0; root < paths.size(); ++root) {
        bool holdsContent = false;
        for (const QString& path : roots[root]) {
            if (options.cancelled && options.cancelled()) {
                return {};
            }
            const QString name =
                path == paths[root] ? path : QDir(paths[root]).relativeFilePath(QFileInfo(path).absoluteFilePath());
            database.beginFile(read.emplace_back(QDir::toNativeSeparators(path).toStdString()), name.toStdString());
            holdsContent = readContentFile(path, database) || holdsContent;
            if (options.progress) {
                options.progress(static_cast<int>(read.size()), static_cast<int>(all.size()));
            }
        }
        if (!holdsContent) {
            throw Error("{} holds no server content: expected ACE's SQL, or weenies and landblocks as JSON",
                        paths[root]);
        }
    }
    Content content = assemble(database);
    for (const QString& path : paths) {
        content.roots.push_back(path.toStdString());
    }
    content.files = std::move(read);
    content.stamp = stamp;
    return content;
}

bool changedOnDisk(const Content& content) {
    QStringList paths;
    for (const std::string& root : content.roots) {
        paths += qstr(root);
    }
    try {
        return stampOf(contentFiles(paths)) != content.stamp;
    } catch (const Error&) {
        return true;
    }
}

} // namespace ps::content
