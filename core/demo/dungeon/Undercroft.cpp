#include "core/demo/DemoPlaces.h"
#include "core/demo/dungeon/Dungeons.h"

namespace ps::demo {
namespace {

/// One straight way north, from the waking chamber to the portal's.
void digKeep(FloorPlan& plan) {
    plan.enter(District::Keep);
    plan.hall({0, 1, -6}, 3, 3, Use::Chamber, 3);
    plan.hall({0, 1, -2}, 3, 2, Use::Store, 3);
    plan.hall({0, 0, 1}, 5, 5, Use::GreatHall, 5.6F);
    plan.hall({0, 1, 7}, 3, 3, Use::Chamber, 4.5F);
    plan.passage({0, 2, -4}, {{2, -2}});
    plan.doorway({0, 2, -4}, Compass::North);
    plan.passage({0, 2, -1}, {{2, 1}});
    plan.passage({0, 2, 5}, {{2, 7}});
}

void digBarracks(FloorPlan& plan) {
    plan.enter(District::Barracks);
    plan.hall({0, -18, 1}, 6, 5, Use::Refectory, 3.6F);
    plan.passage({0, 0, 3}, {{-13, 3}});
    for (const int x : {-4, -7, -10}) {
        plan.hall({0, x, 5}, 2, 2, Use::Dormitory, 2.6F);
        plan.hall({0, x, 0}, 2, 2, Use::Store, 2.6F);
        plan.passage({0, x, 1}, {{x, 5}});
    }
    plan.passage({0, -16, 1}, {{-16, -1}});
    plan.stairs({0, -16, -1}, Compass::South);
}

void digLibrary(FloorPlan& plan) {
    plan.enter(District::Library);
    plan.hall({0, 8, 1}, 6, 5, Use::Study, 3.6F);
    plan.hall({0, 9, 8}, 3, 7, Use::Chapel, 5.6F);
    plan.hall({0, 10, -6}, 3, 3, Use::Study, 3.6F);
    plan.passage({0, 4, 3}, {{8, 3}});
    plan.passage({0, 10, 5}, {{10, 8}});
    plan.passage({0, 11, 1}, {{11, -4}});
    plan.passage({0, 8, -2}, {{14, -2}, {14, -8}, {8, -8}, {8, -2}});
    plan.stairs({0, 14, -5}, Compass::East);
}

void digCisterns(FloorPlan& plan) {
    plan.enter(District::Cisterns);
    plan.hall({1, -12, -10}, 9, 7, Use::Reservoir, 4.5F);
    plan.hall({1, -10, 0}, 5, 4, Use::Reservoir, 4.5F);
    plan.hall({1, -10, -17}, 5, 4, Use::Reservoir, 4.5F);
    plan.passage({1, -16, -5}, {{-16, -7}, {-12, -7}});
    plan.passage({1, -8, -4}, {{-8, 0}});
    plan.passage({1, -8, -10}, {{-8, -14}});
    plan.passage({1, -6, 2}, {{0, 2}, {0, -15}, {-6, -15}});
    plan.passage({1, -10, 2}, {{-19, 2}, {-19, -15}, {-10, -15}});
    plan.passage({1, -4, -7}, {{0, -7}});
    plan.stairs({1, 0, 2}, Compass::North);
}

void digForge(FloorPlan& plan) {
    plan.enter(District::Forge);
    plan.hall({1, 6, -9}, 7, 5, Use::Smithy, 4.5F);
    for (const int x : {6, 12}) {
        plan.hall({1, x - 1, -2}, 3, 3, Use::Smithy, 4.5F);
        plan.hall({1, x - 1, -14}, 3, 3, Use::Store, 3);
        plan.passage({1, x, -5}, {{x, -2}});
        plan.passage({1, x, -9}, {{x, -12}});
    }
    plan.passage({1, 0, -7}, {{6, -7}});
    plan.passage({1, 18, -5}, {{18, -7}, {12, -7}});
    plan.passage({1, 7, -1}, {{11, -1}});
    plan.passage({1, 7, -13}, {{11, -13}});
    plan.stairs({1, 9, -13}, Compass::South);
}

void digCatacombs(FloorPlan& plan) {
    plan.enter(District::Catacombs);
    plan.hall({2, -5, -6}, 5, 5, Use::Crypt, 2.6F);
    plan.hall({2, -11, 2}, 3, 3, Use::Crypt, 2.6F);
    plan.passage({2, 0, 6}, {{0, 7}, {-3, 7}, {-3, -2}});
    plan.passage({2, -3, 3}, {{-9, 3}});
    plan.passage({2, -1, -4}, {{5, -4}, {5, -18}, {9, -18}, {9, -17}});
    plan.passage({2, -3, -6}, {{-3, -8}});
    plan.stairs({2, -3, -8}, Compass::South);
}

void digSanctum(FloorPlan& plan) {
    plan.enter(District::Sanctum);
    plan.hall({3, -4, -16}, 3, 3, Use::Shrine, 3.6F);
    plan.hall({3, -6, -27}, 7, 9, Use::Shrine, 5.6F);
    plan.hall({3, -12, -24}, 3, 3, Use::Shrine, 3.6F);
    plan.hall({3, 4, -24}, 3, 3, Use::Shrine, 3.6F);
    plan.passage({3, -3, -12}, {{-3, -14}});
    plan.passage({3, -3, -16}, {{-3, -19}});
    plan.passage({3, -4, -15}, {{-8, -15}, {-8, -29}, {2, -29}, {2, -15}, {-2, -15}});
    plan.passage({3, -6, -23}, {{-10, -23}});
    plan.passage({3, 0, -23}, {{4, -23}});
}

} // namespace

FloorPlan undercroftPlan() {
    // The size and the waking cell are fixed: the respawn and duplicate-load cases are stated in terms of them.
    constexpr std::size_t cellCount = 1123;
    constexpr std::uint16_t wakingCell = 0x01AD;

    FloorPlan plan(demoDungeonBlock);
    for (const auto dig : {digKeep, digBarracks, digLibrary, digCisterns, digForge, digCatacombs, digSanctum}) {
        dig(plan);
    }
    plan.enter(District::Catacombs);
    plan.warren({2, -13, -19}, {2, 12, 9}, cellCount);
    plan.renumber(wakingSpot, wakingCell);
    return plan;
}

} // namespace ps::demo
