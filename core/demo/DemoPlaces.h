#pragma once

#include "core/base/Position.h"

#include <vector>

namespace ps::demo {

/// Somewhere to stand in the demo world, facing what is worth seeing.
struct DemoPlace {
    std::string name;
    std::string description;
    Position position;
};

/// The bookmarks. The first is where a new character wakes.
std::vector<DemoPlace> demoPlaces();

/// Something that a server puts in the demo world.
struct DemoSpawn {
    enum class Kind { Door, Sword, Creature, Portal, Lifestone };

    Kind kind = Kind::Door;
    std::string name;
    Position position;     ///< On the floor. A door's is the middle of the threshold of an opening 2 m by 2.6 m.
    Position destination;  ///< Of a portal.
    float wanderRange = 0; ///< How far a creature can stray and meet nothing.
};

/// The adventure's things come first, in the order in which they are met. From the waking place, its door, sword,
/// creature and portal lie in one line due north; so does the lifestone from where that portal leads.
std::vector<DemoSpawn> demoSpawns();

/// A mistake that the practice dungeon has on purpose.
struct PlantedFault {
    std::string kind; ///< As the audit names it.
    CellId cell;
};

std::vector<PlantedFault> plantedFaults();

constexpr LandblockId demoTownBlock{0xA9, 0xB4};
constexpr LandblockId demoCaveBlock{0xAA, 0xB5};
constexpr LandblockId demoDungeonBlock{0x8C, 0x04};
constexpr LandblockId demoPracticeBlock{0x8D, 0x04};
constexpr LandblockId demoIsletBlock{0xA9, 0xA5};
constexpr LandblockId demoGloamBlock{0x90, 0x04};

} // namespace ps::demo
