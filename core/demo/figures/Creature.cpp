#include "core/demo/figures/BipedMotionBuilder.h"
#include "core/demo/figures/EachFigure.h"

namespace ps::demo {
namespace {

struct CreatureMaterials {
    explicit CreatureMaterials(RecordFactory& factory)
        : hide(mottled(factory, 0x5C6E5E, 0x87987C, 0.45F)),
          belly(mottled(factory, 0xA9A27C, 0xC4BC94)),
          moss(mottled(factory, 0x2F5A20, 0x6F9A34, 0.25F)),
          horn(mottled(factory, 0xCDBF98, 0xF0E8D0)),
          maw(factory.tint(rgb(0x2A1414))),
          eye(factory.tint(rgb(0xFFB020), 1)),
          fungus(factory.tint(rgb(0x7FE8D8), 0.8F)) {}

    Material hide;
    Material belly;
    Material moss;
    Material horn;
    Material maw;
    Material eye;
    Material fungus;
};

Mesh creatureHead(const CreatureMaterials& pelt) {
    Mesh head = blob({0, 0.07F, 0.08F}, {0.17F, 0.17F, 0.145F}, pelt.hide, 12);
    head.add(blob({0, 0.13F, -0.025F}, {0.155F, 0.15F, 0.07F}, pelt.belly));
    head.add(blob({0, 0.15F, 0.016F}, {0.135F, 0.118F, 0.028F}, pelt.maw));
    head.add(blob({0, 0.232F, 0.07F}, {0.048F, 0.045F, 0.036F}, pelt.hide, 8));
    head.add(blob({0, 0.185F, 0.152F}, {0.128F, 0.056F, 0.03F}, pelt.hide));
    head.add(blob({0, 0.02F, 0.19F}, {0.1F, 0.12F, 0.05F}, pelt.moss, 8));
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 bend(side * 0.225F, 0.05F, 0.25F);
        head.add(blob({side * 0.07F, 0.212F, 0.116F}, {0.028F, 0.018F, 0.02F}, pelt.eye, 6));
        head.add(spike({side * 0.085F, 0.245F, -0.005F}, {side * 0.1F, 0.275F, 0.095F}, 0.02F, pelt.horn));
        head.add(spike({side * 0.1F, 0.07F, 0.15F}, {side * 0.32F, 0.035F, 0.325F}, 0.056F, pelt.horn));
        head.add(spike(bend, {side * 0.25F, 0.1F, 0.42F}, 0.028F, pelt.horn));
        head.add(spike({side * 0.13F, 0.02F, 0.07F}, {side * 0.34F, -0.06F, 0.07F}, 0.055F, pelt.hide));
    }
    return head;
}

Mesh creatureChest(const CreatureMaterials& pelt) {
    Mesh chest = blob({0, 0, 0.3F}, {0.33F, 0.26F, 0.3F}, pelt.hide, 12);
    chest.add(blob({0, 0.085F, 0.14F}, {0.235F, 0.2F, 0.24F}, pelt.belly));
    chest.add(blob({0, -0.09F, 0.39F}, {0.29F, 0.22F, 0.24F}, pelt.moss));
    for (const Vec3& root : {Vec3(0.13F, -0.17F, 0.56F), Vec3(-0.15F, -0.2F, 0.51F), Vec3(0.02F, -0.28F, 0.45F)}) {
        const Mesh toadstool = Mesh()
                                   .lathe({{0.016F, -0.03F}, {0.012F, 0.08F}}, 6, pelt.horn)
                                   .lathe({{0, 0.075F}, {0.062F, 0.07F}, {0.042F, 0.105F}, {0, 0.12F}}, 8, pelt.fungus);
        chest.add(toadstool, {root, aboutX(35) * aboutY(root.x * 120)});
    }
    return chest;
}

/// Three of them side by side.
void addClaws(Mesh& mesh, const Vec3& middle, const Vec3& apart, const Vec3& along, const Material& horn) {
    for (const float place : {-1.0F, 0.0F, 1.0F}) {
        mesh.add(spike(middle + apart * place, middle + apart * (place * 1.3F) + along, 0.024F, horn));
    }
}

Biped creatureBody(const CreatureMaterials& pelt) {
    Biped body{.hips = blob({0, 0, 0.02F}, {0.23F, 0.19F, 0.17F}, pelt.hide),
               .chest = creatureChest(pelt),
               .head = creatureHead(pelt),
               .trail = spike({0, 0.06F, 0}, {0, -0.5F, -0.34F}, 0.1F, pelt.hide),
               .upperArm = limb(0.32F, 0.115F, 0.098F, 0.072F, pelt.hide),
               .forearm = limb(0.33F, 0.072F, 0.102F, 0.068F, pelt.hide),
               .hand = blob({0, 0, -0.07F}, {0.07F, 0.092F, 0.095F}, pelt.hide, 8),
               .thigh = limb(0.28F, 0.125F, 0.12F, 0.082F, pelt.hide),
               .shin = limb(0.26F, 0.08F, 0.078F, 0.058F, pelt.hide),
               .foot = blob({0, 0.06F, -0.04F}, {0.095F, 0.15F, 0.058F}, pelt.hide, 8),
               .waist = {0, 0, 0.06F},
               .neck = {0, 0.13F, 0.53F},
               .trailRoot = {0, -0.13F, -0.02F},
               .shoulder = {0.34F, 0.02F, 0.41F},
               .upperArmLength = 0.32F,
               .forearmLength = 0.33F,
               .hip = {0.15F, 0, -0.04F},
               .thighLength = 0.28F,
               .shinLength = 0.26F};
    body.upperArm.add(blob({0.02F, -0.01F, 0.05F}, {0.115F, 0.115F, 0.08F}, pelt.moss, 8));
    addClaws(body.hand, {0, 0, -0.13F}, {0, 0.05F, 0}, {-0.04F, 0, -0.13F}, pelt.horn);
    addClaws(body.foot, {0, 0.17F, -0.055F}, {0.045F, 0, 0}, {0, 0.1F, -0.035F}, pelt.horn);
    return body;
}

} // namespace

