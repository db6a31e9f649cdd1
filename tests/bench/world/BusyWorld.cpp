#include "tests/bench/world/BusyWorld.h"

#include "core/dat/GameData.h"
#include "core/demo/adventure/Kinds.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/kit/Noise.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/world/Places.h"
#include "tests/bench/world/Art.h"

#include <set>

namespace ps::bench {
namespace {

using server::DefinitionId;

constexpr int itemsCarried = 250;

std::vector<DefinitionId> defineCreatures(server::Population& population, const world::Assets& assets) {
    std::vector<DefinitionId> kinds;
    for (int kind = 0; kind < figureKinds; ++kind) {
        const DataId figure = figureIn(assets, kind);
        server::ObjectDefinition creature = demo::creatureObject(
            {fmt::format("Creature {}", kind), figure, demo::Icon::Paw}, demo::figure::motionsOf(figure), 40, 1);
        creature.wanderRange = 3;
        creature.traits.add(server::Fighter{.temper = server::Fighter::Temper::Passive});
        kinds.push_back(population.define(std::move(creature)));
    }
    return kinds;
}

/// Their models are spread over all that the data has.
std::vector<DefinitionId> defineItems(server::Population& population, const world::Assets& assets) {
    constexpr std::size_t count = 1000;
    constexpr std::size_t icons = 48;
    const std::vector<dat::Entry> setups =
        assets.data().entries(dat::FileKind::Portal, {DataId(0x02000000), DataId(figureOfKind(0).value - 1)});
    std::vector<DefinitionId> kinds;
    for (std::size_t kind = 0; kind < count && !setups.empty(); ++kind) {
        const auto icon = static_cast<demo::Icon>(demo::idOf(demo::Icon::Sword).value + kind % icons);
        kinds.push_back(population.define(
            demo::portableObject({fmt::format("Item {}", kind), setups[kind * setups.size() / count].id, icon},
                                 net::item_type::misc, 10, 1)));
    }
    return kinds;
}

/// Indoors, four to a cell in the landblock's first cells. Outdoors, within 40 m to the east.
std::vector<Position> spotsNear(const world::Assets& assets, const Position& stop, demo::Dice& dice) {
    world::World world;
    world::loadAround(world, assets, stop.landblock());
    const world::LandblockSnapshot& block = *world.landblock(stop.landblock());
    std::vector<Position> spots;
    for (std::size_t i = 0; i < objectsAtEachStop; ++i) {
        const bool indoors = block.cell(stop.cell) != nullptr;
        Position spot = indoors ? world::standingSpot(block, block.cells[i / 4 % block.cells.size()]) : stop;
        spot.frame.origin += indoors ? Vec3(dice.between(-3, 3), dice.between(-3, 3), 0)
                                     : Vec3(dice.between(2, 40), dice.between(-11, 11), 0);
        spots.push_back(world.locate(spot).value_or(stop));
    }
    return spots;
}

} // namespace

DataId figureIn(const world::Assets& assets, int kind) {
    return assets.data().contains<dat::Setup>(figureOfKind(kind)) ? figureOfKind(kind) : demo::figure::avatar;
}

server::HostedWorld busyWorld(const SharedAssets& assets, const std::vector<Position>& stops) {
    const auto population = std::make_shared<server::Population>();
    const std::vector<DefinitionId> creatures = defineCreatures(*population, *assets);
    const std::vector<DefinitionId> items = defineItems(*population, *assets);
    population->newCharacter.body.game.itemCapacity = itemsCarried;
    for (std::size_t i = 0; i < itemsCarried; ++i) {
        population->newCharacter.items.push_back({items.at(i)});
    }

    demo::Dice dice(4);
    std::uint32_t lastId = server::Population::firstInstanceId.value;
    std::set<LandblockId> filled;
    for (const Position& stop : stops) {
        if (!filled.insert(stop.landblock()).second) {
            continue;
        }
        constexpr int creatureKindsAtStop = 12;
        const int firstCreature = dice.below(figureKinds - creatureKindsAtStop);
        for (const Position& spot : spotsNear(*assets, stop, dice)) {
            const DefinitionId kind = ++lastId % 4 == 0 ? creatures[firstCreature + dice.below(creatureKindsAtStop)]
                                                        : items[dice.below(static_cast<int>(items.size()))];
            population->place({ObjectId(lastId), kind, spot});
        }
    }
    return {assets, population, stops.back()};
}

} // namespace ps::bench
