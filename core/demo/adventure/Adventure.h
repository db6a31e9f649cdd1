#pragma once

#include "core/demo/adventure/Kinds.h"

// The quest of the dark beacon: from the reeve in the town square, by ferry to Gannet Rock, down into the Gloam and
// back. Scripts written for the world without it must run as they did, so in the island's own landblocks its people
// are ethereal, silent until spoken to, roll no dice, and have names that match no older object's.

namespace ps::demo {

/// The kinds of item.
struct Goods {
    server::DefinitionId coins, satchel, notebook, diary, pouch;
    server::DefinitionId bow, arrow, wand, cutlass, buckler, cap, jerkin, ring;
    server::DefinitionId bun, tonic, cordial, bandages, lockpick;
    server::DefinitionId dartScroll, frostScroll, hareScroll, oxScroll, wakeScroll, homeScroll;
    server::DefinitionId claw, wing, toadstool, pearl;
    server::DefinitionId boneKey, greatKey, lamp, ember, litLamp;
    std::vector<server::DefinitionId> reagents;
};

/// With the currency, the recipes and what spells do.
Goods defineGoods(server::Population& population);

/// A character's progress, in order.
namespace progress {
constexpr const char* errand = "errand";
constexpr const char* magic = "magic";
constexpr const char* lamp = "lamp";
constexpr const char* beacon = "beacon";
constexpr const char* ending = "ending";
} // namespace progress

constexpr const char* chestLock = "sea chest";
constexpr const char* bedroomLock = "bedroom";

/// Hands out instances' ids in order.
class Placer {
public:
    Placer(server::Population& population, ObjectId first) : m_population(population), m_next(first) {}

    server::Population& population() { return m_population; }

    /// Defines it, and puts one at each place. Gives the id of the first.
    ObjectId place(server::ObjectDefinition definition, const std::vector<Position>& places);

private:
    server::Population& m_population;
    ObjectId m_next;
};

/// Someone to talk to, whom others can walk through.
server::ObjectDefinition personObject(Guise guise);

void populateTown(Placer& placer, const Goods& goods);
void populateIslet(Placer& placer, const Goods& goods);
void populateGloam(Placer& placer, const Goods& goods);

/// All of it. Its instances' ids begin at `firstAdventureId`.
void addAdventure(server::Population& population);

constexpr ObjectId firstAdventureId{0x70000100};

} // namespace ps::demo
