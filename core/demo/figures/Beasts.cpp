#include "core/demo/figures/EachFigure.h"
#include "core/demo/figures/FigureKit.h"
#include "core/demo/kit/Noise.h"

namespace ps::demo {
namespace {

/// Each runs from 0 to 1.
struct BeastPose {
    float time = 0; ///< Through the cycle.
    float stride = 0;
    float strike = 0; ///< Negative as it winds up or flinches.
    float dead = 0;
};

/// A creature that is no biped.
struct Beast {
    std::vector<Mesh> parts;
    std::vector<Frame> (*framesOf)(const BeastPose& pose);
    float radius;       ///< Of what it collides with.
    float centreHeight; ///< Of its body. It collides from the ground up to there.
};

void addBeast(RecordFactory& factory, DataId id, const Beast& beast) {
    using enum animation::MotionCommand;
    constexpr int fallFrames = 24;
    const auto clip = [&](int frames, Playing playing, const std::vector<TimedSound>& sounds,
                          BeastPose (*poseAt)(float)) {
        const auto poser = [&](float time) { return beast.framesOf(poseAt(time)); };
        return factory.add(withSounds(animate(frames, playing, poser), sounds));
    };
    const DataId idle = clip(60, Playing::Looped, {}, [](float time) { return BeastPose{time}; });
    const DataId walk = clip(30, Playing::Looped, footsteps(0.44F), [](float time) { return BeastPose{time, 1}; });
    const DataId attack = clip(28, Playing::Once, {{0.15F, sound_cue::attack}}, [](float time) {
        return BeastPose{time, 0, 1.5F * ramp(time, 0.3F, 0.5F) - 0.5F * ramp(time, 0, 0.3F) - ramp(time, 0.55F, 1)};
    });
    const DataId hurt =
        clip(12, Playing::Once, {}, [](float time) { return BeastPose{0, 0, -0.7F * swing(time / 2)}; });
    const DataId fall = clip(fallFrames, Playing::Once, {{0, sound_cue::death}},
                             [](float time) { return BeastPose{.dead = ramp(time, 0, 1)}; });

    MotionTableBuilder motions(figure::motionsOf(id));
    for (const auto stance : {NonCombat, HandCombat}) {
        motions.stance(stance, Ready);
        motions.cycle(stance, Ready, {idle});
        motions.cycle(stance, WalkForward, {walk}, {0, figure::creatureWalkSpeed, 0});
        motions.cycle(stance, Dead, frozenAt(fall, fallFrames - 1));
        motions.link(stance, Ready, Dead, {fall});
        motions.link(stance, Ready, Twitch1, {hurt});
        for (const auto blow : {AttackHigh1, AttackMed1, AttackLow1}) {
            motions.link(stance, Ready, blow, {attack});
        }
    }
    motions.modifier(TurnRight, Vec3(0), {0, 0, -3});

    std::vector<Mesh> drawn;
    drawn.reserve(beast.parts.size());
    for (const Mesh& part : beast.parts) {
        drawn.push_back(part.as(Role::Drawn));
    }
    dat::Setup setup = assemble(factory, id, drawn, beast.framesOf({}));
    setup.spheres = {{{0, 0, beast.radius - 0.005F}, beast.radius}};
    if (beast.centreHeight > beast.radius) {
        setup.spheres.push_back({{0, 0, beast.centreHeight}, beast.radius});
    }
    setup.radius = beast.radius;
    setup.stepUpHeight = beast.radius;
    setup.stepDownHeight = 1.6F * beast.radius;
    setup.defaultMotionTable = factory.add(motions.table());
    factory.add(std::move(setup));
}

/// A pair that looks ahead, the right one at `right`.
void addEyes(Mesh& mesh, const Vec3& right, float radius, const Material& white, const Material& pupil) {
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 centre = right * Vec3(side, 1, 1);
        mesh.add(blob(centre, Vec3(radius), white, 8));
        mesh.add(blob(centre + Vec3(0, 0.65F * radius, 0), Vec3(radius / 2), pupil, 6));
    }
}

/// The body, two claws and six legs.
std::vector<Frame> crabFrames(const BeastPose& pose) {
    const float height = 0.36F + 0.015F * swing(2 * pose.time) + 0.5F * swing(pose.dead / 2) - 0.16F * pose.dead;
    const Frame body{{0, 0.3F * pose.strike, height}, aboutY(180 * pose.dead) * aboutX(-10 * pose.strike)};
    std::vector<Frame> frames{body};
    for (const float side : {-1.0F, 1.0F}) {
        const float raised = 16 + 9 * swing(pose.time + side / 4) - 45 * std::min(pose.strike, 0.3F);
        frames.push_back(
            body.toParent(Frame{{side * 0.32F, 0.2F, 0}, aboutZ(side * (34 * pose.strike - 18)) * aboutX(raised)}));
    }
    for (const float side : {-1.0F, 1.0F}) {
        for (const float row : {-1.0F, 0.0F, 1.0F}) {
            const float step = pose.stride * swing(3 * pose.time + row / 3 + side / 4);
            frames.push_back(body.toParent(Frame{{side * 0.36F, 0.13F * row - 0.05F, -0.03F},
                                                 aboutZ(-side * (98 - 26 * row + 16 * step)) * aboutX(8 * step)}));
        }
    }
    return frames;
}

Beast crabBeast(RecordFactory& factory, const Material& white, const Material& black) {
    const Material shell = mottled(factory, 0xC43C20, 0xEC7034, 0.4F);
    const Material pale = mottled(factory, 0xE4C49C, 0xF4E0BC);
    Mesh body = blob({0, 0, 0.03F}, {0.46F, 0.34F, 0.19F}, shell, 12);
    body.add(blob({0, 0.02F, -0.04F}, {0.41F, 0.31F, 0.13F}, pale));
    for (const float side : {-1.0F, 1.0F}) {
        body.beam({side * 0.1F, 0.24F, 0.1F}, {side * 0.12F, 0.28F, 0.3F}, 0.035F, shell);
        body.add(spike({side * 0.22F, -0.1F, 0.14F}, {side * 0.27F, -0.13F, 0.28F}, 0.06F, pale));
    }
    addEyes(body, {0.12F, 0.28F, 0.33F}, 0.055F, white, black);
    Mesh claw = blob({0, 0.34F, 0}, {0.1F, 0.17F, 0.13F}, shell, 8);
    claw.beam(Vec3(0), {0, 0.22F, 0}, 0.08F, shell);
    claw.add(spike({0, 0.42F, 0.06F}, {0, 0.7F, 0.07F}, 0.07F, shell));
    claw.add(spike({0, 0.42F, -0.06F}, {0, 0.64F, -0.07F}, 0.05F, pale));
    Mesh leg = spike({0, 0.24F, 0.1F}, {0, 0.42F, -0.33F}, 0.04F, shell);
    leg.beam(Vec3(0), {0, 0.26F, 0.1F}, 0.06F, shell);
    return {{body, claw, claw, leg, leg, leg, leg, leg, leg}, crabFrames, 0.45F, 0.45F};
}

/// The body and two wings.
std::vector<Frame> mothFrames(const BeastPose& pose) {
    const float alive = 1 - pose.dead;
    const Frame body{{0, 0.6F * pose.strike, 0.12F + alive * (1.25F + 0.1F * swing(pose.time))},
                     aboutX(alive * (42 - 18 * pose.stride - 50 * pose.strike))};
    const float flap = alive * (15 + 42 * swing((6 - 2 * pose.stride) * pose.time));
    return {body, body.toParent(Frame{{0.06F, 0, 0.05F}, aboutY(-flap)}),
            body.toParent(Frame{{-0.06F, 0, 0.05F}, aboutY(180 + flap)})};
}

Beast mothBeast(RecordFactory& factory, const Material& black) {
    const Material fur = mottled(factory, 0xB0A4C4, 0xECE4F0, 0.2F);
    const auto pattern = [](const Vec2& uv) {
        const float fore = glm::length((uv - Vec2(0.5F, 0.3F)) / Vec2(0.5F, 0.29F));
        const float hind = glm::length((uv - Vec2(0.33F, 0.68F)) / Vec2(0.34F, 0.3F));
        const float spot = glm::distance(uv, {0.64F, 0.29F});
        Colour colour = glm::mix(rgb(0xA898DC), rgb(0x3C2C70), ramp(std::min(fore, hind), 0.45F, 0.95F));
        colour = glm::mix(colour, rgb(0xFFD860), ramp(spot, 0.14F, 0.12F));
        colour = glm::mix(colour, rgb(0x201830), ramp(spot, 0.08F, 0.06F));
        return Texel{colour, 0, std::min(fore, hind) < 1 ? 1.0F : 0.0F};
    };
    const Material scales = factory.material(paint(64, 64, pattern), 1, Finish::CutOut, 0.35F);
    Mesh body = blob({0, -0.2F, 0}, {0.09F, 0.24F, 0.09F}, fur, 8);
    body.add(blob({0, 0.06F, 0}, {0.13F, 0.15F, 0.12F}, fur, 8)).add(blob({0, 0.22F, 0}, Vec3(0.09F), fur, 8));
    addEyes(body, {0.06F, 0.27F, 0}, 0.045F, factory.tint(rgb(0xFFB030), 1), black);
    for (const float side : {-1.0F, 1.0F}) {
        body.add(spike({side * 0.17F, 0.48F, 0.14F}, {side * 0.03F, 0.26F, 0.05F}, 0.03F, fur));
    }
    const Mesh wing = Mesh().picture({-0.02F, -0.5F, 0}, {0.8F, 0, 0}, {0, 0.85F, 0}, scales).twoSided();
    return {{body, wing, wing}, mothFrames, 0.45F, 1.3F};
}

/// The stalk, the cap and two feet.
std::vector<Frame> puffcapFrames(const BeastPose& pose) {
    const float hop = 0.22F * pose.stride * std::abs(swing(pose.time));
    const Frame stalk{{0, 0.25F * pose.strike, 0.08F + hop + 0.2F * pose.dead},
                      aboutX(80 * pose.dead - 42 * pose.strike) * aboutY(5 * swing(pose.time))};
    std::vector<Frame> frames{stalk, stalk.toParent(Frame{{0, 0, 0.62F + 0.02F * swing(2 * pose.time)},
                                                          aboutX(12) * aboutY(7 * swing(pose.time - 0.15F))})};
    for (const float side : {-1.0F, 1.0F}) {
        frames.push_back(stalk.toParent(Frame{{side * 0.14F, 0.08F, -0.02F}, aboutZ(-side * 20) * aboutX(-120 * hop)}));
    }
    return frames;
}

Beast puffcapBeast(RecordFactory& factory, const Material& white, const Material& black) {
    const Material flesh = mottled(factory, 0xD8CCA8, 0xF4ECD4);
    const Material skin = mottled(factory, 0xB8242C, 0xE04438);
    const Material spots = factory.tint(rgb(0xFFF4D8), 0.6F);
    Mesh stalk = Mesh().lathe({{0, 0}, {0.2F, 0.02F}, {0.27F, 0.18F}, {0.22F, 0.42F}, {0.17F, 0.68F}}, 10, flesh);
    addEyes(stalk, {0.085F, 0.19F, 0.43F}, 0.055F, white, black);
    stalk.add(blob({0, 0.245F, 0.28F}, {0.05F, 0.02F, 0.03F}, black, 6));
    for (const float side : {-1.0F, 1.0F}) {
        stalk.beam({side * 0.03F, 0.235F, 0.48F}, {side * 0.15F, 0.2F, 0.53F}, 0.025F, black);
    }
    Mesh cap = Mesh().lathe({{0, 0.04F}, {0.52F, 0}}, 12, flesh);
    cap.lathe({{0.52F, 0}, {0.5F, 0.12F}, {0.37F, 0.28F}, {0.18F, 0.37F}, {0, 0.39F}}, 12, skin);
    for (int spot = 0; spot < 9; ++spot) {
        const bool high = spot % 3 == 0;
        const Frame place{high ? Vec3(0, 0.26F, 0.325F) : Vec3(0, 0.43F, 0.19F), aboutX(high ? -26 : -51)};
        cap.add(blob(Vec3(0), {0.07F, 0.07F, 0.022F}, spots, 6),
                at(Vec3(0), 40 * static_cast<float>(spot)).toParent(place));
    }
    const Mesh foot = blob({0, 0.05F, 0}, {0.09F, 0.15F, 0.06F}, flesh, 8);
    return {{stalk, cap, foot, foot}, puffcapFrames, 0.4F, 0.7F};
}

/// The body, the neck and two legs.
std::vector<Frame> gooseFrames(const BeastPose& pose) {
    const float waddle = pose.stride * swing(2 * pose.time);
    const Frame body{{0, 0, 0.4F - 0.2F * pose.dead}, aboutY(8 * waddle + 90 * pose.dead)};
    return {body, body.toParent(Frame{{0, 0.2F, 0.05F}, aboutZ(28 * swing(pose.time)) * aboutX(-6 - 65 * pose.strike)}),
            body.toParent(Frame{{0.08F, 0, -0.1F}, aboutX(28 * waddle)}),
            body.toParent(Frame{{-0.08F, 0, -0.1F}, aboutX(-28 * waddle)})};
}

Beast gooseBeast(RecordFactory& factory, const Material& white, const Material& black) {
    const Material orange = factory.tint(rgb(0xF08C20));
    Mesh body = blob(Vec3(0), {0.19F, 0.3F, 0.18F}, white);
    body.add(spike({0, -0.17F, 0.02F}, {0, -0.46F, 0.17F}, 0.12F, white));
    Mesh neck = Mesh().add(limb(0.36F, 0.045F, 0.045F, 0.075F, white), {{0, 0, 0.36F}});
    neck.add(blob({0, 0.03F, 0.4F}, {0.058F, 0.085F, 0.06F}, white, 8));
    neck.add(spike({0, 0.09F, 0.395F}, {0, 0.23F, 0.375F}, 0.036F, orange));
    addEyes(neck, {0.045F, 0.065F, 0.42F}, 0.014F, black, black);
    Mesh leg = Mesh().beam(Vec3(0), {0, 0, -0.29F}, 0.025F, orange);
    leg.prism({{0, -0.02F, -0.3F}, {0.06F, 0.12F, -0.3F}, {-0.06F, 0.12F, -0.3F}}, {0, 0, 0.015F}, orange);
    return {{body, neck, leg, leg}, gooseFrames, 0.3F, 0.6F};
}

} // namespace

void addBeastFigures(RecordFactory& factory) {
    const Material white = factory.tint(rgb(0xF4F2EA), 0.1F);
    const Material black = factory.tint(rgb(0x181418));
    addBeast(factory, figure::crab, crabBeast(factory, white, black));
    addBeast(factory, figure::moth, mothBeast(factory, black));
    addBeast(factory, figure::puffcap, puffcapBeast(factory, white, black));
    addBeast(factory, figure::goose, gooseBeast(factory, white, black));
}

} // namespace ps::demo
