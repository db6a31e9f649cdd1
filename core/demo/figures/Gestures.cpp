#include "core/demo/figures/Gaits.h"
#include "core/demo/kit/Noise.h"

namespace ps::demo {
namespace {

/// 1 for a high blow, -1 for a low one.
float heightOf(Aim aim) {
    return 1 - static_cast<float>(aim);
}

BipedPose woundUp(BipedPose pose, const ArmPose& arm) {
    pose.lean -= 8;
    pose.twist = -38;
    pose.rightArm = arm;
    return pose;
}

BipedPose lunging(BipedPose pose, Aim aim, const ArmPose& arm) {
    const float crouch = 1 - heightOf(aim);
    pose.lean += 6 + 7 * crouch;
    pose.twist = 34;
    pose.rightArm = arm;
    pose.leftArm = {-18, 22, 70};
    pose.leftLeg = {38 + 10 * crouch, 6, 40 + 14 * crouch};
    pose.rightLeg = {-24 - 6 * crouch, 6, 12 + 11 * crouch, 22};
    pose.trail += 22;
    return pose;
}

BipedPose withArms(BipedPose pose, const ArmPose& left, const ArmPose& right) {
    pose.leftArm = left;
    pose.rightArm = right;
    return pose;
}

/// A cry as it winds up, if its kind has one, and then the air that the blow cuts.
std::vector<TimedSound> attackSounds(std::uint32_t swoosh) {
    return {{0.05F, sound_cue::attack}, {0.28F, swoosh}};
}

} // namespace

BipedPose Gesture::at(float time, const BipedPose& standing) const {
    KeyPose from{0, standing};
    for (const KeyPose& to : keys) {
        if (time <= to.time) {
            return mix(from.pose, to.pose, ramp(time, from.time, to.time));
        }
        from = to;
    }
    return mix(from.pose, standing, ramp(time, from.time, 1));
}

Gesture punch(const BipedPose& guard, Aim aim) {
    const BipedPose landed = lunging(guard, aim, {96 + guard.lean + 8 * heightOf(aim), 4, 6, 0, -16});
    return {22,
            {{0.28F, woundUp(guard, {-25, 28, 112})}, {0.48F, landed}, {0.6F, landed}},
            0.48F,
            attackSounds(sound_cue::punch)};
}

Gesture slash(const BipedPose& guard, Aim aim) {
    const float height = heightOf(aim);
    return {26,
            {{0.32F, woundUp(guard, {125 + 30 * height, 18, 55, 10, -50 + 30 * height})},
             {0.5F, lunging(guard, aim, {80 + 8 * height, 4, 12, -62, 4})},
             {0.66F, lunging(guard, aim, {42, 0, 16, -55, 32})}},
            0.5F,
            attackSounds(sound_cue::slash)};
}

Gesture thrust(const BipedPose& guard, Aim aim) {
    const BipedPose landed = lunging(guard, aim, {92 + 8 * heightOf(aim), 4, 6, -78, -26});
    return {24,
            {{0.3F, woundUp(guard, {-35, 16, 105, -65, 25})}, {0.48F, landed}, {0.62F, landed}},
            0.48F,
            attackSounds(sound_cue::thrust)};
}

Gesture flinch(const BipedPose& standing) {
    BipedPose struck = withArms(standing, {20, 34, 70}, {12, 34, 70});
    struck.lean -= 22;
    struck.nod -= 14;
    struck.twist += 14;
    return {12, {{0.3F, struck}}};
}

Gesture collapse(const BipedPose& standing) {
    const BipedPose buckled{.lean = 24,
                            .nod = 30,
                            .leftArm = {20, 14, 30},
                            .rightArm = {25, 18, 20},
                            .leftLeg = {42, 6, 84},
                            .rightLeg = {30, 8, 74},
                            .trail = 15,
                            .topple = 10};
    const BipedPose lying{.twist = 8,
                          .nod = -6,
                          .leftArm = {-8, 38, 8},
                          .rightArm = {-8, 72, 10, -70},
                          .leftLeg = {-3, 9, 4, 25},
                          .rightLeg = {16, 14, 46, 45},
                          .trail = -4,
                          .topple = 90,
                          .lift = -0.05F};
    return {36,
            {{0.16F, flinch(standing).keys.front().pose}, {0.48F, buckled}, {0.85F, lying}, {1, lying}},
            0,
            {{0, sound_cue::death}, {0.76F, sound_cue::knockdown}}};
}

Gesture stoop() {
    const BipedPose reaching{.lean = 58,
                             .twist = 14,
                             .nod = 25,
                             .leftArm = {35, 18, 55},
                             .rightArm = {76, 6, 8},
                             .leftLeg = {84, 8, 112},
                             .rightLeg = {52, 10, 122, 35},
                             .trail = 52};
    return {12, {{1, reaching}}};
}

Gesture wave(const BipedPose& standing) {
    const auto handOut = [&](float degrees) { return withArms(standing, standing.leftArm, {150, degrees, 28}); };
    return {
        48,
        {{0.2F, handOut(42)}, {0.35F, handOut(10)}, {0.5F, handOut(46)}, {0.65F, handOut(10)}, {0.8F, handOut(42)}}};
}

Gesture bow(const BipedPose& standing) {
    BipedPose bent = withArms(standing, {-25, 28, 15}, {45, 0, 90, 0, 65});
    bent.lean = 55;
    bent.nod = 35;
    bent.trail = 56;
    return {54, {{0.35F, bent}, {0.65F, bent}}};
}

Gesture cheer(const BipedPose& standing) {
    const BipedPose gathered = withArms(standing, {60, 25, 110}, {60, 25, 110});
    BipedPose aloft = withArms(standing, {170, 22, 8}, {170, 22, 8});
    aloft.nod = -20;
    aloft.lift = 0.12F;
    return {44, {{0.18F, gathered}, {0.38F, aloft}, {0.56F, gathered}, {0.76F, aloft}}};
}

Gesture kneel(int frames) {
    const BipedPose knelt{.lean = 12,
                          .nod = 28,
                          .leftArm = {42, 8, 45, 0, 15},
                          .rightArm = {98, 8, 18, 35},
                          .leftLeg = {84, 6, 88},
                          .rightLeg = {-6, 4, 88, 70},
                          .trail = 24};
    return {frames, {{0.25F, knelt}, {0.78F, knelt}}};
}

Gesture nod(const BipedPose& standing) {
    BipedPose down = standing;
    down.nod = 26;
    return {30, {{0.25F, down}, {0.5F, standing}, {0.75F, down}}};
}

Gesture point(const BipedPose& standing) {
    const BipedPose pointing = withArms(standing, standing.leftArm, {92, 6, 4});
    return {50, {{0.25F, pointing}, {0.8F, pointing}}};
}

Gesture sip(const BipedPose& standing) {
    BipedPose drinking = withArms(standing, standing.leftArm, {62, 4, 128, 0, 38});
    drinking.nod = -16;
    return {14, {{1, drinking}}};
}

Gesture drawBow(const BipedPose& guard) {
    BipedPose drawn = withArms(guard, {92, 0, 2, 0, -44}, {92, 0, 148, 0, -34});
    drawn.lean = 2;
    drawn.twist = -50;
    return {10, {{1, drawn}}, 0, {{0, sound_cue::bowPull}}};
}

Gesture loose(const BipedPose& guard) {
    const BipedPose drawn = drawBow(guard).keys.back().pose;
    return {28,
            {{0.35F, drawn}, {0.55F, drawn}, {0.68F, withArms(drawn, drawn.leftArm, {88, 0, 110, 0, -70})}},
            0,
            {{0.05F, sound_cue::bowPull}}};
}

Gesture reachForArrow(const BipedPose& guard) {
    return {9, {{1, withArms(guard, guard.leftArm, {150, 14, 115})}}};
}

Gesture gatherPower(const BipedPose& guard) {
    BipedPose spread = withArms(guard, {55, 62, 24, 40}, {55, 62, 24, 40});
    spread.lean = -6;
    spread.trail = 30;
    return {18, {{0.45F, spread}, {0.8F, withArms(guard, {52, 4, 84, 0, 32}, {52, 4, 84, 0, 32})}}};
}

Gesture hurl(const BipedPose& guard) {
    return {14, {{0.4F, woundUp(guard, {150, 18, 60})}, {1, lunging(guard, Aim::High, {102, 4, 6, -35, -26})}}};
}

Gesture invoke(const BipedPose& guard) {
    BipedPose aloft = withArms(guard, {40, 0, 112, 0, 55}, {168, 12, 10, -40});
    aloft.lean = -5;
    aloft.nod = -22;
    aloft.trail = 34;
    return {14, {{1, aloft}}};
}

} // namespace ps::demo
