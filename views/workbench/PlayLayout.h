#pragma once

#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QAction>

namespace ps::workbench {

/// There the window is a game, and ids, flags and counts are kept out of sight.
inline bool inPlayLayout(Workbench& bench) {
    const QAction* layout = bench.actions().find("layout.play");
    return layout && layout->isChecked();
}

/// The free camera is an inspector's, in any layout.
inline bool viewedAsPlayer(Workbench& bench) {
    return inPlayLayout(bench) && bench.view().cameraMode() != CameraMode::Free;
}

} // namespace ps::workbench
