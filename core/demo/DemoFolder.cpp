#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/DatWriter.h"
#include "core/demo/DemoWorld.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace ps::demo {

/// A digest of the generator's sources, which the build defines.
std::string_view demoGeneratorVersion();

namespace {

/// It lists the files as they were written, so that they can be told from the game's and from edited ones.
constexpr const char* manifestName = "demo-world.txt";

QStringList datFilesIn(const QDir& folder) {
    return folder.entryList({"*.dat"}, QDir::Files | QDir::System, QDir::Name);
}

std::string manifestLine(const QDir& folder, const QString& name) {
    return fmt::format("{} {}", hex32(crc32Of(readFile(folder.filePath(name)))), name);
}

/// The first DAT file that is not as the demo world's writer left it.
std::optional<QString> foreignFileIn(const QDir& folder) {
    const std::vector<std::string> listed =
        folder.exists(manifestName) ? textLines(readFile(folder.filePath(manifestName))) : std::vector<std::string>();
    for (const QString& name : datFilesIn(folder)) {
        if (listed.empty() || std::ranges::count(listed, manifestLine(folder, name)) == 0) {
            return name;
        }
    }
    return std::nullopt;
}

bool holdsWholeDemo(const QDir& folder) {
    const auto has = [&](dat::FileKind kind) { return folder.exists(qstr(dat::usualFileName(kind))); };
    return has(dat::FileKind::Portal) && has(dat::FileKind::Cell) && !foreignFileIn(folder);
}

QDir demoCache() {
    const QString named = qEnvironmentVariable("PORTALSCOPE_CACHE");
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/portalscope";
    QDir cache(QDir(named.isEmpty() ? usual : named).absolutePath());
    if (!cache.mkpath(".")) {
        throw Error("cannot make the folder {} for the demo world; set PORTALSCOPE_CACHE to one that can be written",
                    cache.path());
    }
    return cache;
}

/// Newer ones may belong to another installed version that is running now.
void removeOldDemos(const QDir& cache) {
    const QDateTime stale = QDateTime::currentDateTime().addDays(-14);
    for (const QFileInfo& old : cache.entryInfoList({"demo-world-*"}, QDir::Dirs | QDir::NoSymLinks)) {
        if (old.lastModified() < stale && holdsWholeDemo(old.filePath())) {
            QDir(old.filePath()).removeRecursively();
        }
    }
}

} // namespace

void writeDemoWorld(const QString& folder, const DemoProgress& progress) {
    const QDir target(folder);
    if (const auto foreign = foreignFileIn(target)) {
        throw Error("{} is not the demo world's, or has been edited, so nothing was written; name another folder",
                    target.filePath(*foreign));
    }
    if (!QDir().mkpath(folder)) {
        throw Error("cannot make the folder {}", folder);
    }
    checkWritable(target.filePath(manifestName));
    const dat::DataBuilder world = makeDemoWorld(progress);

    // No file takes its place before the manifest lists it, so a failure at any point leaves none that looks foreign.
    const QTemporaryDir scratch(target.filePath("draft-XXXXXX"));
    if (!scratch.isValid()) {
        throw Error("cannot write in {}: {}", folder, scratch.errorString());
    }
    world.write(scratch.path());
    const QDir draft(scratch.path());
    QStringList lines{"Portalscope's demo world. Each file's CRC-32 as it was written:"};
    for (const QDir& place : {draft, target}) {
        for (const QString& name : datFilesIn(place)) {
            lines += qstr(manifestLine(place, name));
        }
    }
    lines.removeDuplicates();
    writeFile(target.filePath(manifestName), lines.join('\n').toStdString() + '\n');
    for (const QString& name : datFilesIn(draft)) {
        QFile::remove(target.filePath(name));
        if (QFile file(draft.filePath(name)); !file.rename(target.filePath(name))) {
            throw Error("cannot write {}: {}", target.filePath(name), file.errorString());
        }
    }
}

QString demoWorldFolder(const DemoProgress& progress) {
    const QDir cache = demoCache();
    QString folder = cache.filePath(qformat("demo-world-{}", demoGeneratorVersion()));
    if (holdsWholeDemo(folder)) {
        return folder;
    }
    QLockFile lock(folder + ".lock");
    lock.setStaleLockTime(std::chrono::minutes(5));
    const QTemporaryDir draft(cache.filePath("draft-XXXXXX"));
    if (!draft.isValid() || !lock.lock()) {
        throw Error("cannot write the demo world in {}; set PORTALSCOPE_CACHE to a folder that can be written",
                    cache.path());
    }
    if (holdsWholeDemo(folder)) {
        return folder; // another process made it while this one waited
    }
    removeOldDemos(cache);
    writeDemoWorld(draft.filePath("world"), progress);
    if (!QDir(folder).removeRecursively() || !QDir().rename(draft.filePath("world"), folder)) {
        throw Error("cannot replace the damaged demo world in {}; close what has it open, or delete it", folder);
    }
    return folder;
}

} // namespace ps::demo
