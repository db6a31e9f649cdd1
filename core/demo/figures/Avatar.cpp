#include "core/demo/figures/BipedMotionBuilder.h"
#include "core/demo/figures/EachFigure.h"
#include "core/physics/Body.h"
#include "core/physics/Speeds.h"

namespace ps::demo {
namespace {

struct AvatarMaterials {
    explicit AvatarMaterials(RecordFactory& factory)
        : skin(factory.tint(rgb(0xE0AE88))),
          hair(mottled(factory, 0x3E2614, 0x6A4424, 0.2F)),
          tunic(mottled(factory, 0x2F6488, 0x3C7AA0)),
          linen(mottled(factory, 0xCFC4A6, 0xE6DDC4)),
          breeches(mottled(factory, 0x4C4A46, 0x605C54)),
          leather(mottled(factory, 0x5A381E, 0x7A5030)),
          cloak(mottled(factory, 0x8A2428, 0xA63432, 1)),
          brass(factory.tint(rgb(0xE2B84E))) {}

    Material skin;
    Material hair;
    Material tunic;
    Material linen;
    Material breeches;
    Material leather;
    Material cloak;
    Material brass;
};

Mesh avatarHead(const AvatarMaterials& wear) {
    Mesh head;
    head.lathe({{0.055F, -0.04F}, {0.048F, 0.08F}}, 8, wear.skin);
    head.add(blob({0, 0.012F, 0.155F}, {0.094F, 0.106F, 0.125F}, wear.skin, 12));
    head.add(blob({0, -0.016F, 0.19F}, {0.105F, 0.116F, 0.108F}, wear.hair, 12));
    head.add(blob({0, -0.055F, 0.12F}, {0.088F, 0.068F, 0.085F}, wear.hair, 8));
    head.add(blob({0.016F, 0.066F, 0.24F}, {0.076F, 0.052F, 0.038F}, wear.hair, 8));
    head.add(blob({0, 0.114F, 0.142F}, {0.014F, 0.018F, 0.026F}, wear.skin, 6));
    head.add(blob({0, 0.1F, 0.096F}, {0.026F, 0.008F, 0.005F}, wear.leather, 6));
    for (const float side : {-1.0F, 1.0F}) {
        head.add(blob({side * 0.038F, 0.1F, 0.168F}, {0.019F, 0.01F, 0.012F}, wear.linen, 6));
        head.add(blob({side * 0.037F, 0.107F, 0.168F}, {0.009F, 0.006F, 0.01F}, wear.hair, 6));
        head.add(blob({side * 0.04F, 0.1F, 0.192F}, {0.024F, 0.009F, 0.005F}, wear.hair, 6));
        head.add(blob({side * 0.095F, 0.008F, 0.15F}, {0.011F, 0.018F, 0.027F}, wear.skin, 6));
    }
    return head;
}

Mesh avatarChest(const AvatarMaterials& wear) {
    Mesh chest;
    chest.lathe(
        {{0, -0.08F}, {0.14F, -0.04F}, {0.155F, 0.08F}, {0.195F, 0.26F}, {0.2F, 0.38F}, {0.14F, 0.45F}, {0, 0.48F}}, 12,
        wear.tunic);
    chest = chest.scaled({1, 0.66F, 1});
    // The cloak's mantle, its lowered hood and its clasp.
    chest.add(Mesh()
                  .lathe({{0.235F, 0.35F}, {0.215F, 0.43F}, {0.12F, 0.485F}, {0.06F, 0.495F}}, 12, wear.cloak)
                  .scaled({1, 0.64F, 1})
                  .twoSided());
    chest.add(blob({0, -0.115F, 0.445F}, {0.115F, 0.075F, 0.07F}, wear.cloak));
    chest.add(blob({0, 0.142F, 0.405F}, {0.026F, 0.012F, 0.026F}, wear.brass, 8));
    return chest;
}

Mesh avatarHips(const AvatarMaterials& wear) {
    Mesh hips;
    hips.lathe({{0, -0.1F}, {0.212F, -0.2F}, {0.208F, -0.175F}}, 12, wear.linen);
    hips.lathe({{0.208F, -0.175F}, {0.185F, -0.04F}, {0.155F, 0.07F}}, 12, wear.tunic);
    hips.lathe({{0.15F, 0.04F}, {0.172F, 0.04F}, {0.166F, 0.1F}, {0.14F, 0.1F}}, 12, wear.leather);
    hips = hips.scaled({1, 0.74F, 1});
    hips.box({{-0.032F, 0.118F, 0.04F}, {0.032F, 0.135F, 0.1F}}, wear.brass);
    hips.add(blob({-0.165F, 0.05F, -0.02F}, {0.042F, 0.055F, 0.066F}, wear.leather, 8));
    return hips;
}

/// Hangs from the shoulders in folds that deepen towards the hem.
Mesh avatarCloak(const AvatarMaterials& wear) {
    constexpr int folds = 8;
    constexpr int tiers = 3;
    const auto point = [](int fold, int tier) {
        const float across = 2 * static_cast<float>(fold) / folds - 1;
        const float down = static_cast<float>(tier) / tiers;
        const float pleat = fold % 2 == 0 ? 0.04F * down : 0;
        return Vec3(across * (0.18F + 0.09F * down), 0.06F * across * across - 0.03F - 0.06F * down - pleat,
                    -0.86F * down);
    };
    Mesh cloak;
    for (int fold = 0; fold < folds; ++fold) {
        for (int tier = 0; tier < tiers; ++tier) {
            cloak.polygon({point(fold, tier + 1), point(fold + 1, tier + 1), point(fold + 1, tier)}, wear.cloak);
            cloak.polygon({point(fold, tier + 1), point(fold + 1, tier), point(fold, tier)}, wear.cloak);
        }
    }
    return cloak.twoSided();
}

Biped avatarBody(const AvatarMaterials& wear) {
    Biped body{.hips = avatarHips(wear),
               .chest = avatarChest(wear),
               .head = avatarHead(wear),
               .trail = avatarCloak(wear),
               .waist = {0, 0, 0.08F},
               .neck = {0, 0, 0.48F},
               .trailRoot = {0, -0.115F, 0.4F},
               .shoulder = {0.215F, 0, 0.365F},
               .upperArmLength = 0.28F,
               .forearmLength = 0.26F,
               .hip = {0.088F, 0, -0.04F},
               .thighLength = 0.43F,
               .shinLength = 0.42F};
    body.upperArm =
        limb(0.28F, 0.056F, 0.054F, 0.045F, wear.linen).add(limb(0.11F, 0.066F, 0.066F, 0.062F, wear.tunic));
    body.forearm = limb(0.25F, 0.044F, 0.044F, 0.03F, wear.linen);
    body.forearm.lathe({{0.03F, -0.25F}, {0.039F, -0.25F}, {0.052F, -0.09F}, {0.04F, -0.09F}}, 8, wear.leather);
    body.hand = blob({0, 0.004F, -0.055F}, {0.03F, 0.044F, 0.058F}, wear.skin, 8);
    body.hand.add(blob({-0.018F, 0.036F, -0.04F}, {0.014F, 0.018F, 0.03F}, wear.skin, 6));
    body.thigh = limb(0.43F, 0.086F, 0.084F, 0.06F, wear.breeches);
    body.shin = limb(0.12F, 0.06F, 0.058F, 0.054F, wear.breeches);
    body.shin.lathe(
        {{0.046F, -0.44F}, {0.05F, -0.33F}, {0.066F, -0.16F}, {0.076F, -0.155F}, {0.078F, -0.08F}, {0.05F, -0.08F}}, 8,
        wear.leather);
    body.foot =
        Mesh().lathe({{0, -0.085F}, {0.058F, -0.085F}, {0.056F, -0.05F}, {0.034F, -0.012F}, {0, 0}}, 10, wear.leather);
    body.foot = Mesh().add(body.foot.scaled({1, 2.3F, 1}), {{0, 0.05F, 0}});
    body.foot.add(blob({0, -0.005F, -0.025F}, {0.05F, 0.06F, 0.055F}, wear.leather, 8));
    return body;
}

void teachAvatar(BipedMotionBuilder& moves) {
    using enum animation::MotionCommand;
    const BipedPose atEase{
        .leftArm = {-2, 9, 14}, .rightArm = {-2, 9, 18, -35}, .leftLeg = {3, 3, 5}, .rightLeg = {1, 3, 4}};
    moves.addStance(NonCombat, atEase);
    moves.addHeldState(Pickup, stoop());
    moves.addAction(Wave, wave(atEase));
    moves.addAction(BowDeep, bow(atEase));
    moves.addAction(Cheer, cheer(atEase));
    moves.addAction(Sanctuary, kneel(60));
    moves.addAction(LifestoneRecall, kneel(75));

    BipedPose guard{.lean = 9,
                    .twist = -20,
                    .leftArm = {48, 10, 100, 0, 10},
                    .rightArm = {24, 12, 118, 0, 25},
                    .leftLeg = {28, 7, 30},
                    .rightLeg = {-4, 9, 26},
                    .trail = 12};
    moves.addStance(HandCombat, guard);
    moves.addHeldState(Pickup, stoop());
    moves.addAction(AttackHigh1, punch(guard, Aim::High));
    moves.addAction(AttackMed1, punch(guard, Aim::Middle));
    moves.addAction(AttackLow1, punch(guard, Aim::Low));

    guard.leftArm = {22, 24, 62};
    guard.rightArm = {22, 16, 66, -28, 16};
    moves.addStance(SwordCombat, guard);
    moves.addHeldState(Pickup, stoop());
    moves.addAction(SlashHigh, slash(guard, Aim::High));
    moves.addAction(SlashMed, slash(guard, Aim::Middle));
    moves.addAction(SlashLow, slash(guard, Aim::Low));
    moves.addAction(ThrustMed, thrust(guard));
}

} // namespace

void addAvatarFigure(RecordFactory& factory) {
    const Biped body = avatarBody(AvatarMaterials(factory));
    BipedMotionBuilder moves(factory, body, figure::avatarMotions, physics::walkSpeed);
    teachAvatar(moves);

    constexpr physics::BodyShape human = physics::BodyShape::human();
    dat::Setup setup = moves.finish(figure::avatar);
    setup.spheres.assign(human.spheres.begin(), human.spheres.end());
    setup.stepUpHeight = human.stepUp;
    setup.stepDownHeight = human.stepDown;
    setup.radius = human.spheres[0].radius;
    setup.holdingLocations = {{figure::rightHand, Biped::rightHandPart, {{0, 0, -0.06F}}}};
    factory.add(std::move(setup));
}

} // namespace ps::demo
