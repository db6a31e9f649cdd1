#include "core/demo/adventure/Kinds.h"

#include "core/demo/effects/Effects.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/sounds/Sounds.h"

namespace ps::demo {

using server::ObjectDefinition;

ObjectDefinition stuckObject(Guise guise, std::uint32_t itemType, std::uint32_t flags) {
    const DataId soundTable = sounds::tableOf(guise.setup);
    return {.game = {.name = std::move(guise.name),
                     .icon = idOf(guise.icon),
                     .itemType = itemType,
                     .flags = net::object_flag::stuck | flags},
            .physics = {.state = net::physics_state::gravity | net::physics_state::reportsCollisions,
                        .soundTable = soundTable ? std::optional(soundTable) : std::nullopt,
                        .effectTable = scriptTableOf(guise.setup),
                        .setup = guise.setup},
            .lore = std::move(guise.lore)};
}

ObjectDefinition usableObject(Guise guise, std::uint32_t itemType, std::uint32_t flags) {
    ObjectDefinition usable = stuckObject(std::move(guise), itemType, flags);
    usable.game.usable = net::usable_flag::remote;
    usable.game.useRadius = 2;
    return usable;
}

ObjectDefinition portableObject(Guise guise, std::uint32_t itemType, std::uint32_t value, std::uint16_t burden) {
    ObjectDefinition item = stuckObject(std::move(guise), itemType, 0);
    item.game.flags = 0;
    item.game.value = value;
    item.game.burden = burden;
    item.physics.state |= net::physics_state::ethereal;
    return item;
}

ObjectDefinition creatureObject(Guise guise, DataId motions, int health, int damage) {
    ObjectDefinition creature = stuckObject(std::move(guise), net::item_type::creature, net::object_flag::attackable);
    showOnRadar(creature, net::RadarColour::Gold);
    creature.physics.motionTable = motions;
    creature.maxHealth = health;
    creature.damage = damage;
    creature.walkSpeed = figure::creatureWalkSpeed;
    return creature;
}

ObjectDefinition doorObject(std::string name, std::string lore) {
    ObjectDefinition door = usableObject({std::move(name), figure::door, Icon::Door, std::move(lore)},
                                         net::item_type::misc, net::object_flag::door);
    switchOff(door, figure::doorMotions);
    return door;
}

ObjectDefinition portalObject(std::string name, const Position& destination) {
    ObjectDefinition portal = usableObject({std::move(name), figure::portal, Icon::Portal, "Walk into it, or use it."},
                                           net::item_type::portal, net::object_flag::portal);
    showOnRadar(portal, net::RadarColour::Purple);
    portal.physics.state |= net::physics_state::ethereal;
    portal.destination = destination;
    return portal;
}

ObjectDefinition lifestoneObject(std::string name) {
    ObjectDefinition lifestone = usableObject(
        {std::move(name), figure::lifestone, Icon::Lifestone, "Use it, and you will come back here when you die."},
        net::item_type::lifestone, net::object_flag::lifestone);
    showOnRadar(lifestone, net::RadarColour::Blue);
    return lifestone;
}

void switchOff(ObjectDefinition& definition, DataId motions) {
    definition.physics.motionTable = motions;
    definition.physics.movement = {.state = {.forward = net::shortCommand(net::command::off)}};
}

void showOnRadar(ObjectDefinition& definition, net::RadarColour colour) {
    definition.game.radarColour = colour;
    definition.game.radarBehaviour = net::RadarBehaviour::Always;
}

} // namespace ps::demo
