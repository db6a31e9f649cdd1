#pragma once

#include "core/demo/art/Materials.h"

// The demo world's models. Each stands on its origin; one that goes against a wall has the wall at y = 0 and reaches
// toward negative y.

namespace ps::demo {

struct Lamps {
    DataId torch, coldTorch, brazier, chandelier, lantern, candles, hearth, furnace, amethysts, aquamarines;
};

struct Furniture {
    DataId table, bed, barrel, crates, bookcase, dresser, rug, banner, blueBanner;
    DataId doorFrame, sarcophagus, ossuary, altar, anvil, pew;
};

struct StreetFurniture {
    DataId fountain, lampPost, redStall, blueStall, bunting, fence, cart, haystack, belfry, windmill, lighthouse, jetty,
        boat;
};

constexpr Vec3 windmillHub(0, -4.1F, 11.6F);

struct Plants {
    DataId oak, goldenOak, fir, bush, boulder, tor, stalagmite;
};

Lamps addLamps(RecordFactory& factory, const Materials& with);
Furniture addFurniture(RecordFactory& factory, const Materials& with);
StreetFurniture addStreetFurniture(RecordFactory& factory, const Materials& with);
Plants addPlants(RecordFactory& factory, const Materials& with);

struct Art {
    Materials materials;
    Lamps lamps;
    Furniture furniture;
    StreetFurniture street;
    Plants plants;
};

/// A box that stands centred on `foot`.
inline Box standing(const Vec3& foot, const Vec3& size) {
    return {foot - Vec3(size.x / 2, size.y / 2, 0), foot + Vec3(size.x / 2, size.y / 2, size.z)};
}

/// `looks`, colliding as a plain box.
inline Mesh withHull(const Mesh& looks, const Box& hull) {
    return looks.as(Role::Drawn).add(Mesh().box(hull, {}).as(Role::Solid));
}

} // namespace ps::demo
