#pragma once

#include "core/base/Ids.h"

namespace ps::demo {

class RecordFactory;

/// The demo world's icons. Each one's number is the id of its image.
enum class Icon : std::uint32_t {
    // Things to carry.
    Sword = 0x06000100,
    Cutlass,
    Bow,
    Arrows,
    Wand,
    Buckler,
    Cap,
    Jerkin,
    Ring,
    Draught,
    ManaTonic,
    Bun,
    Bandages,
    Coins,
    Satchel,
    Pouch,
    Notebook,
    Diary,
    Scroll,
    SmallKey,
    GreatKey,
    Lockpick,
    Pearl,
    Claw,
    Wing,
    Toadstool,
    Lamp,
    LitLamp,
    Ember,
    // Spell components.
    Beetle,
    Thyme,
    Thistle,
    Salt,
    Soot,
    Dew,
    OakCharm,
    ShellCharm,
    // Spells and skills.
    Flame,
    Frost,
    Heart,
    Ward,
    Might,
    Boot,
    Spring,
    Home,
    Moon,
    Sun,
    Skull,
    // Things in the world.
    Person,
    Paw,
    Chest,
    Door,
    Portal,
    Lifestone,
    Sign,
};

constexpr DataId idOf(Icon icon) {
    return DataId(static_cast<std::uint32_t>(icon));
}

/// Adds all of them, and the master map with the tiles that the game lays under and over icons.
void addIcons(RecordFactory& factory);

} // namespace ps::demo
