#include "core/demo/art/Materials.h"
#include "core/demo/figures/EachFigure.h"
#include "core/demo/figures/FigureKit.h"

namespace ps::demo {
namespace {

/// Upright, with its grip at the origin and its back towards +Y.
Mesh bowMesh(const Materials& with) {
    const auto along = [](int step) {
        const float share = static_cast<float>(step) / 4;
        return Vec3(0, -0.2F * share * share, 0.64F * share);
    };
    Mesh bow = blob(Vec3(0), {0.026F, 0.03F, 0.08F}, with.redRug, 6);
    for (int step = -4; step < 4; ++step) {
        bow.beam(along(step), along(step + 1), 0.04F - 0.005F * std::abs(static_cast<float>(step) + 0.5F), with.pine);
    }
    return bow.beam(along(-4), along(4), 0.007F, with.linen);
}

Mesh arrowMesh(const Materials& with, const Material& steel) {
    Mesh arrow = spike({0, 0.32F, 0}, {0, 0.45F, 0}, 0.028F, steel);
    arrow.beam({0, -0.4F, 0}, {0, 0.33F, 0}, 0.016F, with.pine);
    const Mesh vane = Mesh().polygon({{0, -0.38F, 0}, {0.055F, -0.4F, 0}, {0, -0.2F, 0}}, with.redRug).twoSided();
    for (const float turn : {30.0F, 150.0F, 270.0F}) {
        arrow.add(vane, {Vec3(0), aboutY(turn)});
    }
    return arrow;
}

Mesh cutlassMesh(const Material& steel, const Material& brass) {
    Mesh cutlass = blob({0, 0.02F, 0.085F}, {0.05F, 0.085F, 0.022F}, brass, 8);
    cutlass.beam({0, 0, -0.1F}, {0, 0, 0.08F}, 0.034F, brass).beam({0, 0, -0.1F}, {0, 0.1F, 0.08F}, 0.016F, brass);
    return cutlass.prism(
        {{0, -0.025F, 0.09F}, {0, 0.03F, 0.09F}, {0, 0.06F, 0.5F}, {0, 0.03F, 0.72F}, {0, -0.06F, 0.86F}},
        {0.008F, 0, 0}, steel);
}

/// A bright head, and a tail of flames towards -Y.
void addBolt(RecordFactory& factory, DataId id, std::uint32_t colour, const Material& flames) {
    Mesh bolt = blob(Vec3(0), {0.1F, 0.15F, 0.1F}, factory.tint(rgb(colour), 1), 8);
    const Mesh tail = Mesh().picture({0.35F, 0.3F, 0}, {-0.7F, 0, 0}, {0, -1.5F, 0}, flames).twoSided();
    for (const float turn : {0.0F, 60.0F, 120.0F}) {
        bolt.add(tail, {Vec3(0), aboutY(turn)});
    }
    dat::Setup setup = itemSetup(factory, id, bolt, {});
    setup.lights = {pointLight(Vec3(0), rgb(colour), 20, 4)};
    factory.add(std::move(setup));
}

Mesh coinHeap(const Material& brass) {
    Mesh heap;
    for (int pile = 0; pile < 5; ++pile) {
        const float height = 0.02F * static_cast<float>(1 + pile * 3 % 5);
        heap.lathe({{0.045F, 0}, {0.045F, height}, {0, height}}, 8, brass,
                   headingVector(72 * static_cast<float>(pile)) * 0.08F);
    }
    return heap;
}

Mesh boneHeap(const Materials& with, const Material& bone) {
    Mesh heap = blob({0, 0, 0.2F}, {0.11F, 0.12F, 0.11F}, bone);
    heap.add(blob({0, -0.01F, 0.26F}, {0.118F, 0.128F, 0.07F}, with.redRug));
    for (const float side : {-1.0F, 1.0F}) {
        heap.add(blob({side * 0.045F, 0.1F, 0.19F}, Vec3(0.03F), with.iron, 6));
    }
    for (int i = 0; i < 7; ++i) {
        const float heading = 51 * static_cast<float>(i);
        heap.add(limb(0.45F, 0.036F, 0.02F, 0.034F, bone),
                 {headingVector(heading) * 0.16F + Vec3(0, 0, 0.1F), facing(heading + 50) * aboutX(82)});
    }
    return heap;
}

Mesh signpostMesh(const Materials& with) {
    Mesh sign;
    sign.beam({0, 0, 0}, {0, 0, 1.95F}, 0.11F, with.oak)
        .box({{-0.5F, 0.05F, 1.1F}, {0.5F, 0.1F, 1.8F}}, with.boards)
        .box({{-0.3F, 0.1F, 1.17F}, {0.3F, 0.105F, 1.73F}}, with.wax)
        .box({{-0.035F, 0.105F, 1.38F}, {0.035F, 0.11F, 1.66F}}, with.redRug)
        .box({{-0.035F, 0.105F, 1.24F}, {0.035F, 0.11F, 1.31F}}, with.redRug);
    return sign.prism({{-0.6F, -0.1F, 1.82F}, {-0.6F, 0.26F, 1.82F}, {-0.6F, 0.05F, 2}}, {1.2F, 0, 0}, with.slates);
}

} // namespace

void addGearFigures(RecordFactory& factory, const Materials& with) {
    const Material brass = factory.tint(rgb(0xE2B84E), 0.2F);
    const Material steel = factory.tint(rgb(0xC8E0EC), 0.2F);
    const auto add = [&](DataId id, const Mesh& mesh, const Frame& lying = {}) {
        factory.add(itemSetup(factory, id, mesh, lying));
    };
    const auto addHeld = [&](DataId id, const Mesh& mesh, const Frame& lying, const Quat& held) {
        dat::Setup setup = itemSetup(factory, id, mesh, lying);
        setup.placements.push_back({figure::heldPlacement, {{Frame{Vec3(0), held}}}});
        factory.add(std::move(setup));
    };
    const Frame flat{{0, 0, 0.03F}, aboutY(90)};
    addHeld(figure::bow, bowMesh(with), flat, aboutX(-90));
    addHeld(figure::cutlass, cutlassMesh(steel, brass), flat, aboutX(-90));
    addHeld(figure::wand,
            Mesh()
                .lathe({{0, -0.1F}, {0.018F, -0.09F}, {0.011F, 0.4F}}, 6, with.pine)
                .lathe({{0, 0.38F}, {0.04F, 0.45F}, {0, 0.55F}}, 4, with.aquamarine),
            flat, aboutX(-115));
    addHeld(figure::buckler,
            Mesh()
                .lathe({{0, 0}, {0.27F, 0}, {0.27F, 0.025F}, {0.24F, 0.03F}}, 12, with.iron)
                .lathe({{0.24F, 0.03F}, {0.07F, 0.06F}}, 12, with.shutters)
                .lathe({{0.07F, 0.06F}, {0.05F, 0.1F}, {0, 0.115F}}, 12, brass),
            {}, aboutY(-90));

    add(figure::arrow, arrowMesh(with, steel), {{0, 0, 0.04F}});
    addBolt(factory, figure::fireBolt, 0xFFC860, with.fire);
    addBolt(factory, figure::frostBolt, 0xB8F4FF, with.coldFire);

    add(figure::book, Mesh()
                          .box({{-0.14F, -0.19F, 0}, {0.14F, 0.19F, 0.015F}}, with.blueRug)
                          .box({{-0.135F, -0.18F, 0.015F}, {0.13F, 0.18F, 0.06F}}, with.wax)
                          .box({{-0.14F, -0.19F, 0.06F}, {0.14F, 0.19F, 0.075F}}, with.blueRug));
    add(figure::scroll,
        Mesh()
            .lathe({{0, -0.18F}, {0.035F, -0.18F}, {0.035F, 0.18F}, {0, 0.18F}}, 8, with.wax)
            .lathe({{0.04F, -0.02F}, {0.04F, 0.02F}}, 8, with.redRug),
        flat);
    add(figure::coins, coinHeap(brass));
    add(figure::sack, Mesh().lathe({{0, 0}, {0.14F, 0.01F}, {0.18F, 0.12F}, {0.05F, 0.27F}, {0.09F, 0.34F}, {0, 0.31F}},
                                   8, mottled(factory, 0x9C7C4C, 0xC0A068)));
    add(figure::bun, blob({0, 0, 0.05F}, {0.11F, 0.11F, 0.06F}, mottled(factory, 0xB87028, 0xE0A850)));
    add(figure::gem, Mesh().lathe({{0, 0}, {0.09F, 0.1F}, {0.05F, 0.16F}, {0, 0.16F}}, 6, with.coals));
    add(figure::lamp, Mesh()
                          .lathe({{0.1F, 0}, {0.08F, 0.04F}}, 6, brass)
                          .lathe({{0.08F, 0.04F}, {0.1F, 0.24F}}, 6, with.lampGlass)
                          .lathe({{0, 0.24F}, {0.13F, 0.24F}, {0, 0.36F}}, 6, brass));
    add(figure::bones, boneHeap(with, mottled(factory, 0xC0B89C, 0xE4DCC0)));
    add(figure::signpost, signpostMesh(with));
}

} // namespace ps::demo
