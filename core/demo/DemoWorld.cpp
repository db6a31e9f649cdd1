#include "core/demo/DemoWorld.h"

#include "core/dat/GameData.h"
#include "core/demo/art/Props.h"
#include "core/demo/country/Country.h"
#include "core/demo/dungeon/Dungeons.h"
#include "core/demo/effects/Effects.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/sounds/Sounds.h"
#include "core/demo/tables/Tables.h"
#include "core/demo/town/Town.h"

namespace ps::demo {
namespace {

constexpr std::string_view demoRegionName = "Portalscope Isle";

} // namespace

dat::DataBuilder makeDemoWorld(const DemoProgress& progress) {
    const DemoProgress report = progress ? progress : [](float, std::string_view) {};
    RecordFactory factory;

    report(0, "Painting textures");
    const Materials materials = addMaterials(factory);

    report(0.3F, "Making models");
    const Art art{materials, addLamps(factory, materials), addFurniture(factory, materials),
                  addStreetFurniture(factory, materials), addPlants(factory, materials)};
    addFigures(factory);

    report(0.35F, "Raising the island");
    dat::Region region = islandRegion(factory, art);
    region.name = demoRegionName;
    factory.add(region);
    addIsland(factory);
    addHarbour(factory, art);
    addCave(factory, art);

    report(0.6F, "Building the town");
    addTown(factory, art);

    report(0.8F, "Digging the dungeons");
    buildDungeon(factory, art, undercroftPlan()).addTo(factory);
    SiteRecords practice = buildDungeon(factory, art, practicePlan());
    plantFaults(practice);
    practice.addTo(factory);

    // Ids are handed out in order, so what is new goes last and leaves the others theirs.
    report(0.9F, "Hiding the treasure");
    addAdventureFigures(factory, materials);
    addIslet(factory, art);
    buildDungeon(factory, art, gloamPlan()).addTo(factory);
    addIcons(factory);
    addGrowthTables(factory);
    addMagicTables(factory);
    addHeritages(factory);
    addWeather(factory, region);
    factory.add(std::move(region));
    addEffects(factory, art);
    addSounds(factory);

    report(1, "Done");
    return std::move(factory.data());
}

bool isDemoWorld(const dat::GameData& data) {
    const auto region = data.find<dat::Region>(dat::Region::usualId);
    return region && region->name == demoRegionName;
}

} // namespace ps::demo
