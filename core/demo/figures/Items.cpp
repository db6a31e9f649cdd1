#include "core/demo/figures/EachFigure.h"
#include "core/demo/figures/FigureKit.h"

namespace ps::demo {
namespace {

/// Upright, with the middle of its grip at the origin and its edges towards +Y and -Y.
Mesh swordMesh(RecordFactory& factory, const Material& brass) {
    const Material steel = factory.tint(rgb(0xD4DCE4), 0.15F);
    Mesh sword = Mesh().lathe({{0.04F, 0.09F}, {0.034F, 0.76F}, {0, 0.9F}}, 4, steel).scaled({0.25F, 1, 1});
    sword.lathe({{0.016F, -0.08F}, {0.02F, 0}, {0.016F, 0.08F}}, 8, mottled(factory, 0x3A2412, 0x5E3C20, 0.1F));
    sword.add(blob({0, 0, -0.1F}, {0.022F, 0.032F, 0.032F}, brass, 8));
    sword.add(blob({0, 0, 0.088F}, {0.02F, 0.125F, 0.018F}, brass, 8));
    sword.add(blob({0, 0, 0.09F}, {0.027F, 0.018F, 0.018F}, factory.tint(rgb(0x38A0F0), 0.7F), 6));
    return sword;
}

Mesh potionMesh(RecordFactory& factory) {
    Mesh flask;
    flask.lathe({{0, 0}, {0.06F, 0}, {0.1F, 0.05F}, {0.11F, 0.11F}, {0.088F, 0.17F}}, 12,
                factory.tint(rgb(0xD8283C), 0.5F));
    flask.lathe({{0.088F, 0.17F}, {0.036F, 0.22F}, {0.032F, 0.29F}, {0.046F, 0.305F}, {0, 0.305F}}, 12,
                factory.tint(rgb(0xB8D8DC), 0.2F));
    return flask.lathe({{0.024F, 0.3F}, {0.03F, 0.35F}, {0, 0.35F}}, 8, factory.tint(rgb(0xA87C4C)));
}

Mesh keyMesh(const Material& brass) {
    Mesh key;
    key.lathe({{0.055F, -0.016F}, {0.072F, 0}, {0.055F, 0.016F}, {0.038F, 0}, {0.055F, -0.016F}}, 10, brass,
              {0, -0.13F, 0});
    key.beam({0, -0.07F, 0}, {0, 0.19F, 0}, 0.022F, brass);
    for (const float y : {0.1F, 0.155F}) {
        key.box({{0, y, -0.008F}, {0.065F, y + 0.028F, 0.008F}}, brass);
    }
    return key;
}

} // namespace

void addItemFigures(RecordFactory& factory) {
    const Material brass = factory.tint(rgb(0xE2B84E), 0.15F);
    dat::Setup sword =
        itemSetup(factory, figure::sword, swordMesh(factory, brass), {{0, -0.39F, 0.03F}, aboutY(90) * aboutX(-90)});
    sword.placements.push_back({figure::heldPlacement, {{Frame{Vec3(0), aboutX(-90)}}}});
    factory.add(std::move(sword));
    factory.add(itemSetup(factory, figure::potion, potionMesh(factory), {}));
    factory.add(itemSetup(factory, figure::key, keyMesh(brass), {{0, 0, 0.02F}}));
}

} // namespace ps::demo
