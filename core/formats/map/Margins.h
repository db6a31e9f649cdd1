#pragma once

#include "core/formats/map/Markers.h"

#include <set>

// What stands round the levels of a sheet.

namespace ps::formats {

constexpr float sheetMargin = 28;
constexpr float sheetHeadingHeight = 100;

struct SheetHeading {
    std::string title;
    std::string facts;
};

/// The title, the scale bar and north, above levels that are `width` wide.
Layer headingLayer(const SheetHeading& heading, float width, float scale);

/// The symbols that are shown, the names of the numbered markers, and the notes. Returns where it ends.
float drawLegend(Layer& layer, const Vec2& corner, float width, const std::set<Symbol>& shown,
                 std::span<const Marker> markers, std::span<const std::string> notes);

} // namespace ps::formats
