#include "core/demo/figures/EachFigure.h"
#include "core/demo/figures/Folk.h"

namespace ps::demo {
namespace {

/// 0xRRGGBB.
struct Colouring {
    std::uint32_t skin, hair, tunic, breeches, cloak;
};

Material clothOf(RecordFactory& factory, std::uint32_t colour, float repeat = 0.5F) {
    return mottled(factory, argb(rgb(colour) * 0.82F, 0), colour, repeat);
}

void addPerson(RecordFactory& factory, DataId id, const Biped& body) {
    dat::Setup setup = assemble(factory, id, body.parts(), Skeleton(body).framesOf(atEase));
    setup.defaultMotionTable = figure::avatarMotions;
    giveHumanShape(setup);
    factory.add(std::move(setup));
}

Mesh boneOf(float length, const Material& bone) {
    return limb(length, 0.036F, 0.018F, 0.032F, bone);
}

/// A drowned sailor, in what is left of his hat and boots.
Biped skeletonBody(RecordFactory& factory, const Wardrobe& wear) {
    const Material bone = clothOf(factory, 0xE4DCC0);
    const Material socket = factory.tint(rgb(0x50F0D0), 1);
    Biped body = folkBody(wear, {.cloak = false});
    body.head = blob({0, 0.01F, 0.17F}, {0.1F, 0.112F, 0.105F}, bone);
    body.head.add(blob({0, 0.045F, 0.07F}, {0.062F, 0.066F, 0.04F}, bone, 8)).add(boneOf(0.1F, bone), {{0, 0, 0.1F}});
    body.head.add(blob({0, 0.075F, 0.092F}, {0.052F, 0.042F, 0.009F}, wear.hair, 6));
    body.head.add(blob({0, -0.005F, 0.225F}, {0.112F, 0.122F, 0.07F}, wear.cloak));
    body.head.add(spike({0, -0.1F, 0.22F}, {0.06F, -0.2F, 0.08F}, 0.035F, wear.cloak));
    body.chest = Mesh().add(boneOf(0.5F, bone), {{0, -0.05F, 0.46F}});
    body.chest.beam({-0.2F, 0, 0.39F}, {0.2F, 0, 0.39F}, 0.035F, bone);
    for (const float side : {-1.0F, 1.0F}) {
        body.head.add(blob({side * 0.042F, 0.098F, 0.16F}, {0.03F, 0.02F, 0.03F}, wear.hair, 6));
        body.head.add(blob({side * 0.042F, 0.114F, 0.16F}, Vec3(0.012F), socket, 4));
    }
    for (const Vec2& rib : {Vec2(0.12F, 0.14F), Vec2(0.15F, 0.2F), Vec2(0.165F, 0.26F), Vec2(0.155F, 0.32F)}) {
        const Mesh hoop = Mesh().lathe({rib, rib + Vec2(0.012F, 0.015F), rib + Vec2(0, 0.03F)}, 10, bone);
        body.chest.add(hoop.scaled({1, 0.66F, 1}).twoSided(), {{0, 0.03F, 0}});
    }
    body.upperArm = boneOf(body.upperArmLength, bone);
    body.forearm = boneOf(body.forearmLength, bone);
    body.hand = blob({0, 0, -0.06F}, {0.018F, 0.04F, 0.06F}, bone, 6);
    body.thigh = boneOf(body.thighLength, bone);
    return body;
}

/// All nightgown and nightcap, with two sleepless eyes.
Biped snufferBody(RecordFactory& factory, const Wardrobe& wear) {
    const Material eye = factory.tint(rgb(0xFFE890), 1);
    Biped body = folkBody(wear, {.skirt = true, .stout = true});
    body.head = blob({0, 0.02F, 0.14F}, {0.15F, 0.14F, 0.15F}, wear.skin, 12);
    body.head.add(spike({0, 0.13F, 0.13F}, {0, 0.3F, 0.06F}, 0.04F, wear.skin));
    body.head.lathe({{0.15F, 0.19F}, {0.17F, 0.225F}, {0.145F, 0.26F}}, 12, wear.linen);
    body.head.lathe({{0.145F, 0.25F}, {0.08F, 0.44F}, {0, 0.48F}}, 12, wear.cloak);
    body.head.add(spike({-0.02F, 0, 0.42F}, {0.28F, -0.04F, 0.33F}, 0.07F, wear.cloak));
    body.head.add(blob({0.29F, -0.04F, 0.31F}, Vec3(0.045F), wear.linen, 6));
    for (const float side : {-1.0F, 1.0F}) {
        body.head.add(blob({side * 0.062F, 0.142F, 0.16F}, {0.036F, 0.016F, 0.018F}, eye, 6));
        body.head.add(spike({side * 0.13F, 0, 0.13F}, {side * 0.3F, -0.03F, 0.1F}, 0.05F, wear.skin));
    }
    // A candle snuffer in each hand.
    body.hand.beam({0, -0.1F, -0.06F}, {0, 0.7F, -0.06F}, 0.022F, wear.brass);
    body.hand.lathe({{0, -0.17F}, {0.1F, -0.2F}, {0.07F, -0.08F}, {0, 0}}, 8, wear.brass, {0, 0.72F, -0.02F});
    return body;
}

} // namespace

void addTownsfolkFigures(RecordFactory& factory) {
    const Material linen = clothOf(factory, 0xECE4D0);
    const Material leather = clothOf(factory, 0x70482A);
    const Material brass = factory.tint(rgb(0xE2B84E));
    const auto wardrobe = [&](const Colouring& colours) {
        return Wardrobe{.skin = factory.tint(rgb(colours.skin)),
                        .hair = clothOf(factory, colours.hair, 0.2F),
                        .tunic = clothOf(factory, colours.tunic),
                        .linen = linen,
                        .breeches = clothOf(factory, colours.breeches),
                        .leather = leather,
                        .cloak = clothOf(factory, colours.cloak, 1),
                        .brass = brass};
    };
    const auto add = [&](DataId id, const Colouring& colours, const Style& style) {
        addPerson(factory, id, folkBody(wardrobe(colours), style));
    };
    add(figure::reeve, {0x96623E, 0x241C1C, 0xD8A838, 0x8C2444, 0x9C2848},
        {.hair = Hair::Bun, .hat = Hat::Feathered, .skirt = true});
    add(figure::pedlar, {0xD8A47C, 0xB85424, 0x3C8C88, 0x6C5438, 0xE0B040},
        {.hair = Hair::Long, .cloak = false, .skirt = true, .apron = true});
    add(figure::baker, {0xECB498, 0x7C5430, 0xC89C70, 0x8890A0, 0xC84038},
        {.hat = Hat::Toque, .cloak = false, .apron = true, .stout = true});
    add(figure::witch, {0xDCB8A0, 0xD8D8DC, 0x5C7C48, 0x4C3C74, 0x684CA0},
        {.hair = Hair::Long, .hat = Hat::Pointed, .skirt = true});
    add(figure::ranger, {0xC08C60, 0xD8B058, 0x7C6038, 0x485438, 0x44803C}, {.hair = Hair::Plaits});
    add(figure::crier, {0xE8A890, 0x8C8078, 0xC83830, 0xE4DCC8, 0x2C3468}, {.hat = Hat::Brimmed, .stout = true});
    add(figure::ferryman, {0x70482E, 0x68686C, 0x2C4470, 0x505860, 0xECC030},
        {.hat = Hat::Brimmed, .beard = true, .cloak = false});
    add(figure::keeper, {0xE0AE88, 0xF0F0EC, 0xB8B0A0, 0x38485C, 0x38688C}, {.hair = Hair::Bald, .beard = true});
    addPerson(factory, figure::skeleton,
              skeletonBody(factory, wardrobe({0xE4DCC0, 0x181414, 0x40605C, 0xE4DCC0, 0xB03030})));
    addPerson(factory, figure::snuffer,
              snufferBody(factory, wardrobe({0x7880A8, 0x181414, 0x9C94CC, 0x9C94CC, 0x3C3484})));
}

} // namespace ps::demo
