#pragma once

#include "core/dat/RecordType.h"

#include <QString>

#include <string>
#include <vector>

namespace ps::dat {

/// Where a game's files are.
struct DataFolder {
    QString path;
    std::array<QString, allFileKinds.size()> files; ///< By FileKind; empty if absent.
    QString namedFile = {};                         ///< The file that was picked, if the folder alone gives another.
    std::vector<std::string> notices = {};          ///< Which file was taken, wherever there was a choice.

    const QString& file(FileKind kind) const { return files[static_cast<std::size_t>(kind)]; }
};

/// From the folder, a file in it, or a folder one or two above it; names match in any letter case. A DAT file that
/// is picked is used, whatever its name.
/// Throws an Error that says what to do unless that gives one folder with a portal and a cell file.
DataFolder findDataFolder(const QString& picked);

} // namespace ps::dat
