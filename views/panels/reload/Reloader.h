#pragma once

#include "views/workbench/Target.h"
#include "views/workbench/ViewState.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace ps::workbench {
class Workbench;
struct OpenData;
} // namespace ps::workbench

namespace ps::panels {

struct Extensions;

/// Notices that the DAT files were rewritten, and opens them again with the player and the camera where they were.
class Reloader : public QObject {
public:
    Reloader(workbench::Workbench& bench, QObject* parent);

    /// Throws an Error, and leaves the old data open, if the new files cannot be read.
    void reload();

    /// Opens `data` on the local server, and keeps the player, the camera and the selection. False if the user would
    /// rather stay on a server.
    bool reopen(const workbench::OpenData& data);

private:
    struct Viewpoint {
        std::optional<Position> freeCamera;
        std::optional<visibility::Eye> frozenEye;
    };

    void watchFiles();
    void offerIfChanged();
    void restoreViewpoint();

    workbench::Workbench& m_bench;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;    ///< An editor writes in many pieces, so wait until it has stopped.
    QString m_offered; ///< The files' sizes and times at the last offer.
    std::optional<Viewpoint> m_awaitingArrival;
};

Reloader& addReloader(Extensions& extensions);

} // namespace ps::panels
