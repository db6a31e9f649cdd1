#include "core/demo/art/Props.h"
#include "core/demo/kit/RecordFactory.h"

namespace ps::demo {
namespace {

/// Its water comes with the effects.
Prop fountain(const Materials& with) {
    const Material carved = with.sandstone.repeating(2);
    Mesh mesh;
    mesh.lathe({{2, 0}, {2, 0.12F}, {0, 0.12F}}, 12, with.flagstones)
        .lathe({{1.2F, 0}, {1.2F, 0.6F}}, 12, with.fieldstone.repeating(2))
        .lathe({{1.2F, 0.6F}, {1.3F, 0.62F}, {1.3F, 0.74F}, {1.06F, 0.74F}, {1.06F, 0.5F}}, 12, carved)
        .lathe({{0.3F, 0.5F}, {0.15F, 0.85F}, {0.17F, 1.25F}, {0.5F, 1.42F}, {0.62F, 1.62F}}, 12, carved)
        .lathe({{0.14F, 1.6F}, {0.07F, 1.85F}, {0.16F, 2.05F}, {0.05F, 2.2F}, {0.07F, 2.3F}, {0, 2.3F}}, 8, carved);
    return {mesh, {{.radius = 1.25F, .height = 2.3F}}};
}

Prop lampPost(const Materials& with) {
    Mesh mesh;
    mesh.lathe({{0.2F, 0}, {0.15F, 0.5F}, {0.06F, 0.65F}, {0.045F, 2.9F}, {0.16F, 3}}, 6, with.iron)
        .lathe({{0.15F, 3}, {0.24F, 3.45F}}, 6, with.lampGlass)
        .lathe({{0, 3.45F}, {0.32F, 3.45F}, {0.05F, 3.7F}, {0, 3.9F}}, 6, with.iron);
    return {.mesh = mesh,
            .cylinders = {{.radius = 0.2F, .height = 3.6F}},
            .lights = {pointLight({0, 0, 3.2F}, rgb(0xFFC878), 30, 6)},
            .sightRange = 250};
}

Mesh stall(const Material& awning, const Material& goods, const Materials& with) {
    Mesh cloth;
    cloth.polygon({{-1.8F, -1.4F, 2.25F}, {1.8F, -1.4F, 2.25F}, {1.8F, 1, 2.95F}, {-1.8F, 1, 2.95F}}, awning)
        .polygon(upright({-1.8F, -1.4F, 2}, {1.8F, -1.4F, 2}, 0.25F), awning);
    Mesh mesh = cloth.twoSided();
    mesh.box(standing({0, -0.5F, 0}, {3.1F, 0.9F, 0.9F}), with.boards);
    for (const float x : {-1.6F, 1.6F}) {
        mesh.beam({x, -1, 0}, {x, -1, 2.33F}, 0.1F, with.oak).beam({x, 0.9F, 0}, {x, 0.9F, 2.88F}, 0.1F, with.oak);
    }
    for (const float x : {-1.0F, 0.0F, 1.0F}) {
        mesh.lathe({{0.28F, 0}, {0.4F, 0.18F}}, 7, with.straw, {x, -0.5F, 0.9F})
            .lathe({{0.4F, 0.18F}, {0.24F, 0.32F}, {0, 0.37F}}, 7, x == 0 ? with.foliage : goods, {x, -0.5F, 0.9F});
    }
    return withHull(mesh, standing({0, 0, 0}, {3.3F, 2, 2.2F}));
}

/// It spans the square, sagging from its two ends.
Mesh bunting(const Materials& with) {
    constexpr int flags = 38;
    constexpr float halfSpan = 15.6F;
    const auto along = [](int halfFlags) {
        const float t = static_cast<float>(halfFlags) / flags - 1;
        return Vec3(t * halfSpan, 0, 1.1F * (t * t - 1));
    };
    const std::array cloths{with.redRug, with.linen, with.blueRug, with.ochreWash};
    const Vec3 cord(0, 0, 0.03F);
    Mesh mesh;
    for (int i = 0; i < flags; ++i) {
        const Vec3 from = along(2 * i);
        const Vec3 to = along(2 * i + 2);
        mesh.polygon({from, to, to + cord, from + cord}, with.linen)
            .polygon({from, glm::mix(from, to, 0.28F) - Vec3(0, 0.12F, 0.5F), glm::mix(from, to, 0.56F)},
                     cloths[i % cloths.size()].repeating(4));
    }
    return mesh.twoSided().as(Role::Drawn);
}

/// Four metres of it.
Mesh fence(const Materials& with) {
    Mesh mesh;
    for (const float x : {-2.0F, 0.0F, 2.0F}) {
        mesh.beam({x, 0, -0.2F}, {x, 0, 1.15F}, 0.13F, with.bark);
    }
    for (const float z : {0.45F, 0.9F}) {
        mesh.beam({-2, 0, z}, {2, 0, z + 0.04F}, 0.08F, with.pine);
    }
    return withHull(mesh, standing({0, 0, 0}, {4, 0.2F, 1.1F}));
}

Mesh cart(const Materials& with) {
    const Mesh wheel = Mesh().lathe({{0, -0.05F}, {0.6F, -0.05F}, {0.6F, 0.05F}, {0, 0.05F}}, 10, with.oak);
    Mesh mesh;
    mesh.box(standing({0, 0, 0.6F}, {1.4F, 2.3F, 0.5F}), with.boards)
        .add(Mesh().lathe({{0.7F, 0}, {0.5F, 0.4F}, {0, 0.55F}}, 7, with.straw).scaled({1, 1.6F, 1}), {{0, 0, 1.1F}});
    for (const float side : {-1.0F, 1.0F}) {
        mesh.add(wheel, {{0.8F * side, -0.2F, 0.6F}, facing(90, 90)})
            .beam({0.55F * side, 1, 0.7F}, {0.45F * side, 2.8F, 0.04F}, 0.08F, with.pine);
    }
    return withHull(mesh, standing({0, 0, 0}, {1.7F, 2.3F, 1.4F}));
}

Mesh belfry(const Materials& with) {
    Mesh side;
    side.box(standing({2.5F, -2.5F, 0}, {0.9F, 0.9F, 14}), with.greyStone)
        .box(standing({2.2F, -2.2F, 14.3F}, {0.8F, 0.8F, 3}), with.sandstone)
        .box(standing({0, -2.35F, 14.3F}, {0.4F, 0.4F, 3}), with.sandstone)
        .picture({-0.8F, -2.66F, 9.6F}, {1.6F, 0, 0}, {0, 0, 3.6F}, with.redBanner)
        .picture({-0.35F, -2.63F, 5}, {0.7F, 0, 0}, {0, 0, 1.7F}, with.glazing)
        .polygon({{-3.2F, -3.2F, 17.6F}, {3.2F, -3.2F, 17.6F}, {0, 0, 25}}, with.slates);
    Mesh mesh;
    mesh.box(standing({0, 0, 0}, {5.2F, 5.2F, 14}), with.sandstone)
        .box(standing({0, 0, 14}, {6.2F, 6.2F, 0.3F}), with.greyStone)
        .box(standing({0, 0, 17.3F}, {6.2F, 6.2F, 0.3F}), with.greyStone)
        .lathe({{0, 15.3F}, {0.95F, 15.2F}, {0.6F, 15.8F}, {0.45F, 16.7F}, {0, 17.3F}}, 8, with.iron);
    for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
        mesh.add(side, at({0, 0, 0}, heading));
    }
    return withHull(mesh, standing({0, 0, 0}, {5.9F, 5.9F, 17}));
}

/// Its sails come with the effects.
Prop windmill(const Materials& with) {
    Mesh mesh;
    mesh.lathe({{4, -3}, {3.7F, 2.5F}}, 10, with.fieldstone)
        .lathe({{3.7F, 2.5F}, {2.6F, 11}}, 10, with.whitewash)
        .lathe({{0, 11}, {3.1F, 10.9F}, {2.3F, 13}, {0, 14.6F}}, 10, with.straw)
        .beam({0, 0, windmillHub.z}, windmillHub - Vec3(0, 0.2F, 0), 0.45F, with.oak);
    return {mesh, {{.base = {0, 0, -3}, .radius = 3.9F, .height = 15}}};
}

Prop lighthouse(const Materials& with) {
    Mesh mesh;
    mesh.lathe({{4.2F, -2}, {3.6F, 3}, {3, 3}}, 12, with.fieldstone);
    for (int band = 0; band < 4; ++band) {
        const auto n = static_cast<float>(band);
        mesh.lathe({{3.1F - 0.25F * n, 3 + 4 * n}, {2.85F - 0.25F * n, 7 + 4 * n}}, 12,
                   band % 2 == 0 ? with.whitewash : with.brick);
    }
    mesh.lathe({{2.1F, 18.4F}, {3, 19.2F}, {3, 20}, {0, 20}}, 12, with.greyStone)
        .lathe({{1.6F, 20}, {1.6F, 22.4F}}, 8, with.lampGlass)
        .lathe({{0, 22.4F}, {2.3F, 22.4F}, {0, 25}}, 8, with.slates);
    return {mesh, {{.base = {0, 0, -2}, .radius = 3.9F, .height = 24}}};
}

/// It runs 30 m ahead, low enough to step on to.
Mesh jetty(const Materials& with) {
    const Box deck{{-1.6F, 0, 0.25F}, {1.6F, 30, 0.4F}};
    Mesh mesh;
    mesh.box(deck, with.boards);
    for (int i = 0; i < 14; ++i) {
        const int pair = i / 2;
        mesh.lathe({{0.17F, -1}, {0.15F, 1.15F}, {0, 1.2F}}, 6, with.bark, {i % 2 == 0 ? -1.7F : 1.7F, 5 * pair, 0});
    }
    return withHull(mesh, {{-1.6F, 0, -1}, deck.max});
}

Mesh boat(const Materials& with) {
    const Mesh hull =
        Mesh().lathe({{0.6F, -0.2F}, {1.15F, 0.7F}, {1.05F, 0.7F}, {0.8F, 0.2F}, {0, 0.2F}}, 10, with.boards);
    Mesh mesh = hull.scaled({3, 1, 1});
    mesh.beam({0.6F, 0, 0}, {0.6F, 0, 6.5F}, 0.13F, with.pine)
        .beam({0.6F, 0, 1.4F}, {-3, 0.5F, 1.5F}, 0.09F, with.pine)
        .add(Mesh().polygon({{0.5F, 0, 1.5F}, {-2.9F, 0.5F, 1.6F}, {0.5F, 0, 6.3F}}, with.linen).twoSided());
    return withHull(mesh, standing({0, 0, -1}, {6, 2, 1.7F}));
}

} // namespace

StreetFurniture addStreetFurniture(RecordFactory& factory, const Materials& with) {
    const Mesh hay = Mesh().lathe({{1.5F, -0.3F}, {1.7F, 1.1F}, {1.1F, 2.3F}, {0, 3.1F}}, 9, with.straw);
    return {.fountain = factory.prop(fountain(with)),
            .lampPost = factory.prop(lampPost(with)),
            .redStall = factory.model(stall(with.redAwning, with.goldenFoliage, with)),
            .blueStall = factory.model(stall(with.blueAwning, with.clayTiles, with)),
            .bunting = factory.model(bunting(with)),
            .fence = factory.model(fence(with)),
            .cart = factory.model(cart(with)),
            .haystack = factory.prop({hay, {{.radius = 1.6F, .height = 2.6F}}}),
            .belfry = factory.model(belfry(with)),
            .windmill = factory.prop(windmill(with)),
            .lighthouse = factory.prop(lighthouse(with)),
            .jetty = factory.model(jetty(with)),
            .boat = factory.model(boat(with))};
}

} // namespace ps::demo
