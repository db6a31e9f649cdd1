#include "views/panels/Extensions.h"
#include "views/panels/console/ConsolePanel.h"
#include "views/panels/landblocks/LandblocksPanel.h"
#include "views/panels/player/PlayerPanel.h"
#include "views/panels/teleport/TeleportPanel.h"
#include "views/panels/view/ViewTools.h"
#include "views/panels/visibility/VisibilityPanel.h"

namespace ps::panels {

/// One line a folder. The order is that of the Window menu, and of the viewport's layers from the bottom up.
void addFeatures(Extensions& extensions) {
    addViewTools(extensions);
    addConsole(extensions);
    addLandblocks(extensions);
    addPlayer(extensions);
    addTeleport(extensions);
    addVisibility(extensions);
}

} // namespace ps::panels
