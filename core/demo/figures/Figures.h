#pragma once

#include "core/base/Ids.h"

namespace ps::demo {

class RecordFactory;
struct Materials;

/// The demo world's moving things. Each faces +Y, with its origin on the ground.
namespace figure {

/// Has the stances NonCombat, HandCombat, SwordCombat, BowCombat and Magic, with the three unarmed attacks, slashes and
/// thrusts. It can also Pickup, Wave, BowDeep, Cheer, Twitch1, Sanctuary, LifestoneRecall and all of Motions.h.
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

// The rest come from addAdventureFigures().

// These have the avatar's joints, and play its motions.
constexpr DataId reeve{0x02000110};
constexpr DataId pedlar{0x02000111};
constexpr DataId baker{0x02000112};
constexpr DataId witch{0x02000113};
constexpr DataId ranger{0x02000114};
constexpr DataId crier{0x02000115};
constexpr DataId ferryman{0x02000116};
constexpr DataId keeper{0x02000117};
constexpr DataId skeleton{0x02000118};
constexpr DataId snuffer{0x02000119};

// These have the creature's motions, in the table that motionsOf() names.
constexpr DataId crab{0x02000120};
constexpr DataId moth{0x02000121};
constexpr DataId puffcap{0x02000122};
constexpr DataId goose{0x02000123};

// These play On and Off, likewise: open, burning, going off.
constexpr DataId chest{0x02000128};
constexpr DataId beacon{0x02000129};
constexpr DataId fireworks{0x0200012A};

constexpr DataId motionsOf(DataId setup) {
    return DataId(0x09000000 | (setup.value & 0xFFFF));
}

// These have the placement `heldPlacement`, as the sword has.
constexpr DataId bow{0x02000130};
constexpr DataId wand{0x02000131};
constexpr DataId buckler{0x02000132};
constexpr DataId cutlass{0x02000133};

// These fly towards +Y.
constexpr DataId arrow{0x02000138};
constexpr DataId fireBolt{0x02000139};
constexpr DataId frostBolt{0x0200013A};

constexpr DataId book{0x02000140};
constexpr DataId scroll{0x02000141};
constexpr DataId coins{0x02000142};
constexpr DataId sack{0x02000143};
constexpr DataId bun{0x02000144};
constexpr DataId gem{0x02000145};
constexpr DataId lamp{0x02000146};
constexpr DataId bones{0x02000147};
constexpr DataId signpost{0x02000148};

constexpr std::uint32_t rightHand = 1;
constexpr std::uint32_t leftHand = 2;
constexpr std::uint32_t shieldArm = 3;
constexpr std::uint32_t heldPlacement = 1;

} // namespace figure

/// Those up to the key, which are all that a test of movement needs.
void addFigures(RecordFactory& factory);

void addAdventureFigures(RecordFactory& factory, const Materials& materials);

} // namespace ps::demo
