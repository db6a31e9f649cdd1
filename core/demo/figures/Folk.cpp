#include "core/demo/figures/Folk.h"

#include "core/demo/figures/Figures.h"
#include "core/physics/Body.h"

namespace ps::demo {
namespace {

void addHair(Mesh& head, const Wardrobe& wear, Hair hair) {
    if (hair != Hair::Bald) {
        head.add(blob({0, -0.016F, 0.19F}, {0.105F, 0.116F, 0.108F}, wear.hair, 12));
        head.add(blob({0.016F, 0.066F, 0.24F}, {0.076F, 0.052F, 0.038F}, wear.hair, 8));
    }
    head.add(blob({0, -0.055F, 0.12F}, {0.088F, 0.068F, 0.085F}, wear.hair, 8));
    if (hair == Hair::Long) {
        head.add(blob({0, -0.06F, 0.06F}, {0.125F, 0.085F, 0.19F}, wear.hair));
    } else if (hair == Hair::Bun) {
        head.add(blob({0, -0.125F, 0.25F}, Vec3(0.062F), wear.hair, 8));
    } else if (hair == Hair::Plaits) {
        for (const float side : {-1.0F, 1.0F}) {
            head.add(limb(0.24F, 0.032F, 0.03F, 0.018F, wear.hair), {{side * 0.1F, 0.01F, 0.14F}, aboutX(30)});
        }
    }
}

/// With the middle of its brim at the origin.
Mesh hatOf(const Wardrobe& wear, Hat hat) {
    Mesh mesh;
    switch (hat) {
    case Hat::None: break;
    case Hat::Pointed:
        mesh.lathe({{0, 0}, {0.26F, -0.01F}, {0.115F, 0.03F}, {0.06F, 0.22F}}, 12, wear.cloak);
        mesh.lathe({{0.122F, 0.025F}, {0.11F, 0.07F}}, 12, wear.brass);
        mesh.add(spike({0, 0.005F, 0.2F}, {0, -0.11F, 0.42F}, 0.07F, wear.cloak));
        break;
    case Hat::Feathered:
        mesh.add(blob({0, 0, 0.035F}, {0.14F, 0.16F, 0.065F}, wear.tunic));
        mesh.add(blob({0, 0, 0.12F}, {0.012F, 0.035F, 0.14F}, wear.linen, 6), {{0.1F, 0, 0.03F}, aboutX(40)});
        break;
    case Hat::Brimmed:
        mesh.lathe({{0, 0}, {0.22F, -0.035F}, {0.12F, 0.02F}, {0.105F, 0.1F}, {0, 0.125F}}, 12, wear.cloak);
        break;
    case Hat::Toque:
        mesh.lathe({{0.115F, -0.01F}, {0.115F, 0.1F}, {0.17F, 0.16F}, {0.14F, 0.23F}, {0, 0.25F}}, 12, wear.linen);
        break;
    }
    return mesh;
}

Mesh folkHead(const Wardrobe& wear, const Style& style) {
    Mesh head;
    head.lathe({{0.055F, -0.04F}, {0.048F, 0.08F}}, 8, wear.skin);
    head.add(blob({0, 0.012F, 0.155F}, {0.094F, 0.106F, 0.125F}, wear.skin, 12));
    addHair(head, wear, style.hair);
    head.add(blob({0, 0.114F, 0.142F}, {0.014F, 0.018F, 0.026F}, wear.skin, 6));
    head.add(blob({0, 0.1F, 0.096F}, {0.026F, 0.008F, 0.005F}, wear.leather, 6));
    for (const float side : {-1.0F, 1.0F}) {
        head.add(blob({side * 0.038F, 0.1F, 0.168F}, {0.019F, 0.01F, 0.012F}, wear.linen, 6));
        head.add(blob({side * 0.037F, 0.107F, 0.168F}, {0.009F, 0.006F, 0.01F}, wear.hair, 6));
        head.add(blob({side * 0.04F, 0.1F, 0.192F}, {0.024F, 0.009F, 0.005F}, wear.hair, 6));
        head.add(blob({side * 0.095F, 0.008F, 0.15F}, {0.011F, 0.018F, 0.027F}, wear.skin, 6));
    }
    if (style.beard) {
        head.add(blob({0, 0.062F, 0.04F}, {0.082F, 0.066F, 0.08F}, wear.hair, 8));
        head.add(blob({0, 0.108F, 0.113F}, {0.052F, 0.016F, 0.013F}, wear.hair, 6));
    }
    return head.add(hatOf(wear, style.hat), {{0, -0.01F, 0.235F}, aboutX(8)});
}

Mesh folkChest(const Wardrobe& wear, const Style& style) {
    Mesh chest;
    chest.lathe(
        {{0, -0.08F}, {0.14F, -0.04F}, {0.155F, 0.08F}, {0.195F, 0.26F}, {0.2F, 0.38F}, {0.14F, 0.45F}, {0, 0.48F}}, 12,
        wear.tunic);
    chest = chest.scaled({1, 0.66F, 1});
    if (style.stout) {
        chest.add(blob({0, 0.045F, 0.1F}, {0.205F, 0.185F, 0.21F}, style.apron ? wear.linen : wear.tunic));
    }
    if (style.cloak) {
        // Its mantle, its lowered hood and its clasp.
        chest.add(Mesh()
                      .lathe({{0.235F, 0.35F}, {0.215F, 0.43F}, {0.12F, 0.485F}, {0.06F, 0.495F}}, 12, wear.cloak)
                      .scaled({1, 0.64F, 1})
                      .twoSided());
        chest.add(blob({0, -0.115F, 0.445F}, {0.115F, 0.075F, 0.07F}, wear.cloak));
        chest.add(blob({0, 0.142F, 0.405F}, {0.026F, 0.012F, 0.026F}, wear.brass, 8));
    } else {
        chest.add(blob({0, 0.01F, 0.465F}, {0.105F, 0.095F, 0.04F}, wear.cloak)); // a neckerchief
    }
    return chest;
}

Mesh folkHips(const Wardrobe& wear, const Style& style) {
    Mesh hips;
    hips.lathe({{0, -0.1F}, {0.212F, -0.2F}, {0.208F, -0.175F}}, 12, wear.linen);
    hips.lathe({{0.208F, -0.175F}, {0.185F, -0.04F}, {0.155F, 0.07F}}, 12, wear.tunic);
    hips.lathe({{0.15F, 0.04F}, {0.172F, 0.04F}, {0.166F, 0.1F}, {0.14F, 0.1F}}, 12, wear.leather);
    hips = hips.scaled({1, 0.74F, 1});
    hips.box({{-0.032F, 0.118F, 0.04F}, {0.032F, 0.135F, 0.1F}}, wear.brass);
    hips.add(blob({-0.165F, 0.05F, -0.02F}, {0.042F, 0.055F, 0.066F}, wear.leather, 8));
    if (style.skirt) {
        hips.add(Mesh()
                     .lathe({{0, -0.5F}, {0.33F, -0.78F}, {0.26F, -0.35F}, {0.2F, -0.16F}}, 12, wear.breeches)
                     .scaled({1, 0.8F, 1}));
    }
    if (style.apron) {
        hips.add(Mesh()
                     .polygon({{0.19F, 0.245F, -0.52F},
                               {-0.19F, 0.245F, -0.52F},
                               {-0.12F, 0.145F, 0.04F},
                               {0.12F, 0.145F, 0.04F}},
                              wear.linen)
                     .twoSided());
    }
    return hips;
}

/// Hangs from the shoulders in folds that deepen towards the hem.
Mesh folkCloak(const Wardrobe& wear) {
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

} // namespace

Biped folkBody(const Wardrobe& wear, const Style& style) {
    Biped body{.hips = folkHips(wear, style),
               .chest = folkChest(wear, style),
               .head = folkHead(wear, style),
               .trail = style.cloak ? folkCloak(wear) : blob({0, 0.1F, -0.1F}, Vec3(0.01F), wear.tunic, 3),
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

void giveHumanShape(dat::Setup& setup) {
    constexpr int leftForearmPart = 8;
    constexpr int leftHandPart = 9;
    constexpr physics::BodyShape human = physics::BodyShape::human();
    setup.spheres.assign(human.spheres.begin(), human.spheres.end());
    setup.stepUpHeight = human.stepUp;
    setup.stepDownHeight = human.stepDown;
    setup.radius = human.spheres[0].radius;
    setup.holdingLocations = {{figure::rightHand, Biped::rightHandPart, {{0, 0, -0.06F}}},
                              {figure::leftHand, leftHandPart, {{0, 0, -0.06F}}},
                              {figure::shieldArm, leftForearmPart, {{-0.06F, 0, -0.16F}}}};
}

} // namespace ps::demo
