#include "core/demo/DemoPopulation.h"

#include "core/base/Format.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/DemoWorld.h"
#include "core/demo/adventure/Adventure.h"
#include "core/demo/effects/Effects.h"
#include "core/demo/figures/Figures.h"
#include "core/server/ContentPopulation.h"
#include "core/server/Population.h"
#include "core/server/traits/SoundTraits.h"
#include "core/world/Assets.h"

namespace ps::demo {
namespace {

using server::ObjectDefinition;

ObjectDefinition swordDefinition(const std::string& name) {
    ObjectDefinition sword =
        portableObject({name, figure::sword, Icon::Sword, "Notched, but still better than bare hands."},
                       net::item_type::meleeWeapon, 120, 450);
    sword.game.validSlots = net::equip_slot::meleeWeapon;
    sword.game.combatUse = net::CombatUse::Melee;
    sword.damage = 14;
    sword.holdingLocation = figure::rightHand;
    sword.heldPlacement = figure::heldPlacement;
    return sword;
}

ObjectDefinition draughtDefinition() {
    ObjectDefinition draught =
        portableObject({"Healing draught", figure::potion, Icon::Draught, "Drink it to be whole again."},
                       net::item_type::food, 20, 50);
    draught.game.flags = net::object_flag::food;
    draught.game.usable = net::usable_flag::contained;
    draught.healing = 100;
    draught.useMessage = "You drink it, and your wounds close.";
    draught.traits.add(server::Drink{});
    return draught;
}

ObjectDefinition lurkerDefinition(const DemoSpawn& spawn, server::DefinitionId loot) {
    ObjectDefinition lurker = creatureObject(
        {spawn.name, figure::creature, Icon::Paw, "It has lived down here for so long that moss grows on it."},
        figure::creatureMotions, 40, 7);
    lurker.wanderRange = spawn.wanderRange;
    lurker.loot = {loot};
    return lurker;
}

ObjectDefinition definitionOf(const DemoSpawn& spawn, server::DefinitionId draught) {
    switch (spawn.kind) {
    case DemoSpawn::Kind::Door: return doorObject(spawn.name, "Oak planks and iron straps. It is not locked.");
    case DemoSpawn::Kind::Sword: return swordDefinition(spawn.name);
    case DemoSpawn::Kind::Creature: return lurkerDefinition(spawn, draught);
    case DemoSpawn::Kind::Portal: return portalObject(spawn.name, spawn.destination);
    case DemoSpawn::Kind::Lifestone: break;
    }
    return lifestoneObject(spawn.name);
}

std::shared_ptr<server::Population> populateDemo() {
    auto population = std::make_shared<server::Population>();
    population->newCharacter.body.physics.setup = figure::avatar;
    population->newCharacter.body.physics.motionTable = figure::avatarMotions;
    population->newCharacter.body.physics.effectTable = scriptTableOf(figure::avatar);
    population->start = demoPlaces().front().position;
    population->welcome = "Welcome to Portalscope's demo world. From the Waking chamber, a portal to town lies north.";

    const server::DefinitionId draught = population->define(draughtDefinition());
    // Released scripts and recordings hold these ids, so a new spawn goes last.
    std::uint32_t lastId = server::Population::firstInstanceId.value;
    for (const DemoSpawn& spawn : demoSpawns()) {
        population->place({ObjectId(++lastId), population->define(definitionOf(spawn, draught)), spawn.position});
    }
    addAdventure(*population);
    return population;
}

} // namespace

std::shared_ptr<const server::Population> demoPopulation() {
    return populateDemo();
}

server::HostedWorld hostedWorld(const std::shared_ptr<const world::Assets>& assets,
                                const std::optional<Location>& start, const content::Content* content) {
    const auto population = isDemoWorld(assets->data()) ? populateDemo() : std::make_shared<server::Population>();
    if (content != nullptr) {
        const int placed = server::addContent(*population, *content, assets->data());
        population->welcome =
            fmt::format("This is Portalscope's local server, with {} from server content.", counted(placed, "object"));
    } else if (population->welcome.empty()) {
        population->welcome = "This is Portalscope's local server. Only its demo world has objects.";
    }
    return {assets, population, server::startingPosition(*assets, *population, start)};
}

} // namespace ps::demo
