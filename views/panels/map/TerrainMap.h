#pragma once

#include <QImage>

namespace ps {
class JobContext;
}

namespace ps::world {
class Assets;
}

namespace ps::panels {

/// The whole world from above: a pixel for each terrain vertex, in its type's map colour, shaded by its slope.
struct TerrainMap {
    QImage picture; ///< North is up. Clear where the data has no landblock.
    QImage reduced; ///< A quarter as wide, for far views, which would otherwise be speckled.
    QRectF extent;  ///< In metres east and north of the world's corner.
};

/// Reads every landblock, so not for the GUI thread. Those that cannot be read are left clear.
TerrainMap terrainMapOf(const world::Assets& assets, const JobContext& job);

} // namespace ps::panels
