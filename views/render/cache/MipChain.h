#pragma once

#include "core/world/Material.h"

namespace ps::render {

/// An image made square, so that it fits a texture array, with all its smaller levels.
struct MipChain {
    int side = 0;              ///< A power of two.
    std::vector<Bytes> levels; ///< RGBA, down to one texel.
    float alphaThreshold = 0;
    world::Problems problems;
};

/// The last two have holes, whose colour must not show at their edges. CutOut is also drawn with an alpha test.
enum class Coverage { Plain, Holed, CutOut };

/// The side of the square that holds the image without loss, but no more than `largest`.
int squareSideFor(const world::Image& image, int largest);

/// For any thread. A cut-out keeps its outline at every level and gets no dark fringe.
MipChain makeMipChain(const world::Image& image, int side, Coverage coverage = Coverage::Plain);

} // namespace ps::render
