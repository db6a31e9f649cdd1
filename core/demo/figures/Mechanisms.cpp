#include "core/demo/art/Materials.h"
#include "core/demo/art/Patterns.h"
#include "core/demo/figures/EachFigure.h"
#include "core/demo/figures/FigureKit.h"
#include "core/demo/kit/Noise.h"

namespace ps::demo {
namespace {

/// Something that plays On and Off.
struct Mechanism {
    std::vector<Mesh> parts;
    Poser starting; ///< From Off to On.
    int startFrames = 20;
    Poser running; ///< Repeats while it is On. Without one it stands still.
    int runFrames = 0;
    dat::Cylinder body;
    std::vector<TimedSound> startSounds;
    std::vector<TimedSound> runSounds;
};

void addMechanism(RecordFactory& factory, DataId id, Mechanism design) {
    using enum animation::MotionCommand;
    const DataId start =
        factory.add(withSounds(animate(design.startFrames, Playing::Once, design.starting), design.startSounds));
    MotionTableBuilder motions(figure::motionsOf(id));
    motions.stance(NonCombat, Off);
    motions.cycle(NonCombat, Off, frozenAt(start, 0));
    motions.cycle(NonCombat, On,
                  design.running ? dat::AnimationClip{factory.add(withSounds(
                                       animate(design.runFrames, Playing::Looped, design.running), design.runSounds))}
                                 : frozenAt(start, design.startFrames - 1));
    motions.link(NonCombat, Off, On, {start});
    motions.link(NonCombat, On, Off, backwards(start));

    for (Mesh& part : design.parts) {
        part = part.as(Role::Drawn);
    }
    dat::Setup setup = assemble(factory, id, design.parts, design.starting(0));
    setup.cylinders = {design.body};
    setup.radius = design.body.radius;
    setup.height = design.body.height;
    setup.selectionSphere = {{0, 0, setup.height / 2}, std::max(setup.radius, setup.height / 2)};
    setup.defaultMotionTable = factory.add(motions.table());
    factory.add(std::move(setup));
}

Mechanism seaChest(const Materials& with, const Material& brass) {
    const auto lidOf = [](float left, float width, float swell, const Material& material) {
        Outline arch;
        for (int step = 0; step <= 6; ++step) {
            const Vec3 around = headingVector(30 * static_cast<float>(step) - 90);
            arch.emplace_back(left, 0.33F + (0.33F + swell) * around.x, (0.24F + swell) * around.y);
        }
        return Mesh().prism(arch, {width, 0, 0}, material);
    };
    Mesh trunk = Mesh().box({{-0.55F, -0.33F, 0}, {0.55F, 0.33F, 0.5F}}, with.boards);
    trunk.polygon(level({-0.5F, -0.28F}, {0.5F, 0.28F}, 0.504F), with.iron);
    Mesh lid = lidOf(-0.55F, 1.1F, 0, with.boards).box({{-0.07F, 0.65F, -0.12F}, {0.07F, 0.69F, 0.06F}}, brass);
    for (const float left : {-0.44F, 0.36F}) {
        trunk.box({{left, -0.345F, 0}, {left + 0.08F, 0.345F, 0.498F}}, brass);
        lid.add(lidOf(left, 0.08F, 0.015F, brass));
    }
    return {
        .parts = {trunk, lid},
        .starting =
            [](float time) { return std::vector{Frame{}, Frame{{0, -0.33F, 0.5F}, aboutX(100 * ramp(time, 0, 1))}}; },
        .body = {Vec3(0), 0.55F, 0.75F},
        .startSounds = hingeSounds()};
}

/// Its fire waits inside the tower, and rises into the basket.
Mechanism beaconTower(RecordFactory& factory, const Materials& with, const Material& brass) {
    // The torches' fire adds its light, and so turns white against the sky.
    const Material flames = factory.material(paint(64, 64, flame(0xFFD848, 0xF05010)), 1, Finish::Blended, 1);
    constexpr float basket = 6.3F;
    Mesh tower;
    tower.lathe({{2.3F, 0}, {1.9F, 5.4F}}, 10, with.fieldstone)
        .lathe({{1.9F, 5.4F}, {2.4F, 5.8F}, {2.4F, 6.2F}, {0, 6.2F}}, 10, with.greyStone)
        .lathe({{0.6F, 6.2F}, {1.5F, 6.6F}, {1.7F, 7.1F}, {0, 6.9F}}, 10, brass);
    for (int bar = 0; bar < 10; ++bar) {
        const Vec3 out = headingVector(36 * static_cast<float>(bar));
        tower.add(spike(out * 1.6F + Vec3(0, 0, 7), out * 1.95F + Vec3(0, 0, 8.2F), 0.1F, with.iron));
    }
    Mesh fire = Mesh().lathe({{1.3F, 0.6F}, {0.8F, 1.3F}, {0, 1.7F}}, 8, with.coals);
    for (const float heading : {0.0F, 60.0F, 120.0F}) {
        const Vec3 across = headingVector(heading) * 3.7F;
        fire.add(Mesh().picture(across / -2.0F, across, {0, 0, 6}, flames).twoSided());
    }
    const auto burning = [](float height, float time) {
        return std::vector{Frame{}, Frame{{0, 0, height + 0.12F * swing(7 * time)}, aboutZ(360 * time)},
                           Frame{{0, 0, height + 0.2F * swing(5 * time)}, aboutZ(30 - 360 * time)}};
    };
    return {.parts = {tower, fire, fire},
            .starting = [=](float time) { return burning(basket * ramp(time, 0, 1), 0); },
            .startFrames = 60,
            .running = [=](float time) { return burning(basket, time); },
            .runFrames = 90,
            .body = {Vec3(0), 2.6F, 7},
            .startSounds = {{0, sound_cue::open}}};
}

constexpr int rocketCount = 3;
constexpr int sparksInARocket = 18;

/// The crate, and then each rocket's sparks: in the crate, climbing together, or bursting and falling.
std::vector<Frame> fireworkFrames(std::optional<float> time) {
    constexpr Vec3 stowed(0, 0, 0.25F);
    std::vector<Frame> frames{Frame{}};
    for (int rocket = 0; rocket < rocketCount; ++rocket) {
        const auto number = static_cast<float>(rocket);
        const float age = time ? glm::fract(*time + number / rocketCount) : 1;
        const Vec3 apex(3.5F * number, -3, 3.8F + 0.7F * static_cast<float>(rocket % 2));
        const float burst = std::max(age - 0.3F, 0.0F) / 0.6F;
        const Vec3 middle = glm::mix(stowed, apex, std::min(age / 0.3F, 1.0F)) - Vec3(0, 0, 1.2F * burst * burst);
        for (int spark = 0; spark < sparksInARocket; ++spark) {
            const float up = (2 * static_cast<float>(spark) + 1) / sparksInARocket - 1;
            const Vec3 way =
                headingVector(137.5F * static_cast<float>(spark)) * std::sqrt(1 - up * up) + Vec3(0, 0, up);
            frames.push_back({burst < 1 ? middle + way * (2.3F * std::sqrt(burst)) : stowed, aboutZ(900 * age)});
        }
    }
    return frames;
}

Mechanism fireworkCrate(RecordFactory& factory, const Materials& with) {
    Mesh crate = Mesh().box({{-0.4F, -0.3F, 0}, {0.4F, 0.3F, 0.5F}}, with.boards);
    std::vector<Mesh> parts(1);
    float x = -0.24F;
    for (const std::uint32_t colour : {0xFF5048U, 0xFFD850U, 0x60D8FFU}) {
        const Material glow = factory.tint(rgb(colour), 1);
        crate.lathe({{0.06F, 0.5F}, {0.06F, 0.85F}}, 6, with.redAwning, {x, 0, 0})
            .lathe({{0, 0.85F}, {0.09F, 0.85F}, {0, 1.05F}}, 6, glow, {x, 0, 0});
        parts.insert(parts.end(), sparksInARocket, blob(Vec3(0), {0.14F, 0.14F, 0.2F}, glow, 4));
        x += 0.24F;
    }
    parts.front() = crate;
    return {.parts = parts,
            .starting = [](float) { return fireworkFrames(std::nullopt); },
            .startFrames = 2,
            .running = fireworkFrames,
            .runFrames = 90,
            .body = {Vec3(0), 0.45F, 1},
            .runSounds = {{0, sound_cue::triggered}, {0.34F, sound_cue::triggered}, {0.67F, sound_cue::triggered}}};
}

} // namespace

void addMechanismFigures(RecordFactory& factory, const Materials& with) {
    const Material brass = mottled(factory, 0xA87C2C, 0xD8B04C);
    addMechanism(factory, figure::chest, seaChest(with, brass));
    addMechanism(factory, figure::beacon, beaconTower(factory, with, brass));
    addMechanism(factory, figure::fireworks, fireworkCrate(factory, with));
}

} // namespace ps::demo
