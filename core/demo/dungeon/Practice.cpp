#include "core/demo/DemoPlaces.h"
#include "core/demo/dungeon/Dungeons.h"

#include <algorithm>

namespace ps::demo {
namespace {

struct Mistake {
    std::string_view kind;
    Spot spot;
    void (*make)(SiteRecords& records, dat::EnvCell& cell);
};

constexpr Spot unlistedSpot{0, 0, 3};
constexpr std::uint16_t neverDug = 0x0200;

void unlistCellAhead(SiteRecords& /*records*/, dat::EnvCell& cell) {
    std::erase(cell.visibleCells, practicePlan().cellAt(unlistedSpot).number());
}

/// The cell beyond is the last that was dug.
void deleteCellBeyond(SiteRecords& records, dat::EnvCell& /*cell*/) {
    const std::uint16_t deleted = records.cells.back().cell().number();
    records.cells.pop_back();
    --records.info.cellCount;
    for (dat::EnvCell& other : records.cells) {
        std::erase(other.visibleCells, deleted);
    }
}

/// One to a side passage, so that none hides another. Those that make no change are mistakes of the plan itself.
constexpr std::array<Mistake, 10> mistakes{{
    {"visible-list-missing", {0, 0, 0}, unlistCellAhead},
    {"portal-side-wrong",
     {0, -2, 4},
     [](SiteRecords&, dat::EnvCell& cell) { cell.portals.front().flags = dat::PortalExactMatch; }},
    {"portal-not-reciprocal",
     {0, 2, 4},
     [](SiteRecords&, dat::EnvCell& cell) { cell.portals.front().otherPortal = 7; }},
    {"portal-misaligned", {0, -2, 6}, [](SiteRecords&, dat::EnvCell& cell) { cell.frame.origin.y += 1.2F; }},
    {"surface-missing",
     {0, 2, 6},
     [](SiteRecords&, dat::EnvCell& cell) { cell.surfaces.front() = DataId(0x08000BAD); }},
    {"environment-missing",
     {0, -2, 8},
     [](SiteRecords&, dat::EnvCell& cell) { cell.environment = DataId(0x0D000BAD); }},
    {"visible-list-dangling",
     {0, 2, 8},
     [](SiteRecords&, dat::EnvCell& cell) { cell.visibleCells.push_back(neverDug); }},
    {"portal-target-missing", {0, 0, 10}, deleteCellBeyond},
    {"cell-unreachable", {0, -4, 0}, nullptr},
    {"cells-overlap", {1, 3, -1}, nullptr},
}};

} // namespace

FloorPlan practicePlan() {
    FloorPlan plan(demoPracticeBlock);
    plan.enter(District::Barracks);
    plan.hall({0, -1, -1}, 3, 3, Use::Chamber, 3);
    plan.hall({0, -4, 0}, 1, 1, Use::Store, 3);
    plan.hall({1, 3, -1}, 1, 1, Use::Store, 8); // its vault breaks through the passage above
    plan.passage({0, 1, -1}, {{4, -1}});
    plan.stairs({0, 4, -1}, Compass::South);
    plan.passage({1, 4, -5}, {{3, -5}, {3, -1}});
    for (const int y : {4, 6, 8}) {
        plan.passage({0, -2, y}, {{2, y}});
    }
    plan.passage({0, 0, 1}, {{0, 11}});
    return plan;
}

void plantFaults(SiteRecords& records) {
    const FloorPlan plan = practicePlan();
    for (const Mistake& mistake : mistakes) {
        if (mistake.make != nullptr) {
            mistake.make(records, records.cell(plan.cellAt(mistake.spot)));
        }
    }
}

std::vector<PlantedFault> plantedFaults() {
    const FloorPlan plan = practicePlan();
    std::vector<PlantedFault> faults;
    faults.reserve(mistakes.size());
    for (const Mistake& mistake : mistakes) {
        faults.push_back({std::string(mistake.kind), plan.cellAt(mistake.spot)});
    }
    return faults;
}

} // namespace ps::demo
