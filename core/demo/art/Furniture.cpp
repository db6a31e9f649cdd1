#include "core/demo/art/Props.h"
#include "core/demo/kit/RecordFactory.h"

namespace ps::demo {
namespace {

Mesh trestle(const Vec3& size, const Materials& with) {
    Mesh mesh;
    mesh.box(standing({0, 0, size.z - 0.07F}, {size.x, size.y, 0.07F}), with.boards);
    for (const float side : {-0.38F, 0.38F}) {
        mesh.box(standing({side * size.x, 0, 0}, {0.08F, size.y * 0.7F, size.z - 0.07F}), with.oak);
    }
    return mesh;
}

Mesh tableAndBenches(const Materials& with) {
    Mesh mesh = trestle({2, 0.85F, 0.8F}, with);
    for (const float side : {-0.7F, 0.7F}) {
        mesh.add(trestle({1.8F, 0.3F, 0.46F}, with), {{0, side, 0}});
        mesh.lathe({{0.08F, 0}, {0.15F, 0.06F}, {0, 0.02F}}, 7, with.pine, {side * 0.8F, side * 0.25F, 0.8F});
    }
    mesh.lathe({{0.06F, 0}, {0.1F, 0.1F}, {0.04F, 0.22F}, {0.055F, 0.27F}}, 6, with.roseWash, {0.3F, -0.15F, 0.8F});
    return withHull(mesh, standing({0, 0, 0}, {2, 1.7F, 0.8F}));
}

Mesh bed(const Materials& with) {
    Mesh mesh;
    mesh.box(standing({0, -0.05F, 0}, {1.2F, 0.08F, 1}), with.boards)
        .box(standing({0, -2.1F, 0}, {1.2F, 0.08F, 0.68F}), with.boards)
        .box(standing({0, -1.07F, 0.2F}, {1.1F, 2, 0.28F}), with.linen)
        .box(standing({0, -1.36F, 0.25F}, {1.16F, 1.4F, 0.28F}), with.blueRug)
        .box(standing({0, -0.35F, 0.48F}, {0.7F, 0.36F, 0.12F}), with.linen);
    return withHull(mesh, standing({0, -1.07F, 0}, {1.2F, 2.14F, 0.68F}));
}

Prop barrel(const Materials& with) {
    Mesh mesh;
    mesh.lathe({{0.34F, 0}, {0.43F, 0.33F}, {0.43F, 0.67F}, {0.34F, 1}, {0, 1}}, 9, with.boards.repeating(1.3F))
        .lathe({{0.4F, 0.18F}, {0.42F, 0.25F}}, 9, with.iron)
        .lathe({{0.42F, 0.75F}, {0.4F, 0.82F}}, 9, with.iron);
    return {mesh, {{.radius = 0.43F, .height = 1}}};
}

Mesh crates(const Materials& with) {
    Mesh crate;
    crate.box(standing({0, 0, 0}, Vec3(0.8F)), with.boards.repeating(1.4F));
    for (const float z : {0.0F, 0.71F}) {
        crate.box(standing({0, 0, z}, {0.85F, 0.85F, 0.1F}), with.oak);
    }
    Mesh stack;
    stack.add(crate, at({-0.46F, 0, 0})).add(crate, at({0.47F, 0, 0}, 8)).add(crate, at({-0.1F, 0, 0.81F}, -14));
    return withHull(stack, standing({0, 0, 0}, {1.8F, 0.9F, 1.6F}));
}

/// Shelves whose contents are a picture, repeated so many times along them.
Mesh shelving(const Vec3& size, int sections, const Material& contents, const Material& frame) {
    Mesh mesh;
    const float section = size.x / static_cast<float>(sections);
    for (int i = 0; i <= sections; ++i) {
        const float x = static_cast<float>(i) * section - size.x / 2;
        mesh.box(standing({x, -size.y / 2, 0}, {0.12F, size.y, size.z}), frame);
        if (i < sections) {
            mesh.picture({x, 0.08F - size.y, 0}, {section, 0, 0}, {0, 0, size.z}, contents);
        }
    }
    mesh.box(standing({0, -size.y / 2 - 0.03F, size.z}, {size.x + 0.24F, size.y + 0.06F, 0.14F}), frame);
    return withHull(mesh, standing({0, -size.y / 2, 0}, size));
}

Mesh hanging(const Material& cloth, const Materials& with) {
    Mesh mesh;
    mesh.picture({-0.75F, -0.1F, 1.6F}, {1.5F, 0, 0}, {0, 0, 3.2F}, cloth)
        .beam({-0.95F, -0.1F, 4.8F}, {0.95F, -0.1F, 4.8F}, 0.08F, with.oak);
    return mesh.as(Role::Drawn);
}

Mesh doorFrame(const Materials& with) {
    Mesh mesh;
    for (const float side : {-1.19F, 1.19F}) {
        mesh.box(standing({side, 0, 0}, {0.4F, 0.4F, 2.59F}), with.greyStone);
    }
    return mesh.box(standing({0, 0, 2.59F}, {2.95F, 0.5F, 0.42F}), with.greyStone).as(Role::Drawn);
}

Mesh sarcophagus(const Materials& with) {
    const Outline lid{{-1.15F, -0.52F, 0.8F}, {-1.15F, 0.52F, 0.8F}, {-1.15F, 0.3F, 1.02F}, {-1.15F, -0.3F, 1.02F}};
    Mesh mesh;
    mesh.box(standing({0, 0, 0}, {2.35F, 1.1F, 0.15F}), with.basalt)
        .box(standing({0, 0, 0.15F}, {2.1F, 0.85F, 0.65F}), with.greyStone)
        .prism(lid, {2.3F, 0, 0}, with.rock);
    return withHull(mesh, standing({0, 0, 0}, {2.3F, 1.05F, 1}));
}

Mesh altar(const Materials& with) {
    Mesh mesh;
    mesh.box(standing({0, 0, 0}, {2, 0.8F, 0.9F}), with.blueStone)
        .box(standing({0, 0, 0.9F}, {2.4F, 1.1F, 0.14F}), with.whitewash)
        .box(standing({0, 0, 0.45F}, {0.9F, 1.13F, 0.6F}), with.redRug);
    return withHull(mesh, standing({0, 0, 0}, {2.4F, 1.1F, 1.05F}));
}

Prop anvil(const Materials& with) {
    Mesh mesh;
    mesh.lathe({{0.42F, 0}, {0.36F, 0.5F}, {0, 0.5F}}, 7, with.bark)
        .box(standing({0, 0, 0.5F}, {0.3F, 0.2F, 0.22F}), with.iron)
        .prism({{-0.3F, -0.12F, 0.7F}, {0.2F, -0.12F, 0.7F}, {0.58F, -0.12F, 0.88F}, {-0.38F, -0.12F, 0.88F}},
               {0, 0.24F, 0}, with.iron);
    return {mesh, {{.radius = 0.45F, .height = 0.9F}}};
}

Mesh pew(const Materials& with) {
    Mesh mesh = trestle({3, 0.45F, 0.48F}, with);
    mesh.box(standing({0, -0.25F, 0.4F}, {3, 0.06F, 0.6F}), with.boards);
    return withHull(mesh, standing({0, 0, 0}, {3, 0.55F, 1}));
}

} // namespace

Furniture addFurniture(RecordFactory& factory, const Materials& with) {
    const Mesh rug = Mesh().picture({-0.9F, -1.3F, 0.02F}, {1.8F, 0, 0}, {0, 2.6F, 0}, with.redRug);
    return {.table = factory.model(tableAndBenches(with)),
            .bed = factory.model(bed(with)),
            .barrel = factory.prop(barrel(with)),
            .crates = factory.model(crates(with)),
            .bookcase = factory.model(shelving({4.4F, 0.5F, 3}, 2, with.books, with.oak)),
            .dresser = factory.model(shelving({1.5F, 0.4F, 2}, 1, with.books, with.pine)),
            .rug = factory.model(rug.as(Role::Drawn)),
            .banner = factory.model(hanging(with.redBanner, with)),
            .blueBanner = factory.model(hanging(with.blueBanner, with)),
            .doorFrame = factory.model(doorFrame(with)),
            .sarcophagus = factory.model(sarcophagus(with)),
            .ossuary = factory.model(shelving({2.6F, 0.4F, 2.1F}, 1, with.skulls, with.greyStone)),
            .altar = factory.model(altar(with)),
            .anvil = factory.prop(anvil(with)),
            .pew = factory.model(pew(with))};
}

} // namespace ps::demo
