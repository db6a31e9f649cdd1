#include "core/sandbox/server/Thing.h"

#include "core/sandbox/demo/DemoPlaces.h"
#include "core/sandbox/figures/Figures.h"

namespace ps::sandbox {
namespace {

Thing plainThing(ObjectId id, const std::string& name, DataId setup, const Position& position) {
    constexpr std::uint32_t atRest = net::physics_state::gravity | net::physics_state::reportsCollisions;
    return {.told = {.object = id,
                     .physics = {.state = atRest, .position = position, .setup = setup},
                     .game = {.name = name, .itemType = net::item_type::misc, .flags = net::object_flag::stuck}},
            .home = position};
}

void makePortable(Thing& item, std::uint32_t itemType, std::uint16_t burden, std::uint32_t value) {
    item.told.physics.state |= net::physics_state::ethereal;
    item.told.game = {.name = item.name(), .itemType = itemType, .value = value, .burden = burden};
}

void makeUsable(Thing& thing, std::uint32_t flag) {
    thing.told.game.flags |= flag;
    thing.told.game.usable = net::usable_flag::remote;
    thing.told.game.useRadius = 2;
}

Thing spawnedThing(ObjectId id, const DemoSpawn& spawn) {
    constexpr std::array setups{figure::door, figure::sword, figure::creature, figure::portal, figure::lifestone};
    Thing thing = plainThing(id, spawn.name, setups.at(static_cast<std::size_t>(spawn.kind)), spawn.position);
    net::GameDescription& game = thing.told.game;
    switch (spawn.kind) {
    case DemoSpawn::Kind::Door:
        makeUsable(thing, net::object_flag::door);
        thing.told.physics.motionTable = figure::doorMotions;
        thing.told.physics.movement = {.state = {.forward = net::shortCommand(net::command::off)}};
        thing.lore = "Oak planks and iron straps. It is not locked.";
        break;
    case DemoSpawn::Kind::Sword:
        makePortable(thing, net::item_type::meleeWeapon, 450, 120);
        game.validSlots = net::equip_slot::meleeWeapon;
        game.combatUse = net::CombatUse::Melee;
        thing.damage = 14;
        thing.lore = "Notched, but still better than bare hands.";
        break;
    case DemoSpawn::Kind::Creature:
        game.itemType = net::item_type::creature;
        game.flags |= net::object_flag::attackable;
        game.radarColour = net::RadarColour::Gold;
        game.radarBehaviour = net::RadarBehaviour::Always;
        thing.told.physics.motionTable = figure::creatureMotions;
        thing.health = thing.maxHealth = 40;
        thing.damage = 7;
        thing.wanderRange = spawn.wanderRange;
        thing.lore = "It has lived down here for so long that moss grows on it.";
        break;
    case DemoSpawn::Kind::Portal:
        makeUsable(thing, net::object_flag::portal);
        game.itemType = net::item_type::portal;
        game.radarColour = net::RadarColour::Purple;
        game.radarBehaviour = net::RadarBehaviour::Always;
        thing.told.physics.state |= net::physics_state::ethereal;
        thing.destination = spawn.destination;
        thing.lore = "Walk into it, or use it.";
        break;
    case DemoSpawn::Kind::Lifestone:
        makeUsable(thing, net::object_flag::lifestone);
        game.itemType = net::item_type::lifestone;
        game.radarColour = net::RadarColour::Blue;
        game.radarBehaviour = net::RadarBehaviour::Always;
        thing.lore = "Use it, and you will come back here when you die.";
        break;
    }
    return thing;
}

} // namespace

float Thing::distanceTo(const Thing& other) const {
    if (!inWorld() || !other.inWorld()) {
        return std::numeric_limits<float>::infinity();
    }
    return glm::distance(position().frame.origin, other.position().originIn(position().landblock()));
}

Thing makeCharacter(ObjectId id, const std::string& name, const Position& position) {
    Thing character = plainThing(id, name, figure::avatar, position);
    character.told.physics.motionTable = figure::avatarMotions;
    character.told.game.itemType = net::item_type::creature;
    character.told.game.flags |= net::object_flag::player;
    character.told.game.radarColour = net::RadarColour::White;
    character.told.game.radarBehaviour = net::RadarBehaviour::Always;
    character.health = character.maxHealth = 100;
    character.damage = 5;
    character.lore = "An adventurer.";
    character.present = false;
    return character;
}

Thing makePotion(ObjectId id, const Position& position) {
    Thing potion = plainThing(id, "Healing draught", figure::potion, position);
    makePortable(potion, net::item_type::food, 50, 20);
    potion.told.game.flags = net::object_flag::food;
    potion.told.game.usable = net::usable_flag::contained;
    potion.lore = "Drink it to be whole again.";
    return potion;
}

std::vector<Thing> makeDemoThings() {
    constexpr std::uint32_t firstFixedId = 0x70000001;
    std::vector<Thing> things;
    for (const DemoSpawn& spawn : demoSpawns()) {
        things.push_back(spawnedThing(ObjectId(firstFixedId + static_cast<std::uint32_t>(things.size())), spawn));
    }
    return things;
}

} // namespace ps::sandbox
