#pragma once

#include "core/formats/map/Card.h"
#include "core/formats/map/Markers.h"

namespace ps::formats {

/// Draws one level with its heading, and those of the markers that are on it.
void drawLevel(Card& card, const world::LandblockSnapshot& block, const Survey& survey, std::size_t level,
               std::span<const Marker> markers);

} // namespace ps::formats
