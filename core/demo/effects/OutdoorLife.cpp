// The fountain's water, the windmill's sails, birds and falling leaves.

#include "core/demo/art/Props.h"
#include "core/demo/effects/EachEffect.h"
#include "core/demo/figures/FigureKit.h"
#include "core/demo/kit/Noise.h"

namespace ps::demo {
namespace {

/// Gives its index.
std::int32_t addPartTo(RecordFactory& factory, dat::Setup& setup, const Mesh& mesh, const Frame& frame) {
    setup.parts.push_back(factory.model(mesh.as(Role::Drawn)));
    for (dat::Placement& placement : setup.placements) {
        placement.pose.parts.push_back(frame);
    }
    return static_cast<std::int32_t>(setup.parts.size()) - 1;
}

dat::Hook flowing(std::int32_t part, const Vec2& velocity) {
    return {.kind = dat::HookKind::TextureVelocityPart, .detail = dat::TextureVelocityHook{part, velocity}};
}

void addFountainWater(RecordFactory& factory, DataId fountain, const Sprites& sprites) {
    const auto streaks = [](const Vec2& uv) {
        const float rope = ramp(0.65F * noise(uv, 14, 1, 1, 62) + 0.35F * noise(uv, 14, 5, 2, 63), 0.42F, 0.68F);
        return Texel{glm::mix(rgb(0x88C4E4), rgb(0xF8FCFF), rope), 0, 0.08F + 0.62F * rope};
    };
    const auto ripples = [](const Vec2& uv) {
        const float crest = ramp(noise(uv, 5, 9, 2, 64), 0.45F, 0.8F);
        return Texel{glm::mix(rgb(0x3484A4), rgb(0xB8E4F0), crest)};
    };
    const Material falling = factory.material(paint(64, 64, streaks), 1.2F, Finish::Blended, 0.1F);
    const Material lying = factory.material(paint(64, 64, ripples), 1.5F, Finish::Opaque, 0.05F);
    const Mesh curtain = Mesh().lathe({{0.8F, 0.62F}, {0.77F, 1.1F}, {0.7F, 1.5F}, {0.62F, 1.63F}}, 12, falling);
    const Mesh pools =
        Mesh().lathe({{1.08F, 0.62F}, {0, 0.62F}}, 12, lying).lathe({{0.6F, 1.63F}, {0, 1.63F}}, 12, lying);
    auto setup = recordMade<dat::Setup>(factory, fountain);
    const std::int32_t curtainPart = addPartTo(factory, setup, curtain.twoSided(), {});
    const std::int32_t poolsPart = addPartTo(factory, setup, pools, {});
    factory.add(std::move(setup));

    const DataId jet = addEmitter(factory, {.sprite = sprites.droplet,
                                            .births = {.perSecond = 30},
                                            .life = 1.05F,
                                            .motion = dat::ParticleMotion::Explode,
                                            .a = {{0.5F, 0, 4.4F}, 0.8F, 1},
                                            .b = exactly({0, 0, -4.4F}),
                                            .c = exactly({1, 1, 0}),
                                            .scale = {1.3F, 0.9F},
                                            .opacity = {1, 0.7F}});
    const DataId plume = addEmitter(factory, {.sprite = sprites.mist,
                                              .births = {.perSecond = 15},
                                              .life = 0.55F,
                                              .motion = dat::ParticleMotion::LocalVelocityGlobalAcceleration,
                                              .a = upward(3.5F, 4.1F),
                                              .b = exactly({0, 0, -8.8F}),
                                              .scale = {0.16F, 0.42F},
                                              .opacity = {0.9F, 0.1F}});
    const DataId foam = addEmitter(factory, {.sprite = sprites.mist,
                                             .births = {.perSecond = 30},
                                             .life = 0.5F,
                                             .offset = inRing(0.76F, 0.84F),
                                             .a = upward(0.1F, 0.4F),
                                             .scale = {0.16F, 0.36F},
                                             .opacity = {0.8F, 0}});
    const Vec3 spout(0, 0, 2.3F);
    giveScript(factory, fountain,
               {flowing(curtainPart, {0, -1.3F}), flowing(poolsPart, {0.02F, -0.14F}), emitting(jet, spout),
                emitting(jet, spout), emitting(plume, spout), emitting(foam, {0, 0, 0.66F}),
                keepPlaying(factory, sounds::fountain)});
}

void addWindmillSails(RecordFactory& factory, DataId windmill, const Materials& with) {
    Mesh sail = Mesh().polygon(upright({0.1F, 0, 1.6F}, {1.9F, 0, 1.6F}, 6.4F), with.linen).twoSided();
    sail.beam({0, 0, 0}, {0, 0, 8.3F}, 0.22F, with.oak);
    for (const float z : {1.6F, 3.2F, 4.8F, 6.4F, 8.0F}) {
        sail.beam({0, 0, z}, {2, 0, z}, 0.1F, with.oak);
    }
    Mesh sails;
    for (const float turn : {25.0F, 115.0F, 205.0F, 295.0F}) {
        sails.add(sail, {Vec3(0), aboutY(turn)});
    }
    const auto turning = [](float time) { return std::vector{Frame{}, Frame{windmillHub, aboutY(-360 * time)}}; };
    auto setup = recordMade<dat::Setup>(factory, windmill);
    addPartTo(factory, setup, sails, turning(0).back());
    setup.sortingSphere = setup.selectionSphere = {{0, 0, 8.5F}, 13};
    setup.defaultAnimation = factory.add(animate(12 * 30, Playing::Looped, turning));
    setup.defaultScript = addScript(factory, {keepPlaying(factory, sounds::windmill)});
    factory.add(std::move(setup));
}

/// The body, the right wing and the left, of a bird that spans 1.1 m and flies towards +Y.
std::array<Mesh, 3> birdMeshes(RecordFactory& factory) {
    const Material white = factory.tint(rgb(0xF4F4F0), 0.15F);
    const Material grey = factory.tint(rgb(0xB4BCC8), 0.1F);
    const Material dark = factory.tint(rgb(0x383C48));
    Mesh body = blob(Vec3(0), {0.065F, 0.19F, 0.06F}, white, 6);
    body.add(blob({0, 0.18F, 0.02F}, {0.04F, 0.055F, 0.04F}, white, 5))
        .add(spike({0, 0.22F, 0.02F}, {0, 0.3F, 0.005F}, 0.016F, factory.tint(rgb(0xF0B030))))
        .add(Mesh().polygon({{0, -0.08F, 0}, {-0.08F, -0.33F, 0}, {0.08F, -0.33F, 0}}, white).twoSided());
    const auto wing = [&](float side) {
        const Vec3 wrist(0.27F * side, 0.13F, 0.05F);
        const Vec3 behind(0.27F * side, -0.05F, 0.05F);
        const Vec3 fore(0.44F * side, 0.03F, 0.02F);
        const Vec3 aft(0.44F * side, -0.08F, 0.02F);
        return Mesh()
            .polygon({{0, -0.09F, 0}, behind, wrist, {0, 0.09F, 0}}, white)
            .polygon({behind, aft, fore, wrist}, grey)
            .polygon({aft, {0.56F * side, -0.12F, 0}, fore}, dark)
            .twoSided();
    };
    return {body, wing(1), wing(-1)};
}

struct Flock {
    DataId id;
    int birds = 3;
    float size = 1;
    float radius = 10; ///< Metres.
    Vec2 heights;      ///< Of the lowest and the highest.
    float spacing = 0; ///< Degrees of the circle from each to the next.
    float beats = 0;   ///< Of the wings, in the animation's four seconds.
    DataId call;
};

/// As in the game, the birds keep their places far from the origin, and a SetOmega hook turns the whole.
void addFlock(RecordFactory& factory, const std::array<Mesh, 3>& meshes, const Flock& flock) {
    constexpr float metresAStep = 5.5F / 30;
    std::vector<DataId> bird;
    bird.reserve(meshes.size());
    for (const Mesh& mesh : meshes) {
        bird.push_back(addDegradingModel(factory, mesh.scaled(Vec3(flock.size)), 1, 128));
    }
    const auto flying = [&](float time) {
        std::vector<Frame> frames;
        for (int i = 0; i < flock.birds; ++i) {
            const float own = time + scatter(i, 0, 65);
            const float effort = ramp(swing(own), -0.5F, 0.2F); // it glides for part of each round
            const float lift = 8 + 42 * effort * swing(flock.beats * own);
            const Vec3 place(flock.radius * (0.85F + 0.3F * scatter(i, 1, 65)), 0,
                             glm::mix(flock.heights.x, flock.heights.y, scatter(i, 2, 65)) + 0.3F * swing(own - 0.25F));
            const Frame body =
                Frame{Vec3(0), aboutZ(flock.spacing * static_cast<float>(i))}.toParent(Frame{place, aboutY(-16)});
            frames.insert(frames.end(), {body, body.toParent(Frame{Vec3(0), aboutY(-lift)}),
                                         body.toParent(Frame{Vec3(0), aboutY(lift)})});
        }
        return frames;
    };
    dat::Animation flight = animate(120, Playing::Looped, flying);
    flight.frames.front().hooks = {
        {.kind = dat::HookKind::SetOmega, .detail = dat::SpinHook{{0, 0, metresAStep / flock.radius}}}};
    std::vector<DataId> parts;
    for (int i = 0; i < flock.birds; ++i) {
        parts.insert(parts.end(), bird.begin(), bird.end());
    }
    const float reach = 1.15F * flock.radius + 1;
    dat::Setup setup = setupOf(parts, flying(0), {{-reach, -reach, 0}, {reach, reach, flock.heights.y + 1}});
    setup.id = flock.id;
    setup.defaultAnimation = factory.add(std::move(flight));
    setup.defaultScript = addScript(factory, {playAtTimes(factory, flock.call, 8, 25, 0.7F)});
    factory.add(std::move(setup));
}

} // namespace

void addOutdoorLife(RecordFactory& factory, const Art& art, const Sprites& sprites) {
    addFountainWater(factory, art.street.fountain, sprites);
    addWindmillSails(factory, art.street.windmill, art.materials);

    const std::array<Mesh, 3> bird = birdMeshes(factory);
    addFlock(factory, bird, {lively::doves, 5, 0.85F, 11, {8, 11}, 13, 13, sounds::dove});
    addFlock(factory, bird, {lively::gulls, 3, 1.5F, 17, {9, 15}, 105, 8, sounds::gull});

    const DataId leaves = addEmitter(factory, {.sprite = sprites.leaf,
                                               .births = {.perSecond = 1},
                                               .life = 6,
                                               .motion = dat::ParticleMotion::GlobalVelocityGlobalAccelerationSpin,
                                               .offset = inRing(1, 3.6F),
                                               .a = {{0.35F, 0.1F, -0.9F}, 0.8F, 1.1F},
                                               .c = {{2.5F, 1.5F, 2}, 0.5F, 1.3F},
                                               .opacity = {1, 1}});
    giveScript(factory, art.plants.goldenOak, {emitting(leaves, {0, 0, 4.6F})});
}

} // namespace ps::demo
