#include "core/demo/DemoPlaces.h"

#include "core/demo/country/Country.h"
#include "core/demo/dungeon/Dungeons.h"
#include "core/demo/town/Town.h"

namespace ps::demo {
namespace {

Position wakingPlace(const FloorPlan& undercroft) {
    return undercroft.positionAt(wakingSpot, 0, {0, -0.4F});
}

Position townSquare() {
    return onGround({101, 85}, 0);
}

} // namespace

std::vector<DemoPlace> demoPlaces() {
    const FloorPlan plan = undercroftPlan();
    return {
        {"Waking chamber", "Where the adventure begins, in a sealed dungeon of 1,123 cells", wakingPlace(plan)},
        {"Great hall", "Twenty-five vaulted bays, each a cell", plan.positionAt({0, 2, 1}, 0, {0, -2})},
        {"Library", "The dungeon's east wing", plan.positionAt({0, 9, 3}, 15, {-1, 2})},
        {"Chapel", "A long nave north of the library", plan.positionAt({0, 10, 10}, 0)},
        {"Cisterns", "One level down: an open hall of 63 cells", plan.positionAt({1, -8, -10}, 0, {0, -2})},
        {"Forge", "One level down, east of the cisterns", plan.positionAt({1, 10, -7}, 350, {1, 0})},
        {"Catacombs", "Two levels down: a maze", plan.positionAt({2, -3, -3}, 205)},
        {"Sanctum", "The deepest level", plan.positionAt({3, -3, -20}, 180)},
        {"Town square", "Houses whose doors and windows are portals, and a reeve with an errand", townSquare()},
        {"Town green", "Open ground south of the town", onGround({108, 36}, 345)},
        {"The Lantern Inn", "A room with a view of the outdoors", inTheInn(0)},
        {"Inn, upstairs", "An upper floor", inTheInn(1)},
        {"Inn, cellar", "A room below the terrain", inTheInn(-1)},
        {"Harbour", "The south coast", onGround({104, -95}, 220)},
        {"Woods", "Generated scenery, on the road to the cave", onGround({216, 288}, 80)},
        {"Cave mouth", "A way from the outdoors into sealed cells", onGround({298, 289}, 20)},
        {"Crystal grotto", "The cave's end: sealed cells in a landblock that has terrain", caveGrotto()},
        {"Practice dungeon", "Has faults for the audit to find. The passage ahead ends in a hole",
         practicePlan().positionAt({0, 0, 0}, 0, {0, 2})},
        {"Gannet Rock", "An islet with a dark beacon, where the reeve's errand leads", onIslet({96, 36}, 0)},
        {"The Gloam", "A small dungeon under Gannet Rock, with creatures in it", gloamPlan().positionAt({0, 0, 0}, 0)},
    };
}

std::vector<DemoSpawn> demoSpawns() {
    using enum DemoSpawn::Kind;
    const FloorPlan plan = undercroftPlan();
    std::vector<DemoSpawn> spawns{
        {Door, "Chamber door", plan.positionAt({0, 2, -3}, 0, {0, 0.01F - baySide / 2})},
        {Sword, "Old sword", plan.positionAt({0, 2, -2}, 60)},
        {Creature, "Vault lurker", plan.positionAt({0, 2, 3}, 180), {}, 2.2F},
        {Portal, "Portal to town", plan.positionAt({0, 2, 8}, 180), townSquare()},
        {Lifestone, "Lifestone", onGround({101, 94}, 180)},
        {Portal, "Portal to the Undercroft", onGround({88, 87}, 45), wakingPlace(plan)},
    };
    std::ranges::move(houseDoors(), std::back_inserter(spawns));
    return spawns;
}

} // namespace ps::demo
