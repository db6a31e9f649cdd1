#pragma once

#include "core/world/Material.h"
#include "views/render/cache/TextureShape.h"

namespace ps::render {

/// An image made to fit a texture array, with all its smaller levels.
struct MipChain {
    TextureShape shape;
    std::vector<Bytes> levels; ///< Down to one texel.
    float alphaThreshold = 0;
    world::Problems problems;
};

/// The last two have holes, whose colour must not show at their edges. CutOut is also drawn with an alpha test.
enum class Coverage { Plain, Holed, CutOut };

/// The side of the square that holds the image without loss, but no more than `largest`.
int squareSideFor(const world::Image& image, int largest);

/// For any thread. A cut-out keeps its outline at every level and gets no dark fringe.
MipChain makeMipChain(const world::Image& image, int side, Coverage coverage = Coverage::Plain);

/// Whether it is a DXT image of a size that is worth an array of its own, and of at most `largest`.
bool canStayCompressed(const dat::RenderSurface& record, int largest);

/// The same for such a record, of which `image` is the decoding. Unless it has holes, its own blocks are the first
/// level.
MipChain makeCompressedMipChain(const world::Image& image, dat::RenderSurface record, Coverage coverage);

} // namespace ps::render
