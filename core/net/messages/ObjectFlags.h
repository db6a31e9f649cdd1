#pragma once

#include <cstdint>

namespace ps::net {

namespace physics_state {
constexpr std::uint32_t fixed = 0x1;
constexpr std::uint32_t ethereal = 0x4; ///< Others pass through it.
constexpr std::uint32_t reportsCollisions = 0x8;
constexpr std::uint32_t ignoresCollisions = 0x10; ///< It is told of none. It is solid all the same, unless ethereal.
constexpr std::uint32_t noDraw = 0x20;
constexpr std::uint32_t missile = 0x40;
constexpr std::uint32_t alignsToPath = 0x100;
constexpr std::uint32_t pathClipped = 0x200; ///< It stops at what it strikes, and does not slide along.
constexpr std::uint32_t gravity = 0x400;
constexpr std::uint32_t hidden = 0x4000;
constexpr std::uint32_t hasPhysicsBsp = 0x10000;
constexpr std::uint32_t inelastic = 0x20000;
constexpr std::uint32_t edgeSlide = 0x400000; ///< It does not walk off ledges.
constexpr std::uint32_t sledding = 0x800000;
constexpr std::uint32_t frozen = 0x1000000;
constexpr std::uint32_t playerInWorld = 0x00400408;
constexpr std::uint32_t playerInPortalSpace = 0x00404410;
} // namespace physics_state

namespace object_flag {
constexpr std::uint32_t openable = 0x1;
constexpr std::uint32_t inscribable = 0x2;
constexpr std::uint32_t stuck = 0x4; ///< Cannot be picked up.
constexpr std::uint32_t player = 0x8;
constexpr std::uint32_t attackable = 0x10;
constexpr std::uint32_t playerKiller = 0x20;
constexpr std::uint32_t hiddenFromInterface = 0x80;
constexpr std::uint32_t book = 0x100;
constexpr std::uint32_t vendor = 0x200;
constexpr std::uint32_t door = 0x1000;
constexpr std::uint32_t corpse = 0x2000;
constexpr std::uint32_t lifestone = 0x4000;
constexpr std::uint32_t food = 0x8000;
constexpr std::uint32_t healer = 0x10000;
constexpr std::uint32_t lockpick = 0x20000;
constexpr std::uint32_t portal = 0x40000;
constexpr std::uint32_t admin = 0x100000;
constexpr std::uint32_t impenetrable = 0x200000; ///< The "free" PK status: no other player passes through.
constexpr std::uint32_t requiresPackSlot = 0x800000;
constexpr std::uint32_t retained = 0x1000000;
constexpr std::uint32_t playerKillerLite = 0x2000000;
constexpr std::uint32_t hasSecondHeader = 0x4000000; ///< Set by encoding where it is needed.
} // namespace object_flag

namespace item_type {
constexpr std::uint32_t meleeWeapon = 0x1;
constexpr std::uint32_t armour = 0x2;
constexpr std::uint32_t clothing = 0x4;
constexpr std::uint32_t jewellery = 0x8;
constexpr std::uint32_t creature = 0x10;
constexpr std::uint32_t food = 0x20;
constexpr std::uint32_t money = 0x40;
constexpr std::uint32_t misc = 0x80;
constexpr std::uint32_t missileWeapon = 0x100;
constexpr std::uint32_t container = 0x200;
constexpr std::uint32_t gem = 0x800;
constexpr std::uint32_t spellComponent = 0x1000;
constexpr std::uint32_t writable = 0x2000;
constexpr std::uint32_t key = 0x4000;
constexpr std::uint32_t caster = 0x8000;
constexpr std::uint32_t portal = 0x10000;
constexpr std::uint32_t lockable = 0x20000;
constexpr std::uint32_t promissoryNote = 0x40000;
constexpr std::uint32_t manaStone = 0x80000;
constexpr std::uint32_t service = 0x100000;
constexpr std::uint32_t lifestone = 0x10000000;
} // namespace item_type

/// From where an object can be used.
namespace usable_flag {
constexpr std::uint32_t no = 0x1;
constexpr std::uint32_t self = 0x2;
constexpr std::uint32_t wielded = 0x4;
constexpr std::uint32_t contained = 0x8;
constexpr std::uint32_t viewed = 0x10;
constexpr std::uint32_t remote = 0x20;
constexpr int targetShift = 16; ///< The high half says the same of the target, for what is used on another.
} // namespace usable_flag

namespace equip_slot {
constexpr std::uint32_t head = 0x1;
constexpr std::uint32_t clothing = 0x1FF;
constexpr std::uint32_t armour = 0x7E00;
constexpr std::uint32_t jewellery = 0xF8000;
constexpr std::uint32_t meleeWeapon = 0x100000;
constexpr std::uint32_t shield = 0x200000;
constexpr std::uint32_t missileWeapon = 0x400000;
constexpr std::uint32_t ammunition = 0x800000;
constexpr std::uint32_t held = 0x1000000;
constexpr std::uint32_t twoHanded = 0x2000000;
} // namespace equip_slot

/// Where on a parent a child is held.
namespace holding_location {
constexpr std::uint32_t rightHand = 1;
constexpr std::uint32_t leftHand = 2;
constexpr std::uint32_t shield = 3;
} // namespace holding_location

enum class CombatUse : std::uint8_t { None, Melee, Missile, Ammunition, Shield, TwoHanded };
enum class RadarColour : std::uint8_t {
    Default,
    Blue,
    Gold,
    White,
    Purple,
    Red,
    Pink,
    Green,
    Yellow,
    Cyan,
    BrightGreen = 16
};
enum class RadarBehaviour : std::uint8_t { Undefined, Never, WhenMoving, WhenAttacking, Always };

} // namespace ps::net
