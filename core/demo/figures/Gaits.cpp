#include "core/demo/figures/Gaits.h"

namespace ps::demo {
namespace {

/// The positive half of a swing.
float pulse(float turns) {
    return std::max(swing(turns), 0.0F);
}

/// The knee bends most as the leg comes forward, and the toe points as it leaves the ground.
LegPose striding(float time, float reach, float bend) {
    const float recovery = pulse(time + 0.31F);
    return {reach * swing(time) + bend / 7, 2, bend * (0.12F + recovery), bend * 0.55F * pulse(time + 0.42F) - 4};
}

/// An arm that is held on guard swings less than one that hangs.
void swingArm(ArmPose& arm, float degrees, float elbow) {
    const float freedom = arm.elbow < 45 ? 1 : 0.25F;
    arm.raise += degrees * freedom;
    arm.elbow = std::max(arm.elbow, elbow + degrees / 3);
}

void liftFoot(LegPose& leg, float height) {
    leg.raise += 16 * height;
    leg.knee += 36 * height;
}

} // namespace

BipedPose breathing(BipedPose pose, float time) {
    pose.lean += 1.2F * swing(time);
    pose.nod += 1.5F * swing(time + 0.15F);
    pose.trail += 2 + 2 * swing(time + 0.3F);
    for (ArmPose* const arm : {&pose.leftArm, &pose.rightArm}) {
        arm->out -= 1.5F * swing(time);
        arm->elbow += 2.5F * swing(time + 0.1F);
    }
    return pose;
}

BipedPose walking(BipedPose pose, float time) {
    pose.lean += 4;
    pose.twist = -8 * swing(time);
    pose.rightLeg = striding(time, 30, 52);
    pose.leftLeg = striding(time + 0.5F, 30, 52);
    swingArm(pose.rightArm, -26 * swing(time), 24);
    swingArm(pose.leftArm, 26 * swing(time), 24);
    pose.trail += 17 + 4 * swing(2 * time);
    return pose;
}

BipedPose running(BipedPose pose, float time) {
    pose.lean += 13;
    pose.twist = -14 * swing(time);
    pose.rightLeg = striding(time, 42, 92);
    pose.leftLeg = striding(time + 0.5F, 42, 92);
    swingArm(pose.rightArm, -42 * swing(time), 76);
    swingArm(pose.leftArm, 42 * swing(time), 76);
    pose.trail += 48 + 8 * swing(2 * time);
    pose.lift = 0.06F - 0.06F * swing(2 * time + 0.25F);
    return pose;
}

BipedPose sidestepping(BipedPose pose, float time) {
    const float spread = 0.5F + 0.5F * swing(time - 0.25F);
    pose.rightLeg.out = pose.leftLeg.out = 1 + 17 * spread;
    liftFoot(pose.rightLeg, pulse(time));
    liftFoot(pose.leftLeg, pulse(time + 0.5F));
    pose.rightArm.out += 9 * spread;
    pose.leftArm.out += 9 * spread;
    pose.trail += 8;
    return pose;
}

BipedPose turning(BipedPose pose, float time) {
    liftFoot(pose.rightLeg, 0.8F * pulse(time));
    liftFoot(pose.leftLeg, 0.8F * pulse(time + 0.5F));
    pose.twist += 4 * swing(time);
    pose.trail += 4;
    return pose;
}

BipedPose falling(BipedPose pose, float time) {
    pose.lean += 8;
    pose.rightArm = {-12 + 8 * swing(time), 48, 40};
    pose.leftArm = {24 - 8 * swing(time), 48, 50};
    pose.rightLeg = {48 + 5 * swing(time), 4, 72, 15};
    pose.leftLeg = {-4 - 5 * swing(time), 4, 44, 40};
    pose.trail += 62 + 9 * swing(2 * time);
    pose.lift = 0.08F;
    return pose;
}

} // namespace ps::demo
