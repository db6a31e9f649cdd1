#include "core/demo/DemoPopulation.h"

#include "core/base/Format.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/DemoWorld.h"
#include "core/demo/figures/Figures.h"
#include "core/server/ContentPopulation.h"
#include "core/server/Population.h"
#include "core/world/Assets.h"

namespace ps::demo {
namespace {

using server::ObjectDefinition;

ObjectDefinition stuckObject(DataId setup, std::uint32_t itemType, std::uint32_t flag, std::string lore) {
    return {.game = {.itemType = itemType, .flags = net::object_flag::stuck | flag},
            .physics = {.state = net::physics_state::gravity | net::physics_state::reportsCollisions, .setup = setup},
            .lore = std::move(lore)};
}

ObjectDefinition usableObject(DataId setup, std::uint32_t itemType, std::uint32_t flag, std::string lore) {
    ObjectDefinition usable = stuckObject(setup, itemType, flag, std::move(lore));
    usable.game.usable = net::usable_flag::remote;
    usable.game.useRadius = 2;
    return usable;
}

ObjectDefinition portableObject(DataId setup, std::uint32_t itemType, std::string lore) {
    ObjectDefinition item = stuckObject(setup, itemType, 0, std::move(lore));
    item.game.flags = 0;
    item.physics.state |= net::physics_state::ethereal;
    return item;
}

void showOnRadar(ObjectDefinition& definition, net::RadarColour colour) {
    definition.game.radarColour = colour;
    definition.game.radarBehaviour = net::RadarBehaviour::Always;
}

ObjectDefinition doorDefinition() {
    ObjectDefinition door = usableObject(figure::door, net::item_type::misc, net::object_flag::door,
                                         "Oak planks and iron straps. It is not locked.");
    door.physics.motionTable = figure::doorMotions;
    door.physics.movement = {.state = {.forward = net::shortCommand(net::command::off)}};
    return door;
}

ObjectDefinition swordDefinition() {
    ObjectDefinition sword =
        portableObject(figure::sword, net::item_type::meleeWeapon, "Notched, but still better than bare hands.");
    sword.game.burden = 450;
    sword.game.value = 120;
    sword.game.validSlots = net::equip_slot::meleeWeapon;
    sword.game.combatUse = net::CombatUse::Melee;
    sword.damage = 14;
    sword.holdingLocation = figure::rightHand;
    sword.heldPlacement = figure::heldPlacement;
    return sword;
}

ObjectDefinition draughtDefinition() {
    ObjectDefinition draught = portableObject(figure::potion, net::item_type::food, "Drink it to be whole again.");
    draught.game.name = "Healing draught";
    draught.game.burden = 50;
    draught.game.value = 20;
    draught.game.flags = net::object_flag::food;
    draught.game.usable = net::usable_flag::contained;
    draught.healing = 100;
    draught.useMessage = "You drink it, and your wounds close.";
    return draught;
}

ObjectDefinition lurkerDefinition(float wanderRange, server::DefinitionId loot) {
    ObjectDefinition lurker = stuckObject(figure::creature, net::item_type::creature, net::object_flag::attackable,
                                          "It has lived down here for so long that moss grows on it.");
    showOnRadar(lurker, net::RadarColour::Gold);
    lurker.physics.motionTable = figure::creatureMotions;
    lurker.maxHealth = 40;
    lurker.damage = 7;
    lurker.walkSpeed = figure::creatureWalkSpeed;
    lurker.wanderRange = wanderRange;
    lurker.loot = {loot};
    return lurker;
}

ObjectDefinition portalDefinition(const Position& destination) {
    ObjectDefinition portal =
        usableObject(figure::portal, net::item_type::portal, net::object_flag::portal, "Walk into it, or use it.");
    showOnRadar(portal, net::RadarColour::Purple);
    portal.physics.state |= net::physics_state::ethereal;
    portal.destination = destination;
    return portal;
}

ObjectDefinition lifestoneDefinition() {
    ObjectDefinition lifestone = usableObject(figure::lifestone, net::item_type::lifestone, net::object_flag::lifestone,
                                              "Use it, and you will come back here when you die.");
    showOnRadar(lifestone, net::RadarColour::Blue);
    return lifestone;
}

ObjectDefinition definitionOf(const DemoSpawn& spawn, server::DefinitionId draught) {
    switch (spawn.kind) {
    case DemoSpawn::Kind::Door: return doorDefinition();
    case DemoSpawn::Kind::Sword: return swordDefinition();
    case DemoSpawn::Kind::Creature: return lurkerDefinition(spawn.wanderRange, draught);
    case DemoSpawn::Kind::Portal: return portalDefinition(spawn.destination);
    case DemoSpawn::Kind::Lifestone: break;
    }
    return lifestoneDefinition();
}

std::shared_ptr<server::Population> populateDemo() {
    auto population = std::make_shared<server::Population>();
    population->newCharacter.body.physics.setup = figure::avatar;
    population->newCharacter.body.physics.motionTable = figure::avatarMotions;
    population->start = demoPlaces().front().position;
    population->welcome = "Welcome to Portalscope's demo world. From the Waking chamber, a portal to town lies north.";

    const server::DefinitionId draught = population->define(draughtDefinition());
    // Released scripts and recordings hold these ids, so a new spawn goes last.
    std::uint32_t lastId = server::Population::firstInstanceId.value;
    for (const DemoSpawn& spawn : demoSpawns()) {
        ObjectDefinition definition = definitionOf(spawn, draught);
        definition.game.name = spawn.name;
        population->place({ObjectId(++lastId), population->define(std::move(definition)), spawn.position});
    }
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
