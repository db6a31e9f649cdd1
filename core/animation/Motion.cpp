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

struct NameRun {
    std::uint16_t first = 0;
    std::string_view names; ///< Of that number and those after it.
};

/// The gaps are commands of the game's interface, which move nothing.
constexpr auto commandNames = std::to_array<NameRun>({
    {0x0000, "None HoldRun HoldSidestep Ready Stop WalkForward WalkBackwards RunForward Fallen Interpolating Hover On "
             "Off TurnRight TurnLeft SidestepRight SidestepLeft Dead Crouch Sitting Sleeping Falling Reload Unload "
             "Pickup StoreInBackpack Eat Drink Reading JumpCharging AimLevel AimHigh15 AimHigh30 AimHigh45 AimHigh60 "
             "AimHigh75 AimHigh90 AimLow15 AimLow30 AimLow45 AimLow60 AimLow75 AimLow90 MagicBlast MagicSelfHead "
             "MagicSelfHeart MagicBonus MagicClap MagicHarm MagicHeal MagicThrowMissile MagicRecoilMissile "
             "MagicPenalty MagicTransfer MagicVision MagicEnchantItem MagicPortal MagicPray StopTurning Jump "
             "HandCombat NonCombat SwordCombat BowCombat SwordShieldCombat CrossbowCombat UnusedCombat SlingCombat "
             "TwoHandedSwordCombat TwoHandedStaffCombat DualWieldCombat ThrownWeaponCombat Graze Magic Hop Jumpup "
             "Cheer ChestBeat TippedLeft TippedRight FallDown Twitch1 Twitch2 Twitch3 Twitch4 StaggerBackward "
             "StaggerForward Sanctuary ThrustMed ThrustLow ThrustHigh SlashHigh SlashMed SlashLow BackhandHigh "
             "BackhandMed BackhandLow Shoot AttackHigh1 AttackMed1 AttackLow1 AttackHigh2 AttackMed2 AttackLow2 "
             "AttackHigh3 AttackMed3 AttackLow3 HeadThrow FistSlam BreatheFlame SpinAttack MagicPowerUp01 "
             "MagicPowerUp02 MagicPowerUp03 MagicPowerUp04 MagicPowerUp05 MagicPowerUp06 MagicPowerUp07 "
             "MagicPowerUp08 MagicPowerUp09 MagicPowerUp10 ShakeFist Beckon BeSeeingYou BlowKiss BowDeep ClapHands "
             "Cry Laugh MimeEat MimeDrink Nod Point ShakeHead Shrug Wave Akimbo HeartyLaugh Salute ScratchHead "
             "SmackHead TapFoot WaveHigh WaveLow YawnStretch Cringe Kneel Plead Shiver Shoo Slouch Spit Surrender "
             "Woah Winded YMCA EnterGame ExitGame OnCreation OnDestruction EnterPortal ExitPortal"},
    {0x00CA, "Pray Mock Teapot SpecialAttack1 SpecialAttack2 SpecialAttack3 MissileAttack1 MissileAttack2 "
             "MissileAttack3 CastSpell Flatulence"},
    {0x00DF, "Demonet UseMagicStaff UseMagicWand Blink Bite TwitchSubstate1 TwitchSubstate2 TwitchSubstate3"},
    {0x00E8, "BowNoAmmo CrossBowNoAmmo ShakeFistState PrayState BowDeepState ClapHandsState CrossArmsState "
             "ShiverState PointState WaveState AkimboState SaluteState ScratchHeadState TapFootState LeanState "
             "KneelState PleadState ATOYOT SlouchState SurrenderState WoahState WindedState"},
    {0x010E, "SkillHealSelf SkillHealOther"},
    {0x0118, "SnowAngelState WarmHands CurtseyState AFKState MeditateState"},
    {0x011E, "LogOut DoubleSlashLow DoubleSlashMed DoubleSlashHigh TripleSlashLow TripleSlashMed TripleSlashHigh "
             "DoubleThrustLow DoubleThrustMed DoubleThrustHigh TripleThrustLow TripleThrustMed TripleThrustHigh "
             "MagicPowerUp01Purple MagicPowerUp02Purple MagicPowerUp03Purple MagicPowerUp04Purple "
             "MagicPowerUp05Purple MagicPowerUp06Purple MagicPowerUp07Purple MagicPowerUp08Purple "
             "MagicPowerUp09Purple MagicPowerUp10Purple Helper Pickup5 Pickup10 Pickup15 Pickup20 HouseRecall "
             "AtlatlCombat ThrownShieldCombat SitState SitCrossleggedState SitBackState PointLeftState "
             "PointRightState TalktotheHandState PointDownState DrudgeDanceState PossumState ReadState ThinkerState "
             "HaveASeatState AtEaseState NudgeLeft NudgeRight PointLeft PointRight PointDown Knock ScanHorizon "
             "DrudgeDance HaveASeat LifestoneRecall"},
    {0x0165, "Fishing MarketplaceRecall EnterPKLite"},
    {0x0171, "AllegianceHometownRecall PKArenaRecall OffhandSlashHigh OffhandSlashMed OffhandSlashLow "
             "OffhandThrustHigh OffhandThrustMed OffhandThrustLow OffhandDoubleSlashLow OffhandDoubleSlashMed "
             "OffhandDoubleSlashHigh OffhandTripleSlashLow OffhandTripleSlashMed OffhandTripleSlashHigh "
             "OffhandDoubleThrustLow OffhandDoubleThrustMed OffhandDoubleThrustHigh OffhandTripleThrustLow "
             "OffhandTripleThrustMed OffhandTripleThrustHigh OffhandKick AttackHigh4 AttackMed4 AttackLow4 "
             "AttackHigh5 AttackMed5 AttackLow5 AttackHigh6 AttackMed6 AttackLow6 PunchFastHigh PunchFastMed "
             "PunchFastLow PunchSlowHigh PunchSlowMed PunchSlowLow OffhandPunchFastHigh OffhandPunchFastMed "
             "OffhandPunchFastLow OffhandPunchSlowHigh OffhandPunchSlowMed OffhandPunchSlowLow"},
});

/// Empty if it has none.
std::string_view nameOfNumber(std::uint16_t number) {
    const NameRun& run = *std::prev(std::ranges::upper_bound(commandNames, number, {}, &NameRun::first));
    std::string_view rest = run.names;
    for (int skipped = run.first; skipped < number && !rest.empty(); ++skipped) {
        rest.remove_prefix(std::min(rest.find(' '), rest.size() - 1) + 1);
    }
    return rest.substr(0, rest.find(' '));
}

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
    const std::string_view name = motionFromWire(toWire(command)) == command ? nameOfNumber(toWire(command)) : "";
    return name.empty() ? hex32(static_cast<std::uint32_t>(command)) : std::string(name);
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
