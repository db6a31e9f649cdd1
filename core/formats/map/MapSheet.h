#pragma once

#include "core/base/Ids.h"
#include "core/formats/map/Drawing.h"

#include <QString>

namespace ps::content {
struct Content;
}

namespace ps::world {
class Assets;
}

namespace ps::formats {

struct MapOptions {
    const content::Content* content = nullptr;
    std::string title;          ///< In place of the name that the content gives.
    std::optional<float> scale; ///< Pixels a metre, in place of what suits the landblock.
    std::optional<int> level;   ///< Only that one, from 1 at the top.
};

struct MapSheet {
    Drawing drawing;
    int levels = 0; ///< Those shown.
    float scale = 0;
    std::vector<std::string> omissions; ///< What is left out, and why. The sheet says so too.
};

/// All levels of a landblock at one scale, with a title and a legend. Throws an Error if there is nothing to map, or
/// if the options ask for a level that is not there or for too large a picture.
MapSheet mapSheetOf(const world::Assets& assets, LandblockId landblock, const MapOptions& options = {});

enum class MapFormat { Svg, Png };

/// By its suffix. Nothing for any other.
std::optional<MapFormat> mapFormatOf(const QString& path);

/// Throws an Error that names the cause.
void saveMap(const Drawing& drawing, const QString& path, MapFormat format);

} // namespace ps::formats
