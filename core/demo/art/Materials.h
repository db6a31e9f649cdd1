#pragma once

#include "core/demo/kit/Mesh.h"

namespace ps::demo {

class RecordFactory;

/// Everything that the demo world is built of, apart from its ground and sky.
struct Materials {
    Material sandstone, greyStone, mossyStone, basalt, blueStone, brick, fieldstone, boneStone;
    Material flagstones, darkFlags, chequer, rock, earth;
    Material whitewash, ochreWash, roseWash, slateWash;
    Material clayTiles, slates, straw;
    Material oak, pine, boards, bark, foliage, goldenFoliage, needles;
    Material shutters, blossom, iron, wax, linen, redAwning, blueAwning, redRug, blueRug, redBanner, blueBanner;
    Material books, skulls, glazing, lampGlass, coals, pool, amethyst, aquamarine;
    Material fire, coldFire, warmHalo, coldHalo;
};

Materials addMaterials(RecordFactory& factory);

} // namespace ps::demo
