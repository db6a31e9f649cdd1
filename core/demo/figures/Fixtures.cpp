#include "core/demo/figures/EachFigure.h"
#include "core/demo/figures/FigureKit.h"
#include "core/demo/kit/Noise.h"

#include <glm/trigonometric.hpp>

namespace ps::demo {
namespace {

/// Its hinge is the upright through the origin.
Mesh doorLeaf(RecordFactory& factory) {
    constexpr float width = 2;
    constexpr float height = 2.6F;
    const auto planks = [](const Vec2& uv) {
        const float across = uv.x * 7;
        const float seam = ramp(std::abs(glm::fract(across) - 0.5F), 0.5F, 0.43F);
        const float grain = 0.7F * noise(uv, 42, 3, 2, 7) + 0.3F * scatter(static_cast<int>(across), 0, 3);
        return Texel{glm::mix(rgb(0x4E3018), rgb(0x9A6A3A), grain) * (0.45F + 0.55F * seam), seam};
    };
    const Material wood = factory.material(paint(128, 128, planks), width);
    const Material iron = mottled(factory, 0x26282C, 0x4A4C52);

    Mesh fittings;
    for (const float z : {0.45F, 1.3F, 2.15F}) {
        fittings.box({{0, -0.062F, z - 0.06F}, {width - 0.08F, 0.062F, z + 0.06F}}, iron);
        fittings.lathe({{0, -0.12F}, {0.075F, -0.12F}, {0.075F, 0.12F}, {0, 0.12F}}, 8, iron, {0.03F, 0, z});
        for (int stud = 0; stud < 6; ++stud) {
            fittings.add(blob({0.28F + 0.3F * static_cast<float>(stud), 0, z}, {0.045F, 0.082F, 0.045F}, iron, 6));
        }
    }
    const Mesh ring = Mesh().lathe({{0.1F, -0.018F}, {0.118F, 0}, {0.1F, 0.018F}, {0.082F, 0}, {0.1F, -0.018F}}, 12,
                                   factory.tint(rgb(0xC9A045)));
    for (const float y : {-0.075F, 0.075F}) {
        fittings.add(ring, {{width - 0.3F, y, 1.15F}, aboutX(90)});
    }
    return fittings.as(Role::Drawn).box({{0, -0.05F, 0}, {width, 0.05F, height}}, wood);
}

/// A disc of spiral arms that stands upright about the origin.
Mesh vortex(RecordFactory& factory, float radius, float arms, std::uint32_t rim, std::uint32_t heart, Finish finish) {
    const auto painter = [&](const Vec2& uv) {
        const Vec2 point = uv * 2.0F - 1.0F;
        const float distance = glm::length(point);
        const float turns = glm::degrees(std::atan2(point.y, point.x)) / 360;
        const float arm = 0.5F + 0.5F * swing(arms * turns + 2.2F * distance + 0.5F * noise(uv, 5, 2, 11));
        const float strength =
            finish == Finish::Additive ? glm::mix(0.8F, arm * arm, ramp(distance, 0, 0.3F)) : 0.75F + arm / 4;
        return Texel{glm::mix(rgb(heart), rgb(rim), ramp(distance, 0.05F, 0.7F)), 0,
                     strength * ramp(distance, 0.98F, 0.62F)};
    };
    const Material material = factory.material(paint(96, 96, painter), 1, finish, 1);
    return Mesh()
        .picture({-radius, 0, -radius}, {2 * radius, 0, 0}, {0, 0, 2 * radius}, material)
        .twoSided()
        .as(Role::Drawn);
}

/// Sparks scattered about the upright axis, which show the portal from the side too.
Mesh motes(const Material& material, float radius, float height, int count) {
    Mesh swarm;
    Dice dice(count);
    for (int i = 0; i < count; ++i) {
        const float level = dice.between(-1, 1);
        const float out = radius * std::sqrt(1 - 0.8F * level * level);
        const Vec3 centre = headingVector(137.5F * static_cast<float>(i)) * out + Vec3(0, 0, level * height / 2);
        swarm.add(blob(centre, Vec3(dice.between(0.014F, 0.03F)), material, 4));
    }
    return swarm.as(Role::Drawn);
}

Mesh lifestoneCradle(RecordFactory& factory) {
    const Material stone = mottled(factory, 0x767A80, 0xA4A6A4, 0.9F);
    const Material glow = factory.tint(rgb(0x6CC8FF), 1);
    Mesh cradle;
    cradle.lathe({{0.9F, 0}, {0.9F, 0.14F}, {0.7F, 0.16F}, {0.7F, 0.3F}, {0.44F, 0.32F}, {0.36F, 0.56F}}, 8, stone);
    cradle.lathe({{0.36F, 0.56F}, {0.37F, 0.6F}}, 8, glow);
    cradle.lathe({{0.37F, 0.6F}, {0.52F, 0.74F}, {0.42F, 0.76F}}, 8, stone);
    cradle.lathe({{0.42F, 0.76F}, {0, 0.72F}}, 8, glow);
    Mesh horn;
    horn.beam({0, 0.52F, 0.25F}, {0, 0.76F, 1.05F}, 0.17F, stone);
    horn.add(spike({0, 0.765F, 0.98F}, {0, 0.56F, 1.8F}, 0.125F, stone));
    for (const float heading : {45.0F, 135.0F, 225.0F, 315.0F}) {
        cradle.add(horn, at(Vec3(0), heading));
    }
    return cradle.as(Role::Drawn);
}

Mesh lifestoneCrystal(RecordFactory& factory) {
    const std::array shades{factory.tint(rgb(0x2C7CE8), 0.7F), factory.tint(rgb(0x58B4FF), 0.7F),
                            factory.tint(rgb(0xA4DEFF), 0.7F)};
    Mesh crystal;
    for (int side = 0; side < 6; ++side) {
        const Vec3 a = headingVector(60 * static_cast<float>(side + 1));
        const Vec3 b = headingVector(60 * static_cast<float>(side));
        const Vec3 low(0, 0, -0.2F);
        const Vec3 high(0, 0, 0.3F);
        crystal.polygon({{0, 0, -0.68F}, b * 0.27F + low, a * 0.27F + low}, shades.at((side + 2) % 3));
        crystal.polygon({a * 0.27F + low, b * 0.27F + low, b * 0.33F + high, a * 0.33F + high}, shades.at(side % 3));
        crystal.polygon({a * 0.33F + high, b * 0.33F + high, {0, 0, 0.75F}}, shades.at((side + 1) % 3));
    }
    return crystal.as(Role::Drawn);
}

} // namespace

void addDoorFigure(RecordFactory& factory) {
    using enum animation::MotionCommand;
    constexpr int frames = 24;
    const auto swung = [](float time) { return std::vector{Frame{{-1, 0, 0}, aboutZ(86 * ramp(time, 0, 1))}}; };
    dat::Animation opening = animate(frames, Playing::Once, swung);
    opening.frames.front().hooks = {{dat::HookKind::Ethereal, dat::HookDirection::Forward, dat::SwitchHook{true}},
                                    {dat::HookKind::Ethereal, dat::HookDirection::Backward, dat::SwitchHook{false}}};
    const DataId animation = factory.add(withSounds(std::move(opening), hingeSounds()));

    MotionTableBuilder motions(figure::doorMotions);
    motions.stance(NonCombat, Off);
    motions.cycle(NonCombat, Off, frozenAt(animation, 0));
    motions.cycle(NonCombat, On, frozenAt(animation, frames - 1));
    motions.link(NonCombat, Off, On, {animation});
    motions.link(NonCombat, On, Off, backwards(animation));

    dat::Setup setup = assemble(factory, figure::door, {doorLeaf(factory)}, swung(0));
    setup.flags |= dat::Setup::HasPhysicsBsp;
    setup.defaultMotionTable = factory.add(motions.table());
    factory.add(std::move(setup));
}

void addPortalFigure(RecordFactory& factory) {
    const Mesh bright = vortex(factory, 1.2F, 3, 0x9A48F0, 0xF4DCFF, Finish::Additive);
    const std::vector parts{vortex(factory, 1.3F, 5, 0x5A1CB0, 0x1C0848, Finish::Blended), bright, bright,
                            motes(factory.tint(rgb(0xE6C4FF), 1), 1.05F, 2.4F, 36)};
    const auto whirled = [](float time) {
        return std::vector{Frame{{0, 0, 1.35F}, aboutY(360 * time)}, Frame{{0, -0.1F, 1.35F}, aboutY(720 * time)},
                           Frame{{0, 0.1F, 1.35F}, aboutY(720 * time + 60)},
                           Frame{{0, 0, 1.35F + 0.08F * swing(2 * time)}, aboutZ(360 * time)}};
    };
    dat::Setup setup = assemble(factory, figure::portal, parts, whirled(0));
    setup.cylinders = {{Vec3(0), 0.6F, 2.5F}};
    setup.lights = {pointLight({0, 0, 1.4F}, rgb(0xB070FF), 40, 5)};
    setup.defaultAnimation = factory.add(animate(150, Playing::Looped, whirled));
    factory.add(std::move(setup));
}

void addLifestoneFigure(RecordFactory& factory) {
    const std::vector parts{lifestoneCradle(factory), lifestoneCrystal(factory),
                            motes(factory.tint(rgb(0xBFE8FF), 1), 0.52F, 1.4F, 14)};
    const auto hovering = [](float time) {
        return std::vector{Frame{}, Frame{{0, 0, 1.6F + 0.06F * swing(2 * time)}, aboutZ(360 * time)},
                           Frame{{0, 0, 1.6F}, aboutZ(-720 * time)}};
    };
    dat::Setup setup = assemble(factory, figure::lifestone, parts, hovering(0));
    setup.cylinders = {{Vec3(0), 0.8F, 2.3F}};
    setup.lights = {pointLight({0, 0, 1.6F}, rgb(0x70B8FF), 40, 5)};
    setup.defaultAnimation = factory.add(animate(240, Playing::Looped, hovering));
    factory.add(std::move(setup));
}

} // namespace ps::demo
