#include "views/panels/Extensions.h"
#include "views/panels/console/ConsolePanel.h"
#include "views/panels/hud/Hud.h"
#include "views/panels/inventory/InventoryPanel.h"
#include "views/panels/landblocks/LandblocksPanel.h"
#include "views/panels/objects/ObjectsPanel.h"
#include "views/panels/play/PlayTools.h"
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
    addObjects(extensions);
    addInventory(extensions);
    addPlayTools(extensions); // after the inspectors, so that a click tries objects before walls
    addHud(extensions);
}

} // namespace ps::panels
