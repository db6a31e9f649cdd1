#pragma once

#include "core/content/Content.h"

#include <QStringList>

#include <functional>

namespace ps::content {

/// Both are called on the loading thread, once for each file.
struct LoadOptions {
    std::function<void(int done, int files)> progress;
    std::function<bool()> cancelled;
};

/// The files that a load reads, in its order: each path in turn, and a folder's .sql and .json files at any depth by
/// name. Throws an Error for a path that is missing, or a folder with no such file.
QStringList contentFiles(const QStringList& paths);

/// Reads them as the server's database would, so later files replace earlier ones. What cannot be used becomes an
/// UnreadableRow, and the rest is still read. Throws as contentFiles() does, and for a path that holds no content.
/// A load that is cancelled gives an empty Content.
Content loadContent(const QStringList& paths, const LoadOptions& options = {});

/// Whether a file was added, removed or written since the load. It looks at each, so a whole world belongs on a worker.
bool changedOnDisk(const Content& content);

} // namespace ps::content
