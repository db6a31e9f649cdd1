#include "core/animation/Motion.h"

#include "core/base/Ids.h"

#include <algorithm>
#include <array>

namespace ps::animation {
namespace {

/// The first command of each run of numbers that share a top byte.
constexpr auto commandRuns = std::to_array<std::uint32_t>({
    0x00000000, 0x85000001, 0x41000003, 0x40000004, 0x45000005, 0x44000007, 0x40000008, 0x6500000D, 0x40000011,
    0x41000012, 0x40000015, 0x2000003A, 0x2500003B, 0x8000003C, 0x1000004A, 0x1300004C, 0x1000004D, 0x13000079,
    0x1200009B, 0x1000009C, 0x080000A2, 0x090000A3, 0x080000A9, 0x090000AA, 0x0D0000B2, 0x080000B5, 0x090000B8,
    0x0D0000BA, 0x090000C0, 0x0C0000C1, 0x090000C2, 0x0D0000C5, 0x090000C6, 0x130000CA, 0x100000CD, 0x400000D3,
    0x120000D4, 0x090000D5, 0x120000DF, 0x400000E0, 0x100000E2, 0x400000E4, 0x090000E7, 0x800000E8, 0x430000EA,
    0x420000F9, 0x430000FA, 0x090000FE, 0x1000010E, 0x09000110, 0x43000118, 0x13000119, 0x4300011A, 0x0900011D,
    0x1000011E, 0x13000135, 0x40000136, 0x1000013A, 0x8000013B, 0x4300013D, 0x1300014A, 0x10000153, 0x09000154,
    0x10000162, 0x09000163, 0x10000165, 0x09000168, 0x10000171,
});
constexpr std::uint16_t lastCommandNumber = 0x019B;

constexpr auto commandNames = std::to_array<std::pair<MotionCommand, std::string_view>>({
    {MotionCommand::None, "None"},
    {MotionCommand::Ready, "Ready"},
    {MotionCommand::WalkForward, "WalkForward"},
    {MotionCommand::WalkBackwards, "WalkBackwards"},
    {MotionCommand::RunForward, "RunForward"},
    {MotionCommand::On, "On"},
    {MotionCommand::Off, "Off"},
    {MotionCommand::TurnRight, "TurnRight"},
    {MotionCommand::TurnLeft, "TurnLeft"},
    {MotionCommand::SidestepRight, "SidestepRight"},
    {MotionCommand::SidestepLeft, "SidestepLeft"},
    {MotionCommand::Dead, "Dead"},
    {MotionCommand::Crouch, "Crouch"},
    {MotionCommand::Sitting, "Sitting"},
    {MotionCommand::Sleeping, "Sleeping"},
    {MotionCommand::Falling, "Falling"},
    {MotionCommand::Pickup, "Pickup"},
    {MotionCommand::HandCombat, "HandCombat"},
    {MotionCommand::NonCombat, "NonCombat"},
    {MotionCommand::SwordCombat, "SwordCombat"},
    {MotionCommand::BowCombat, "BowCombat"},
    {MotionCommand::SwordShieldCombat, "SwordShieldCombat"},
    {MotionCommand::Magic, "Magic"},
    {MotionCommand::Cheer, "Cheer"},
    {MotionCommand::Twitch1, "Twitch1"},
    {MotionCommand::Sanctuary, "Sanctuary"},
    {MotionCommand::ThrustMed, "ThrustMed"},
    {MotionCommand::ThrustLow, "ThrustLow"},
    {MotionCommand::ThrustHigh, "ThrustHigh"},
    {MotionCommand::SlashHigh, "SlashHigh"},
    {MotionCommand::SlashMed, "SlashMed"},
    {MotionCommand::SlashLow, "SlashLow"},
    {MotionCommand::AttackHigh1, "AttackHigh1"},
    {MotionCommand::AttackMed1, "AttackMed1"},
    {MotionCommand::AttackLow1, "AttackLow1"},
    {MotionCommand::BowDeep, "BowDeep"},
    {MotionCommand::Wave, "Wave"},
    {MotionCommand::LifestoneRecall, "LifestoneRecall"},
});

float rightwardSpeed(MotionCommand command, float speed, MotionCommand right, MotionCommand left) {
    if (command == right) {
        return speed;
    }
    return command == left ? -speed : 0;
}

} // namespace

MotionCommand motionFromWire(std::uint16_t number) {
    if (number > lastCommandNumber) {
        return MotionCommand::None;
    }
    const auto after =
        std::ranges::upper_bound(commandRuns, number, {}, [](std::uint32_t first) { return first & 0xFFFFU; });
    return static_cast<MotionCommand>((*std::prev(after) & 0xFF000000U) | number);
}

std::string toString(MotionCommand command) {
    const auto found = std::ranges::find(commandNames, command, [](const auto& entry) { return entry.first; });
    return found != commandNames.end() ? std::string(found->second) : hex32(static_cast<std::uint32_t>(command));
}

Movement Movement::of(MotionCommand stance, MotionCommand forward, float forwardSpeed, MotionCommand sidestep,
                      float sidestepSpeed, MotionCommand turn, float turnSpeed) {
    using enum MotionCommand;
    const bool backwards = forward == WalkBackwards;
    return {stance, backwards ? WalkForward : forward, backwards ? -forwardSpeed : forwardSpeed,
            rightwardSpeed(sidestep, sidestepSpeed, SidestepRight, SidestepLeft),
            rightwardSpeed(turn, turnSpeed, TurnRight, TurnLeft)};
}

} // namespace ps::animation
