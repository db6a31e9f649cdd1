#include "core/dat/Image.h"
#include "core/demo/figures/BipedMotionBuilder.h"
#include "core/demo/figures/EachFigure.h"
#include "core/demo/figures/Folk.h"
#include "core/demo/figures/Motions.h"
#include "core/demo/kit/Noise.h"
#include "core/physics/Speeds.h"

namespace ps::demo {
namespace {

/// Blotches, in the colours that the body's palette has from `first` on.
Material dyeable(RecordFactory& factory, std::uint32_t first, int seed, float repeat = 0.5F) {
    constexpr int side = 32;
    std::vector<std::uint16_t> indices;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float shade = ramp(noise((Vec2(x, y) + 0.5F) / Vec2(side), 4, 3, seed), 0.25F, 0.75F);
            indices.push_back(static_cast<std::uint16_t>(first + std::lround(shade * (dye::shades - 1))));
        }
    }
    const DataId image = factory.add(dat::encodeIndexedImage({}, side, side, indices, dye::bodyPalette));
    const DataId texture = factory.add(dat::SurfaceTexture{.images = {image}});
    return {factory.add(dat::Surface{.flags = dat::Surface::Textured, .texture = texture}), repeat};
}

void teachAvatar(BipedMotionBuilder& moves) {
    using enum animation::MotionCommand;
    moves.addStance(NonCombat, atEase);
    moves.addHeldState(Pickup, stoop());
    moves.addAction(Wave, wave(atEase));
    moves.addAction(BowDeep, bow(atEase));
    moves.addAction(Cheer, cheer(atEase));
    moves.addAction(Sanctuary, kneel(60));
    moves.addAction(LifestoneRecall, kneel(75));
    moves.addAction(motion::nod, nod(atEase));
    moves.addAction(motion::point, point(atEase));
    moves.addAction(motion::healSelf, kneel(40));
    moves.addHeldStates({motion::eat, motion::drink}, sip(atEase));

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
    moves.addAction(ThrustHigh, thrust(guard, Aim::High));
    moves.addAction(ThrustMed, thrust(guard, Aim::Middle));
    moves.addAction(ThrustLow, thrust(guard, Aim::Low));

    guard.leftArm = {42, 8, 30, 0, 12};
    guard.rightArm = {14, 10, 78, 0, 42};
    moves.addStance(BowCombat, guard);
    moves.addHeldState(Pickup, stoop());
    std::vector<animation::MotionCommand> aims;
    for (std::uint32_t tilt = 0; tilt <= 12; ++tilt) {
        aims.push_back(animation::MotionCommand{static_cast<std::uint32_t>(motion::aimLevel) + tilt});
    }
    moves.addHeldStates(aims, drawBow(guard));
    moves.addHeldState(motion::reload, reachForArrow(guard));
    moves.addAction(motion::shoot, loose(guard));

    guard.twist = 10;
    guard.leftArm = {18, 26, 70, 30};
    guard.rightArm = {30, 14, 62};
    moves.addStance(Magic, guard);
    moves.addHeldState(Pickup, stoop());
    moves.addAction(motion::powerUp, gatherPower(guard));
    moves.addHeldState(motion::castAhead, hurl(guard));
    moves.addHeldState(motion::castOnSelf, invoke(guard));
}

} // namespace

dat::Palette paletteOf(const Shades& shades) {
    dat::Palette palette;
    for (std::uint32_t index = 0; index < 2048; ++index) {
        const float share = static_cast<float>(index % dye::shades) / (dye::shades - 1);
        palette.colours.push_back(argb(glm::mix(rgb(shades.dark), rgb(shades.light), share)));
    }
    return palette;
}

Wardrobe avatarWardrobe(RecordFactory& factory) {
    dat::Palette body = paletteOf({0xE0AE88, 0xE0AE88});
    body.id = dye::bodyPalette;
    for (const auto& [first, shades] : {std::pair(dye::hair, Shades{0x3E2614, 0x6A4424}),
                                        {dye::tunic, {0x2F6488, 0x3C7AA0}},
                                        {dye::cloak, {0x8A2428, 0xA63432}},
                                        {dye::breeches, {0x4C4A46, 0x605C54}}}) {
        std::copy_n(paletteOf(shades).colours.begin(), dye::shades, body.colours.begin() + first);
    }
    factory.add(std::move(body));
    return {.skin = dyeable(factory, dye::skin, 0),
            .hair = dyeable(factory, dye::hair, 980, 0.2F),
            .tunic = dyeable(factory, dye::tunic, 928),
            .linen = mottled(factory, 0xCFC4A6, 0xE6DDC4),
            .breeches = dyeable(factory, dye::breeches, 750),
            .leather = mottled(factory, 0x5A381E, 0x7A5030),
            .cloak = dyeable(factory, dye::cloak, 224, 1),
            .brass = factory.tint(rgb(0xE2B84E))};
}

void addAvatarFigure(RecordFactory& factory) {
    const Biped body = folkBody(avatarWardrobe(factory), {});
    BipedMotionBuilder moves(factory, body, figure::avatarMotions, physics::walkSpeed);
    teachAvatar(moves);
    dat::Setup setup = moves.finish(figure::avatar);
    giveHumanShape(setup);
    factory.add(std::move(setup));
}

} // namespace ps::demo
