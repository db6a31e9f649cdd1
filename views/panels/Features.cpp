#include "views/panels/Extensions.h"
#include "views/panels/assets/AssetsPanel.h"
#include "views/panels/changes/ChangesPanel.h"
#include "views/panels/character/CharacterPanel.h"
#include "views/panels/check/CheckPanel.h"
#include "views/panels/combat/AttackBar.h"
#include "views/panels/compare/ComparePanel.h"
#include "views/panels/connect/ConnectActions.h"
#include "views/panels/console/ConsolePanel.h"
#include "views/panels/content/ContentOpener.h"
#include "views/panels/control/RemoteControl.h"
#include "views/panels/cost/CostPanel.h"
#include "views/panels/deals/ShopPanel.h"
#include "views/panels/deals/TradePanel.h"
#include "views/panels/debugger/DebuggerPanel.h"
#include "views/panels/dungeons/DungeonsPanel.h"
#include "views/panels/emitters/EmitterLayer.h"
#include "views/panels/export/AssetExport.h"
#include "views/panels/export/Exports.h"
#include "views/panels/findings/FindingsPanel.h"
#include "views/panels/hud/Hud.h"
#include "views/panels/inspector/InspectorPanel.h"
#include "views/panels/inventory/InventoryPanel.h"
#include "views/panels/landblocks/LandblocksPanel.h"
#include "views/panels/lighting/Lighting.h"
#include "views/panels/magic/SpellsPanel.h"
#include "views/panels/manual/ManualWindow.h"
#include "views/panels/map/MapPanel.h"
#include "views/panels/network/NetworkPanel.h"
#include "views/panels/objects/ObjectsPanel.h"
#include "views/panels/people/PeoplePanel.h"
#include "views/panels/performance/PerformancePanel.h"
#include "views/panels/play/PlayTools.h"
#include "views/panels/player/PlayerPanel.h"
#include "views/panels/proxy/ProxyDialog.h"
#include "views/panels/questions/QuestionPrompt.h"
#include "views/panels/reload/Reloader.h"
#include "views/panels/repair/RepairDialog.h"
#include "views/panels/replay/ReplayTools.h"
#include "views/panels/route/RouteBar.h"
#include "views/panels/sound/SoundTools.h"
#include "views/panels/statics/StaticsLayer.h"
#include "views/panels/teleport/TeleportPanel.h"
#include "views/panels/timeline/TimelinePanel.h"
#include "views/panels/view/ViewTools.h"
#include "views/panels/visibility/VisibilityPanel.h"
#include "views/panels/weather/Weather.h"
#include "views/panels/welcome/Welcome.h"
#include "views/workbench/Workbench.h"

namespace ps::panels {

/// One line a folder. The order is that within a menu's groups, and of the viewport's layers from the bottom up.
void addFeatures(Extensions& extensions) {
    addSound(extensions); // first, so that it knows of an entry before the sounds that others make of it
    addViewTools(extensions);
    addStatics(extensions); // after the view's tools, whose options say which cells are drawn
    addWeather(extensions);
    addConnect(extensions);
    addProxy(extensions);
    addConsole(extensions);
    addRemoteControl(extensions);
    addLandblocks(extensions);
    NetworkPanel& network = addNetwork(extensions);
    addLighting(extensions);
    addPerformance(extensions);
    addPlayer(extensions);
    addAssetExport(extensions);
    addExports(extensions); // before the Teleport panel, which has a button for one
    addTeleport(extensions);
    addDebugger(extensions);
    addReplayTools(extensions, addCheck(extensions, network));
    addCompare(extensions);
    addTimeline(extensions);
    addVisibility(extensions);
    FindingsPanel& findings = addFindings(extensions);
    findings.addOption(extensions.bench.actions().find("audit.routes"));
    const Audits& audits = findings.audits();
    MapPanel& map = addMap(extensions, audits);
    addRoute(extensions, map);
    addInspector(extensions, audits, addEmitters(extensions)); // after all that add particles
    addDungeons(extensions, audits);
    addCost(extensions, map);
    Reloader& reloader = addReloader(extensions);
    addRepair(extensions, findings);
    addShop(extensions);
    addTradePanel(extensions);
    addObjects(extensions);
    addQuestionPrompt(extensions);
    addCharacterSheet(extensions);
    addAttackBar(extensions);
    addPlayTools(extensions); // after the inspectors, so that a click tries objects before walls
    addPeople(extensions);
    addInventory(extensions); // after the play tools, whose clicks it takes while it asks for a target
    addSpells(extensions);    // after the inventory, whose shortcuts' keys the spell bar shares
    addServerContent(extensions, reloader, findings, map);
    addChanges(extensions, findings, map); // after all that add objects or take clicks
    addAssets(extensions);                 // after the Inspector and the exports, whose actions it has buttons for
    addHud(extensions);
    addManual(extensions);
    addWelcome(extensions);
}

} // namespace ps::panels
