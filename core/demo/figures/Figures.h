#pragma once

#include "core/base/Ids.h"

namespace ps::demo {

class RecordFactory;

/// The demo world's moving things. Each faces +Y, with its origin on the ground.
namespace figure {

/// Has the stances NonCombat, HandCombat and SwordCombat. It attacks with AttackHigh1, AttackMed1 and AttackLow1, and
/// with SlashHigh, SlashMed, SlashLow and ThrustMed. It can also Pickup, Wave, BowDeep, Cheer, Twitch1, Sanctuary and
/// LifestoneRecall.
constexpr DataId avatar{0x02000001};
constexpr DataId avatarMotions{0x09000001};

/// Hinged on its left, in an opening 2 m wide and 2.6 m high with the origin at the middle of the threshold.
/// On is open and Off shut.
constexpr DataId door{0x02000100};
constexpr DataId doorMotions{0x09000100};

// These two move by their Setup's default animation.
constexpr DataId portal{0x02000101};
constexpr DataId lifestone{0x02000102};

/// A horned, mossy cave dweller. Has the stances NonCombat and HandCombat, the three unarmed attacks and Twitch1.
constexpr DataId creature{0x02000103};
constexpr DataId creatureMotions{0x09000103};
constexpr float creatureWalkSpeed = 1.5F;

/// Lies flat at rest. Its placement `heldPlacement` fits the avatar's holding location `rightHand`.
constexpr DataId sword{0x02000104};
constexpr DataId potion{0x02000105};
constexpr DataId key{0x02000106};

constexpr std::uint32_t rightHand = 1;
constexpr std::uint32_t heldPlacement = 1;

} // namespace figure

/// Adds all of these, and a CharGen table whose characters are the avatar.
void addFigures(RecordFactory& factory);

} // namespace ps::demo
