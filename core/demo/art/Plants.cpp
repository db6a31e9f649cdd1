#include "core/demo/art/Props.h"
#include "core/demo/kit/Noise.h"
#include "core/demo/kit/RecordFactory.h"

#include <cmath>

namespace ps::demo {
namespace {

/// A ball pushed out of shape.
Mesh lump(const Vec3& centre, const Vec3& radii, int sides, const Material& material) {
    const int rings = sides / 2 + 1;
    std::vector<Vec2> profile{{0, -radii.x}};
    for (int i = 1; i < rings; ++i) {
        const Vec3 around = headingVector(180 * static_cast<float>(i) / static_cast<float>(rings)) * radii.x;
        profile.emplace_back(around.x, -around.y);
    }
    profile.emplace_back(0, radii.x);
    return Mesh().lathe(profile, sides, material).warped([&](const Vec3& point) {
        const Vec3 unit = point / radii.x;
        return centre + (unit + 0.22F * drift(unit * 1.7F + centre, 50)) * radii;
    });
}

Prop broadleaf(const Material& leaves, const Materials& with) {
    Mesh tree;
    tree.lathe({{0.75F, -0.6F}, {0.42F, 0.5F}, {0.3F, 4.5F}}, 6, with.bark)
        .add(lump({0, 0, 7.2F}, {2.7F, 2.7F, 2.3F}, 7, leaves));
    Dice dice(51);
    for (int i = 0; i < 5; ++i) {
        Vec3 bough = headingVector(72 * static_cast<float>(i)) * dice.between(2, 2.7F);
        bough.z = dice.between(4.6F, 5.9F);
        tree.add(lump(bough, Vec3(1, 1, 0.8F) * dice.between(1.8F, 2.3F), 6, leaves));
        if (i % 2 == 0) {
            tree.beam({0, 0, 2.6F}, bough, 0.24F, with.bark);
        }
    }
    Mesh distant;
    distant.lathe({{0.55F, -0.6F}, {0.35F, 4}}, 3, with.bark)
        .lathe({{0, 3.2F}, {4.2F, 4.6F}, {3.1F, 7.7F}, {0, 9.4F}}, 5, leaves);
    return {.mesh = tree, .cylinders = {{.radius = 0.5F, .height = 5}}, .distantMesh = distant, .detailRange = 110};
}

/// A cone whose picture runs from its tip to its ragged hem.
Mesh firTier(float radius, float hem, float tip, int sides, const Material& needles) {
    const Mesh cone = Mesh().lathe({{radius, hem}, {0.05F, tip}}, sides, needles.repeating(radius * 2));
    Mesh tier;
    for (Face face : cone.faces()) {
        for (Corner& corner : face.corners) {
            corner.uv.y = corner.position.z < (hem + tip) / 2 ? 0.99F : 0.02F;
        }
        tier.add(face);
    }
    return tier;
}

Prop fir(const Materials& with) {
    Mesh tree;
    tree.lathe({{0.5F, -0.6F}, {0.28F, 0.6F}, {0.12F, 7}}, 5, with.bark);
    for (const float n : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F}) {
        tree.add(firTier(3.4F - 0.55F * n, 1.5F + 1.9F * n, 5.8F + 1.65F * n, 7, with.needles).twoSided(),
                 at({0, 0, 0}, 37 * n));
    }
    Mesh distant;
    distant.lathe({{0.4F, -0.6F}, {0.25F, 3}}, 3, with.bark)
        .add(firTier(3.5F, 1.2F, 9.5F, 5, with.needles))
        .add(firTier(2.3F, 5.2F, 12.4F, 4, with.needles));
    return {.mesh = tree, .cylinders = {{.radius = 0.4F, .height = 6}}, .distantMesh = distant, .detailRange = 110};
}

} // namespace

Plants addPlants(RecordFactory& factory, const Materials& with) {
    const Material smallLeaves = with.foliage.repeating(1.6F);
    const Mesh bush = lump({0, 0, 0.5F}, {1.1F, 1, 0.9F}, 6, smallLeaves)
                          .add(lump({0.9F, 0.3F, 0.3F}, {0.8F, 0.8F, 0.65F}, 5, smallLeaves));
    const Mesh spike = Mesh().lathe({{0.55F, -0.4F}, {0.3F, 0.5F}, {0.17F, 1.4F}, {0, 2.3F}}, 6, with.rock);
    return {.oak = factory.prop(broadleaf(with.foliage, with)),
            .goldenOak = factory.prop(broadleaf(with.goldenFoliage, with)),
            .fir = factory.prop(fir(with)),
            .bush = factory.prop({.mesh = bush.as(Role::Drawn), .sightRange = 180}),
            .boulder = factory.prop({.mesh = lump({0, 0, 0.4F}, {1.4F, 1.1F, 1}, 7, with.rock.repeating(3)),
                                     .cylinders = {{.radius = 1.1F, .height = 1.3F}},
                                     .sightRange = 260}),
            .tor = factory.prop({lump({0, 0, 1.6F}, {3, 2.6F, 3.8F}, 7, with.rock), {{.radius = 2.5F, .height = 5}}}),
            .stalagmite = factory.prop({spike, {{.radius = 0.35F, .height = 1.8F}}})};
}

} // namespace ps::demo
