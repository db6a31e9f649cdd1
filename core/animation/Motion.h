#pragma once

#include <cstdint>
#include <string>

namespace ps::animation {

/// A stance, a state or a one-off action. The top byte says which; the low 16 bits are what the wire carries.
/// Only those that the program itself uses have names here. Any other value is as good.
enum class MotionCommand : std::uint32_t {
    None = 0,

    Ready = 0x41000003,
    WalkForward = 0x45000005,
    WalkBackwards = 0x45000006,
    RunForward = 0x44000007,
    On = 0x4000000B, ///< A door or chest is open.
    Off = 0x4000000C,
    TurnRight = 0x6500000D,
    TurnLeft = 0x6500000E,
    SidestepRight = 0x6500000F,
    SidestepLeft = 0x65000010,
    Dead = 0x40000011,
    Crouch = 0x41000012,
    Sitting = 0x41000013,
    Sleeping = 0x41000014,
    Falling = 0x40000015,
    Pickup = 0x40000018,

    HandCombat = 0x8000003C,
    NonCombat = 0x8000003D,
    SwordCombat = 0x8000003E,
    BowCombat = 0x8000003F,
    SwordShieldCombat = 0x80000040,
    Magic = 0x80000049,

    Cheer = 0x1300004C,
    Twitch1 = 0x10000051,   ///< Flinches from a hit.
    Sanctuary = 0x10000057, ///< Attunes to a lifestone.
    ThrustMed = 0x10000058,
    ThrustLow = 0x10000059,
    ThrustHigh = 0x1000005A,
    SlashHigh = 0x1000005B,
    SlashMed = 0x1000005C,
    SlashLow = 0x1000005D,
    AttackHigh1 = 0x10000062,
    AttackMed1 = 0x10000063,
    AttackLow1 = 0x10000064,
    BowDeep = 0x1300007D,
    Wave = 0x13000087,
    LifestoneRecall = 0x10000153,
};

/// Plays once, where a state goes on until the next.
constexpr bool isAction(MotionCommand command) {
    return (static_cast<std::uint32_t>(command) & 0x10000000U) != 0;
}

constexpr std::uint16_t toWire(MotionCommand command) {
    return static_cast<std::uint16_t>(command);
}

/// None for a number that the game does not have.
MotionCommand motionFromWire(std::uint16_t number);

/// Its name if it has one here, else its value in hex.
std::string toString(MotionCommand command);

/// What a creature or door keeps doing. Speeds multiply the rate of play.
struct Movement {
    MotionCommand stance = MotionCommand::None;  ///< None keeps the present one.
    MotionCommand forward = MotionCommand::None; ///< Any state: RunForward, On, Dead. None is the stance's default.
    float forwardSpeed = 1;                      ///< Negative plays it backwards.
    float sidestepSpeed = 0;                     ///< Positive to the right.
    float turnSpeed = 0;                         ///< Positive to the right.

    /// From the three commands of a message, any of which may be None. Left becomes right at a negative speed, and
    /// walking backwards becomes walking forwards at one.
    static Movement of(MotionCommand stance, MotionCommand forward, float forwardSpeed, MotionCommand sidestep,
                       float sidestepSpeed, MotionCommand turn, float turnSpeed);

    bool operator==(const Movement&) const = default;
};

} // namespace ps::animation
