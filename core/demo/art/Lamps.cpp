#include "core/demo/art/Props.h"
#include "core/demo/kit/Noise.h"
#include "core/demo/kit/RecordFactory.h"

namespace ps::demo {
namespace {

constexpr std::uint32_t firelight = 0xD89C5C;

/// Two crossed pictures, which look alike from every side. In a larger fire they are its heart, among particles.
Mesh crossedCards(const Vec3& foot, float width, float height, const Material& material) {
    Mesh cards;
    for (const Vec3& right : {Vec3(0.7F, 0.7F, 0) * width, Vec3(0.7F, -0.7F, 0) * width}) {
        cards.picture(foot - right / 2.0F, right, {0, 0, height}, material);
    }
    return cards.twoSided().as(Role::Drawn);
}

Prop wallTorch(const Materials& with, const Material& fire, const Material& glow, std::uint32_t colour) {
    Mesh mesh;
    mesh.box(standing({0, -0.02F, 2}, {0.16F, 0.04F, 0.4F}), with.iron)
        .beam({0, 0, 2.1F}, {0, -0.36F, 2.45F}, 0.06F, with.iron)
        .lathe({{0, 0}, {0.13F, 0.2F}, {0, 0.2F}}, 5, with.iron, {0, -0.38F, 2.38F})
        .add(crossedCards({0, -0.38F, 2.54F}, 0.26F, 0.36F, fire))
        .picture({-0.8F, -0.12F, 2}, {1.6F, 0, 0}, {0, 0, 1.6F}, glow);
    return {.mesh = mesh.as(Role::Drawn), .lights = {pointLight({0, -0.9F, 2.6F}, rgb(colour), 20, 5.5F)}};
}

Prop brazier(const Materials& with) {
    Mesh mesh;
    mesh.lathe({{0.42F, 0}, {0.36F, 0.14F}, {0.14F, 0.25F}, {0.14F, 0.7F}}, 8, with.basalt)
        .lathe({{0.14F, 0.7F}, {0.5F, 0.88F}, {0.6F, 1.1F}}, 8, with.iron)
        .lathe({{0.6F, 1.1F}, {0, 1.16F}}, 8, with.coals)
        .add(crossedCards({0, 0, 1.08F}, 0.75F, 0.62F, with.fire));
    return {mesh, {{.radius = 0.55F, .height = 1.15F}}, {pointLight({0, 0, 1.9F}, rgb(firelight), 26, 7.5F)}};
}

/// It hangs from its origin.
Prop chandelier(const Materials& with) {
    Mesh mesh;
    mesh.beam({0, 0, -1.6F}, {0, 0, 0}, 0.04F, with.iron)
        .lathe({{1, -2.7F}, {1.06F, -2.7F}, {1.06F, -2.6F}, {1, -2.6F}, {1, -2.7F}}, 8, with.iron);
    for (int i = 0; i < 8; ++i) {
        const Vec3 socket = headingVector(45 * static_cast<float>(i)) * 1.03F - Vec3(0, 0, 2.6F);
        mesh.lathe({{0.04F, 0}, {0.035F, 0.24F}}, 3, with.wax, socket)
            .add(crossedCards(socket + Vec3(0, 0, 0.22F), 0.18F, 0.3F, with.fire));
        if (i % 2 == 0) {
            mesh.beam(socket, {0, 0, -1.6F}, 0.025F, with.iron);
        }
    }
    return {.mesh = mesh.as(Role::Drawn), .lights = {pointLight({0, 0, -3}, rgb(0xF0CC98), 44, 11)}};
}

/// It hangs from its origin.
Prop lantern(const Materials& with) {
    Mesh mesh;
    mesh.beam({0, 0, -0.3F}, {0, 0, 0}, 0.02F, with.iron)
        .lathe({{0, -0.66F}, {0.1F, -0.62F}}, 6, with.iron)
        .lathe({{0.1F, -0.62F}, {0.13F, -0.4F}}, 6, with.lampGlass)
        .lathe({{0, -0.4F}, {0.17F, -0.4F}, {0, -0.27F}}, 6, with.iron);
    return {.mesh = mesh.as(Role::Drawn), .lights = {pointLight({0, 0, -0.9F}, rgb(0x886438), 20, 4.5F)}};
}

Prop candles(const Materials& with) {
    Mesh mesh;
    for (const Vec3& candle : {Vec3(0, 0, 0.3F), Vec3(0.13F, 0.05F, 0.18F), Vec3(-0.06F, 0.12F, 0.12F)}) {
        mesh.lathe({{0.04F, 0}, {0.035F, candle.z}, {0, candle.z}}, 5, with.wax, {candle.x, candle.y, 0})
            .add(crossedCards(candle, 0.1F, 0.18F, with.fire));
    }
    return {.mesh = mesh.as(Role::Drawn), .lights = {pointLight({0, 0, 0.9F}, rgb(0xA87438), 20, 3)}};
}

Prop hearth(const Materials& with) {
    Mesh mesh;
    for (const float side : {-0.8F, 0.8F}) {
        mesh.box(standing({side, -0.3F, 0}, {0.35F, 0.6F, 1.2F}), with.brick);
    }
    mesh.box(standing({0, -0.35F, 1.2F}, {2.15F, 0.7F, 0.18F}), with.oak)
        .box(standing({0, -0.24F, 1.38F}, {1.6F, 0.48F, 1.55F}), with.brick)
        .polygon(upright({-0.65F, -0.03F, 0}, {0.65F, -0.03F, 0}, 1.2F), with.iron)
        .lathe({{0.3F, 0}, {0, 0.16F}}, 6, with.coals, {0, -0.33F, 0})
        .add(crossedCards({0, -0.33F, 0.05F}, 0.55F, 0.48F, with.fire));
    return {.mesh = withHull(mesh, standing({0, -0.3F, 0}, {1.95F, 0.6F, 2.9F})),
            .lights = {pointLight({0, -1, 0.7F}, rgb(0xB86428), 20, 3)}};
}

Prop furnace(const Materials& with) {
    Mesh mesh;
    mesh.box(standing({0, -0.6F, 0}, {3, 1.2F, 0.8F}), with.brick)
        .polygon(level({-1.25F, -1}, {1.25F, -0.1F}, 0.82F), with.coals)
        .prism({{-1.5F, 0, 2.3F}, {-1.5F, -1.2F, 2.3F}, {-1.5F, -1.2F, 2.6F}, {-1.5F, 0, 4.4F}}, {3, 0, 0}, with.brick);
    for (const float x : {-0.7F, 0.0F, 0.7F}) {
        mesh.add(crossedCards({x, -0.55F, 0.78F}, 0.8F, 0.8F - std::abs(x) / 4, with.fire));
    }
    return {.mesh = withHull(mesh, standing({0, -0.6F, 0}, {3, 1.2F, 2.6F})),
            .lights = {pointLight({0, -1.7F, 1.6F}, rgb(0xFF7C38), 70, 11)}};
}

Prop crystals(const Material& gem, std::uint32_t colour) {
    Dice dice(3);
    Mesh mesh;
    for (int i = 0; i < 8; ++i) {
        const float length = i == 0 ? 2.6F : dice.between(0.8F, 1.7F);
        const float heading = 51 * static_cast<float>(i);
        const Mesh fragment =
            Mesh().lathe({{0.1F * length, -0.2F}, {0.13F * length, 0.8F * length}, {0, length}}, 5, gem);
        const Frame leaning{headingVector(heading) * 0.2F, facing(heading, i == 0 ? -4 : -dice.between(18, 45))};
        for (const Face& face : fragment.faces()) {
            mesh.polygon(moved(face.outline(), leaning), gem);
        }
    }
    return {mesh, {{.radius = 0.7F, .height = 2}}, {pointLight({0, 0, 2.4F}, rgb(colour), 40, 10)}};
}

} // namespace

Lamps addLamps(RecordFactory& factory, const Materials& with) {
    return {.torch = factory.prop(wallTorch(with, with.fire, with.warmHalo, firelight)),
            .coldTorch = factory.prop(wallTorch(with, with.coldFire, with.coldHalo, 0x68C8C0)),
            .brazier = factory.prop(brazier(with)),
            .chandelier = factory.prop(chandelier(with)),
            .lantern = factory.prop(lantern(with)),
            .candles = factory.prop(candles(with)),
            .hearth = factory.prop(hearth(with)),
            .furnace = factory.prop(furnace(with)),
            .amethysts = factory.prop(crystals(with.amethyst, 0xA878E8)),
            .aquamarines = factory.prop(crystals(with.aquamarine, 0x70C8D8))};
}

} // namespace ps::demo
