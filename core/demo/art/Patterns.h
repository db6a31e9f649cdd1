#pragma once

#include "core/demo/kit/Picture.h"

// Painters for the demo world's textures. Colours are 0xRRGGBB. All tile, except the pictures at the end.

namespace ps::demo {

/// Each stone gets a colour of its own between `light` and `dark`.
struct Stonework {
    std::uint32_t light = 0;
    std::uint32_t dark = 0;
    std::uint32_t mortar = 0;
    int across = 4;
    int down = 8;
    float moss = 0; ///< 0 to 1.
};

Painter coursedStone(const Stonework& work);
Painter rubbleStone(const Stonework& work);
Painter marbleChequer(std::uint32_t light, std::uint32_t dark);
Painter livingRock(std::uint32_t light, std::uint32_t dark);
Painter plaster(std::uint32_t colour);
Painter roofTiles(std::uint32_t light, std::uint32_t dark, float roundness);
Painter embers();

/// The grain runs down the picture.
Painter woodGrain(std::uint32_t light, std::uint32_t dark);
Painter planks(std::uint32_t light, std::uint32_t dark);
Painter thatch();
Painter stripedCloth(std::uint32_t first, std::uint32_t second);
Painter leaves(std::uint32_t light, std::uint32_t dark);

/// `flowers` is the share of spots that bloom.
Painter grass(std::uint32_t light, std::uint32_t dark, float flowers = 0);
Painter soil(std::uint32_t light, std::uint32_t dark, float stones);
Painter crops();
Painter water(std::uint32_t light, std::uint32_t dark, float alpha = 1);

Painter firBoughs();
Painter leadedWindow();
Painter flame(std::uint32_t core, std::uint32_t edge);
Painter halo(std::uint32_t colour);
Painter banner(std::uint32_t field, std::uint32_t thread);
Painter rug(std::uint32_t field, std::uint32_t thread);
Painter bookshelves();
Painter skullShelves();

} // namespace ps::demo
