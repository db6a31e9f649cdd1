#pragma once

#include "core/formats/map/Symbols.h"

#include <set>

namespace ps::formats {

/// One level's part of the sheet, while it is drawn.
struct Card {
    Rect frame;
    Vec2 middle{0};  ///< The point of the landblock at the middle of the frame.
    float scale = 1; ///< Pixels a metre.
    Layer layer;
    std::set<Symbol> shown;
    int unlabelled = 0; ///< Markers whose names found no room.

    Vec2 pixelOf(const Vec2& point) const { return frame.centre() + (point - middle) * Vec2(scale, -scale); }

    /// Paths in metres, which earn `symbol` its place in the legend if any is in the frame.
    void draw(std::vector<Path> paths, const Style& style, std::optional<Symbol> symbol = {});
};

} // namespace ps::formats
