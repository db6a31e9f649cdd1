#pragma once

#include "core/demo/art/Icons.h"
#include "core/server/Population.h"

// What the demo's definitions start from.

namespace ps::demo {

/// How something is named and shown.
struct Guise {
    std::string name;
    DataId setup;
    Icon icon;
    std::string lore;
};

server::ObjectDefinition stuckObject(Guise guise, std::uint32_t itemType, std::uint32_t flags);
server::ObjectDefinition usableObject(Guise guise, std::uint32_t itemType, std::uint32_t flags);
server::ObjectDefinition portableObject(Guise guise, std::uint32_t itemType, std::uint32_t value, std::uint16_t burden);

/// It can be attacked, and walks.
server::ObjectDefinition creatureObject(Guise guise, DataId motions, int health, int damage);

server::ObjectDefinition doorObject(std::string name, std::string lore);
server::ObjectDefinition portalObject(std::string name, const Position& destination);
server::ObjectDefinition lifestoneObject(std::string name);

/// Gives it motions On and Off, and begins it Off.
void switchOff(server::ObjectDefinition& definition, DataId motions);

void showOnRadar(server::ObjectDefinition& definition, net::RadarColour colour);

} // namespace ps::demo