void addCreatureFigure(RecordFactory& factory) {
    using enum animation::MotionCommand;
    const Biped body = creatureBody(CreatureMaterials(factory));
    BipedMotionBuilder moves(factory, body, figure::creatureMotions, figure::creatureWalkSpeed);
    const BipedPose slouch{.lean = 22,
                           .nod = -6,
                           .leftArm = {16, 12, 26},
                           .rightArm = {16, 12, 26},
                           .leftLeg = {24, 8, 40},
                           .rightLeg = {24, 8, 40}};
    const BipedPose menace{.lean = 26,
                           .nod = -12,
                           .leftArm = {42, 34, 68},
                           .rightArm = {42, 34, 68},
                           .leftLeg = {42, 14, 56},
                           .rightLeg = {18, 14, 50},
                           .trail = 24};
    for (const auto& [stance, standing] : {std::pair(NonCombat, slouch), std::pair(HandCombat, menace)}) {
        moves.addStance(stance, standing);
        moves.addAction(AttackHigh1, slash(standing, Aim::High));
        moves.addAction(AttackMed1, punch(standing, Aim::Middle));
        moves.addAction(AttackLow1, slash(standing, Aim::Low));
    }

    dat::Setup setup = moves.finish(figure::creature);
    setup.spheres = {{{0, 0, 0.495F}, 0.5F}, {{0, 0, 1}, 0.5F}};
    setup.stepUpHeight = 0.5F;
    setup.stepDownHeight = 0.8F; // a step of exactly the diameter would pass through the floor unseen
    setup.radius = 0.5F;
    factory.add(std::move(setup));
}

} // namespace ps::demo
