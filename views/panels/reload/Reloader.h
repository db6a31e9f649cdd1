#pragma once

#include "views/workbench/Target.h"
#include "views/workbench/ViewState.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

struct Extensions;

/// Notices that the DAT files were rewritten, and opens them again with the player and the camera where they were.
class Reloader : public QObject {
public:
    Reloader(workbench::Workbench& bench, QObject* parent);

    /// Throws an Error, and leaves the old data open, if the new files cannot be read.
    void reload();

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

void addReloader(Extensions& extensions);

} // namespace ps::panels
