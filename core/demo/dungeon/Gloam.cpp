#include "core/demo/DemoPlaces.h"
#include "core/demo/dungeon/Dungeons.h"

namespace ps::demo {

FloorPlan gloamPlan() {
    FloorPlan plan(demoGloamBlock);
    plan.enter(District::Catacombs);
    plan.hall({0, 4, 3}, 3, 3, Use::Crypt, 2.6F);
    plan.enter(District::Library);
    plan.hall({0, -6, 3}, 3, 3, Use::Study, 3.6F);
    plan.enter(District::Sanctum);
    plan.hall({0, -2, 7}, 5, 5, Use::Shrine, 5.6F);
    plan.enter(District::Cisterns);
    plan.hall({0, -1, -1}, 3, 3, Use::Chamber, 3);
    plan.hall({0, -2, 3}, 5, 3, Use::Reservoir, 4.5F);
    plan.passage({0, 0, 1}, {{0, 3}});
    plan.passage({0, 2, 4}, {{4, 4}});
    plan.passage({0, -2, 4}, {{-4, 4}});
    plan.passage({0, 0, 5}, {{0, 7}});
    plan.doorway({0, 0, 5}, Compass::North);
    return plan;
}

} // namespace ps::demo
