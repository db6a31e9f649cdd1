#pragma once

#include <cstdint>

/// The game's numbers for the cues of a SoundTable, which PlaySound and SoundTable hooks name.
namespace ps::server::sound_cue {

constexpr std::uint32_t attack = 0x03;
constexpr std::uint32_t wound1 = 0x0C;
constexpr std::uint32_t wound2 = 0x0D;
constexpr std::uint32_t wound3 = 0x0E;
constexpr std::uint32_t death = 0x0F;
constexpr std::uint32_t heave = 0x18;
constexpr std::uint32_t knockdown = 0x1B;
constexpr std::uint32_t punch = 0x1E; ///< This and the next two are the game's Swoosh1 to 3.
constexpr std::uint32_t slash = 0x1F;
constexpr std::uint32_t thrust = 0x20;
constexpr std::uint32_t thump = 0x21;
constexpr std::uint32_t bowPull = 0x2B;
constexpr std::uint32_t bowRelease = 0x2C;
constexpr std::uint32_t hitFlesh = 0x30;
constexpr std::uint32_t footstep = 0x37;
constexpr std::uint32_t otherFootstep = 0x38;
constexpr std::uint32_t eat = 0x40;
constexpr std::uint32_t drink = 0x41;
constexpr std::uint32_t open = 0x42;
constexpr std::uint32_t close = 0x43;
constexpr std::uint32_t closeSlam = 0x45;
constexpr std::uint32_t firstAmbient = 0x46; ///< Of eight.
constexpr std::uint32_t lifestoneOn = 0x51;
constexpr std::uint32_t raised = 0x8B;
constexpr std::uint32_t wield = 0x8C;
constexpr std::uint32_t unwield = 0x8D;
constexpr std::uint32_t receiveItem = 0x8E;
constexpr std::uint32_t pickUpItem = 0x8F;
constexpr std::uint32_t dropItem = 0x90;
constexpr std::uint32_t resistSpell = 0x91;
constexpr std::uint32_t pickFailed = 0x92;
constexpr std::uint32_t unlocked = 0x93;
constexpr std::uint32_t locked = 0x94;
constexpr std::uint32_t triggered = 0x95;
constexpr std::uint32_t spellExpired = 0x96;

} // namespace ps::server::sound_cue
