#pragma once

#include "core/animation/Motion.h"

/// The game's numbers for the avatar's motions that the rest of the program has no name for.
namespace ps::demo::motion {

using animation::MotionCommand;

constexpr MotionCommand reload{0x40000016};
constexpr MotionCommand eat{0x4000001A};
constexpr MotionCommand drink{0x4000001B};
constexpr MotionCommand aimLevel{0x4000001E}; ///< The next twelve aim higher and lower.
constexpr MotionCommand castAhead{0x4000002B};
constexpr MotionCommand castOnSelf{0x4000002D};
constexpr MotionCommand shoot{0x10000061};
constexpr MotionCommand powerUp{0x1000006F};
constexpr MotionCommand nod{0x13000083};
constexpr MotionCommand point{0x13000084};
constexpr MotionCommand healSelf{0x1000010E};

} // namespace ps::demo::motion
