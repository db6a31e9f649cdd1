#pragma once

#include "core/base/Bytes.h"
#include "core/base/Ids.h"

#include <QString>

#include <functional>
#include <map>

namespace ps::dat {

class GameData;

/// Records of the cell file, each in place of the one that has its id.
using CellReplacements = std::map<DataId, Bytes>;

struct CopyOptions {
    /// Told how much has been copied, from 0 to 1. It may throw to give up.
    std::function<void(float done)> progress;

    /// Shown the finished copy before that is put in the folder. It may throw to reject it.
    std::function<void(const QString& path)> approve;
};

/// For use before long work. Throws an Error if `folder` is plainly no place for a copy of `data`: if it is no folder,
/// or holds the open files under any name, or other DAT files.
void checkCopyFolder(const GameData& data, const QString& folder);

/// Copies the open files to `folder` under their own names, and gives the path that opens the copy. All but the
/// replaced records keep their bytes and places, and all keep their dates and iterations.
///
/// No file is ever replaced: one that is there already must be what would be written. After a throw, the folder is as
/// it was.
QString copyDatFiles(const GameData& data, const CellReplacements& replacements, const QString& folder,
                     const CopyOptions& options = {});

} // namespace ps::dat
