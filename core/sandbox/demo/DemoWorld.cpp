#include "core/sandbox/demo/DemoWorld.h"

#include "core/dat/GameData.h"
#include "core/sandbox/demo/art/Props.h"
#include "core/sandbox/demo/country/Country.h"
#include "core/sandbox/demo/dungeon/Dungeons.h"
#include "core/sandbox/demo/town/Town.h"
#include "core/sandbox/figures/Figures.h"
#include "core/sandbox/kit/Workshop.h"

namespace ps::sandbox {
namespace {

constexpr std::string_view demoRegionName = "Portalscope Isle";

} // namespace

dat::DataBuilder makeDemoWorld(const DemoProgress& progress) {
    const DemoProgress report = progress ? progress : [](float, std::string_view) {};
    Workshop workshop;

    report(0, "Painting textures");
    const Materials materials = addMaterials(workshop);

    report(0.3F, "Making models");
    const Art art{materials, addLamps(workshop, materials), addFurniture(workshop, materials),
                  addStreetFurniture(workshop, materials), addPlants(workshop, materials)};
    addFigures(workshop);

    report(0.35F, "Raising the island");
    dat::Region region = islandRegion(workshop, art);
    region.name = demoRegionName;
    workshop.add(std::move(region));
    addIsland(workshop);
    addHarbour(workshop, art);
    addCave(workshop, art);

    report(0.6F, "Building the town");
    addTown(workshop, art);

    report(0.8F, "Digging the dungeons");
    buildDungeon(workshop, art, undercroftPlan()).addTo(workshop);
    SiteRecords practice = buildDungeon(workshop, art, practicePlan());
    plantFaults(practice);
    practice.addTo(workshop);

    report(1, "Done");
    return std::move(workshop.data());
}

bool isDemoWorld(const dat::GameData& data) {
    const auto region = data.find<dat::Region>(dat::Region::usualId);
    return region && region->name == demoRegionName;
}

} // namespace ps::sandbox
